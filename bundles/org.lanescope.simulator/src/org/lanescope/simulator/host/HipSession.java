package org.lanescope.simulator.host;

import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.LongSupplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lanescope.codeobject.MangledNames;
import org.lanescope.simulator.device.DeviceException;
import org.lanescope.simulator.device.FaultReport;
import org.lanescope.simulator.device.Platform;

/** The HIP runtime of one process. */
final class HipSession {
  private static final String SURVIVAL_VARIABLE = "HIP_SKIP_ABORT_ON_GPU_ERROR";

  private final Connection connection;
  private final Platform platform;
  private final Devices devices;
  private final CallTable table = new CallTable();
  private final ErrorCalls errors;
  private final WorkQueue work;
  private final Buffers buffers;
  private final Registrations registrations;
  private final ModuleCalls modules;
  private final Set<String> reportedFailures = new HashSet<>();
  private long process;
  private @Nullable HipRelease release;

  /** The call that waits for the running kernel. */
  private @Nullable Call launching;

  HipSession(Connection connection, Gpu gpu, Platform platform) {
    this.connection = connection;
    this.platform = platform;
    devices = new Devices(connection, () -> gpu.device(platform));
    errors = new ErrorCalls(connection, this::release);
    work = new WorkQueue(connection);
    buffers = new Buffers(connection, devices);
    registrations = new Registrations(connection, gpu, devices, buffers);
    modules = new ModuleCalls(connection, gpu, devices, registrations);
    addCalls();
  }

  private void addCalls() {
    Streams streams = new Streams(devices, work);
    EventCalls events = new EventCalls(connection, streams);
    Launches launches = new Launches(connection, devices, buffers);
    Transfers transfers = new Transfers(connection, buffers);
    Graphs graphs = new Graphs();
    table.addSucceeding(Connection.RESUME);
    errors.addTo(table);
    registrations.addTo(table);
    modules.addTo(table);
    events.addTo(table);
    new DeviceCalls(connection, devices, this::release).addTo(table);
    new PeerCalls(connection, devices).addTo(table);
    new ContextCalls(connection, devices).addTo(table);
    new StreamCalls(connection, devices, streams).addTo(table);
    new MemoryCalls(connection, devices, buffers, streams).addTo(table);
    new PoolCalls(connection, devices).addTo(table);
    new PointerCalls(connection, buffers, this::release).addTo(table);
    new CopyCalls(connection, devices, transfers, streams, registrations).addTo(table);
    new LaunchCalls(launches, streams, events, registrations, modules).addTo(table);
    new FunctionCalls(connection, devices, registrations, modules).addTo(table);
    new GraphCalls(connection, graphs, streams).addTo(table);
    new NodeCalls(connection, devices, graphs, launches, transfers, registrations).addTo(table);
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
    registrations.inheritFrom(parent.registrations);
  }

  /**
   * Carries out a call. While it {@link #awaitsKernel}, it goes on only with {@link #finishLaunch}.
   *
   * @throws LanescopeException if the process cannot go on
   */
  void serve(Call call) {
    process = call.process();
    answer(
        call,
        () -> {
          if (table.returnsStatus(call)) {
            errors.requireNoFault();
          }
          return table.run(call);
        });
  }

  boolean awaitsKernel() {
    return launching != null;
  }

  /** Goes on with the call whose kernel has ended. A graph may start another. */
  void finishLaunch() {
    Call call = endLaunch();
    answer(call, HipError.SUCCESS::code);
  }

  /** Whether a fault is an error code to this process, as it is by default from ROCm 7 on. */
  boolean survivesFaults() {
    return connection
        .environment(SURVIVAL_VARIABLE)
        .map(value -> value.matches("0*[1-9].*|true"))
        .orElseGet(() -> release() == HipRelease.ROCM_7);
  }

  /** Tells the process of its kernel's fault. The launch, being asynchronous in HIP, succeeds. */
  void deliver(FaultReport report) {
    Call call = endLaunch();
    List<LoadedCode> code = Stream.concat(registrations.loaded(), modules.loaded()).toList();
    String message = FaultMessage.of(report, code);
    if (survivesFaults()) {
      connection.complain(message);
      errors.recordFault(report.reason());
      work.drop(call);
      connection.finishCall(HipError.SUCCESS.code());
    } else {
      connection.abort(message);
    }
  }

  /** Frees what the process, which has gone, held on the GPU. */
  void close() {
    if (awaitsKernel()) {
      devices.device().abandonDispatch();
    }
    buffers.abandon();
    registrations.unloadAll();
    modules.unloadAll();
    disconnect();
  }

  /** Lets go of the process, and leaves the GPU as it is. */
  void disconnect() {
    buffers.shared().close();
    connection.close();
  }

  private Call endLaunch() {
    Call call = Objects.requireNonNull(launching);
    buffers.shared().returnToHost();
    launching = null;
    return call;
  }

  private void answer(Call call, LongSupplier function) {
    try {
      long result = function.getAsLong();
      WorkQueue.Progress progress = work.run(call);
      if (progress == WorkQueue.Progress.AWAITS_KERNEL) {
        launching = call;
      } else if (progress == WorkQueue.Progress.AWAITS_CALLBACK) {
        connection.interruptCall();
      } else {
        finish(call, HipError.SUCCESS, result);
      }
    } catch (HipError.Failure e) {
      fail(call, e.error(), e);
    } catch (DeviceException e) {
      fail(call, HipError.of(e.kind()), e);
    }
  }

  /** Programs often ignore an error code, so the user hears of each kind of failure once. */
  private void fail(Call call, HipError error, RuntimeException reason) {
    work.drop(call);
    String function = MangledNames.plainName(call.name());
    String failure = "%s returned %s.".formatted(function, error.symbol());
    if (reportedFailures.add(failure)) {
      platform.notice(failure + " " + reason.getMessage());
    }
    finish(call, error, error.code());
  }

  private void finish(Call call, HipError status, long result) {
    if (table.returnsStatus(call)) {
      errors.record(call, status);
    }
    connection.finishCall(result);
  }

  private HipRelease release() {
    if (release == null) {
      release = HipRelease.of(process);
    }
    return release;
  }
}
