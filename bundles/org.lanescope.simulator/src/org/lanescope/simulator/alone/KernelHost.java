package org.lanescope.simulator.alone;

import java.io.IOException;
import java.io.OutputStream;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.lanescope.codeobject.CodeObject;
import org.lanescope.core.Architecture;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.LoadedCodeObject;
import org.lanescope.core.ProgramExit;
import org.lanescope.core.ProgramStreams;
import org.lanescope.simulator.device.Device;
import org.lanescope.simulator.device.FaultReport;
import org.lanescope.simulator.device.Host;
import org.lanescope.simulator.device.Platform;
import org.lanescope.simulator.host.DevicePrintf;
import org.lanescope.simulator.host.FaultMessage;
import org.lanescope.simulator.host.LoadedCode;

/** Stands where a program would: it launches one kernel, saves its buffers, and ends. */
final class KernelHost implements Host {
  private static final int FAILED = 1;

  /** As a program that the runtime aborts ends. */
  private static final int ABORTED = 134;

  private final Architecture architecture;
  private final CodeObject file;
  private final KernelCall call;
  private final ProgramStreams.Piped streams;
  private @Nullable LoadedCodeObject loaded;
  private @Nullable ProgramExit exit;

  KernelHost(
      Architecture architecture, CodeObject file, KernelCall call, ProgramStreams.Piped streams) {
    this.architecture = architecture;
    this.file = file;
    this.call = call;
    this.streams = streams;
  }

  @Override
  public void serve(Platform platform, Duration patience) {
    if (exit != null) {
      return;
    }
    try {
      Device device = platform.device(architecture);
      if (loaded == null) {
        launch(platform, device);
      } else {
        call.save(device, streams.output());
        exit = new ProgramExit(0, null);
      }
    } catch (LanescopeException | IOException e) {
      exit = new ProgramExit(FAILED, e.getMessage());
    }
  }

  private void launch(Platform platform, Device device) {
    LoadedCodeObject code = device.load(file.origin(), file.image());
    loaded = code;
    call.dispatch(device, code);
    platform.notice(call.describe());
    if (file.functions().stream().anyMatch(function -> function.name().equals("__printf_alloc"))) {
      platform.notice(
          "The simulator lacks OpenCL's printf: a call prints nothing, or faults. Use a dprintf"
              + " breakpoint.");
    }
  }

  @Override
  public Optional<ProgramExit> awaitExit(Duration patience) {
    return Optional.ofNullable(exit);
  }

  @Override
  public int print(long[] message) {
    DevicePrintf.Output text = DevicePrintf.format(message);
    OutputStream stream = text.toError() ? streams.error() : streams.output();
    try {
      stream.write(text.bytes());
      stream.flush();
      return text.bytes().length;
    } catch (IOException _) {
      return -1;
    }
  }

  @Override
  public void abort(FaultReport report) {
    String fault =
        FaultMessage.of(report, List.of(new LoadedCode(file, Objects.requireNonNull(loaded))));
    exit = new ProgramExit(ABORTED, fault + "\nNo buffer was saved.");
  }

  @Override
  public void close() {}
}
