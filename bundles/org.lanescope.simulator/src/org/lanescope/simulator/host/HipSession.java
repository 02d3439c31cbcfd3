package org.lanescope.simulator.host;

import java.util.function.Supplier;
import org.lanescope.simulator.device.Device;
import org.lanescope.simulator.device.DeviceException;
import org.lanescope.simulator.device.FaultReport;
import org.lanescope.simulator.device.Platform;

/** The HIP runtime of one process. */
final class HipSession {
  private final Connection connection;
  private final Platform platform;
  private final Supplier<Device> device;
  private final CallTable table = new CallTable();
  private final ErrorCalls errors;
  private final Buffers buffers;
  private final KernelCalls kernels;
  private long process;

  HipSession(Connection connection, Gpu gpu, Platform platform) {
    this.connection = connection;
    this.platform = platform;
    device = () -> gpu.device(platform);
    errors = new ErrorCalls(connection);
    buffers = new Buffers(connection, device);
    kernels = new KernelCalls(connection, gpu, device, buffers);
    errors.addTo(table);
    kernels.addTo(table);
    new MemoryCalls(connection, buffers, kernels).addTo(table);
    new DeviceCalls(connection, device).addTo(table);
    new StreamCalls(connection).addTo(table);
  }

  Connection connection() {
    return connection;
  }

  boolean isNew() {
    return process == 0;
  }

  boolean isProcess(long pid) {
    return !isNew() && process == pid;
  }

  /** A forked child does not register its code again. */
  void inheritFrom(HipSession parent) {
    kernels.inheritFrom(parent.kernels);
  }

  /**
   * Carries out a call. A launch returns to the program only with {@link #finishLaunch}.
   *
   * @throws LanescopeException if the process cannot go on
   */
  void serve(Call call) {
    process = call.process();
    long result;
    try {
      result = table.run(call);
    } catch (HipError.Failure e) {
      result = fail(call, e.error(), e);
    } catch (DeviceException e) {
      result = fail(call, HipError.of(e.kind()), e);
    }
    if (!awaitsKernel()) {
      connection.finishCall(result);
    }
  }

  boolean awaitsKernel() {
    return kernels.isRunning();
  }

  void finishLaunch() {
    kernels.endLaunch();
    buffers.copySharedToHost();
    connection.finishCall(HipError.SUCCESS.code());
  }

  void abort(FaultReport report) {
    kernels.endLaunch();
    connection.abort(FaultMessage.of(report, kernels.loadedCode()));
  }

  /** Frees what the process, which has gone, held on the GPU. */
  void close() {
    if (awaitsKernel()) {
      device.get().abandonDispatch();
    }
    buffers.abandon();
    kernels.unloadAll();
    connection.close();
  }

  /** Programs often ignore an error code, so the user hears of each kind of failure once. */
  private int fail(Call call, HipError error, RuntimeException reason) {
    if (errors.record(call, error)) {
      platform.notice(
          "%s returned %s. %s".formatted(call.name(), error.symbol(), reason.getMessage()));
    }
    return error.code();
  }
}
