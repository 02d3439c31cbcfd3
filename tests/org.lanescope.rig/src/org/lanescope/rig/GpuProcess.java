package org.lanescope.rig;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.lanescope.corefile.driver.RuntimeRecord;

/** What the driver keeps for a process, and how exceptions reach its debugger or its runtime. */
final class GpuProcess {
  private static final RuntimeRecord NO_RUNTIME =
      new RuntimeRecord(0, RuntimeRecord.DISABLED, false);

  private final ProcessImage image;
  private final List<HardwareQueue> queues = new ArrayList<>();
  private final PendingExceptions exceptions = new PendingExceptions();
  private final List<PendingExceptions> gpuExceptions;
  private final List<Watchpoints> watchpoints;
  private RuntimeRecord runtime = NO_RUNTIME;
  private Debugger debugger;
  private boolean hasDebugAgent;
  private boolean runtimeWaits;
  private long fatalExceptions;

  GpuProcess(ProcessImage image, int gpus) {
    this.image = image;
    gpuExceptions = Stream.generate(PendingExceptions::new).limit(gpus).toList();
    watchpoints = Stream.generate(Watchpoints::new).limit(gpus).toList();
  }

  ProcessImage image() {
    return image;
  }

  /** The list itself. */
  List<HardwareQueue> queues() {
    return queues;
  }

  PendingExceptions exceptions() {
    return exceptions;
  }

  PendingExceptions gpuExceptions(int gpu) {
    return gpuExceptions.get(gpu);
  }

  Watchpoints watchpoints(int gpu) {
    return watchpoints.get(gpu);
  }

  RuntimeRecord runtime() {
    return runtime;
  }

  Optional<Debugger> debugger() {
    return Optional.ofNullable(debugger);
  }

  /** The debug agent is a debugger inside the process, and there can be only one. */
  boolean isDebugged() {
    return hasDebugAgent || debugger != null && !debugger.hasDied();
  }

  void enableDebugging(Debugger newcomer) {
    disableDebugging();
    debugger = newcomer;
  }

  /** Halted waves stay halted, and traps stay in the code: both are the debugger's to undo. */
  void disableDebugging() {
    debugger().ifPresent(Debugger::close);
    debugger = null;
    runtimeWaits = false;
    exceptions.take(-1);
    gpuExceptions.forEach(each -> each.take(-1));
    watchpoints.forEach(Watchpoints::clearAll);
    for (HardwareQueue queue : queues) {
      queue.exceptions().take(-1);
      queue.resume();
    }
  }

  void startRuntime(long debugAddress, boolean withDebugAgent) {
    hasDebugAgent = withDebugAgent;
    announce(new RuntimeRecord(debugAddress, RuntimeRecord.ENABLED, true));
  }

  void stopRuntime() {
    announce(NO_RUNTIME);
  }

  private void announce(RuntimeRecord state) {
    runtime = state;
    runtimeWaits = tellDebugger(exceptions, ExceptionCode.PROCESS_RUNTIME);
  }

  /** Whether the debugger has yet to acknowledge the runtime's start or end. */
  boolean runtimeWaits() {
    return runtimeWaits;
  }

  /** What no debugger has subscribed to goes to the runtime. */
  void raise(PendingExceptions source, ExceptionCode code) {
    if (!tellDebugger(source, code)) {
      sendToRuntime(code.mask());
    }
  }

  private boolean tellDebugger(PendingExceptions source, ExceptionCode code) {
    if (debugger == null || !code.isIn(debugger.subscribed)) {
      return false;
    }
    if (source.add(code)) {
      debugger.wake();
    }
    return true;
  }

  void sendToRuntime(long mask) {
    runtimeWaits &= !ExceptionCode.PROCESS_RUNTIME.isIn(mask);
    fatalExceptions |= mask & ~ExceptionCode.PROCESS_RUNTIME.mask();
  }

  /** The exceptions for which the runtime must abort the program. */
  List<ExceptionCode> fatalExceptions() {
    return ExceptionCode.in(fatalExceptions);
  }

  void end() {
    queues.clear();
    disableDebugging();
    image.close();
  }
}
