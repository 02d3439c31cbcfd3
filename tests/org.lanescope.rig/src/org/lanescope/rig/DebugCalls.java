package org.lanescope.rig;

import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import org.lanescope.corefile.driver.RuntimeRecord;

/**
 * The driver's debug interface, for one call. The offsets are those of {@code
 * kfd_ioctl_dbg_trap_args} in Linux's {@code kfd_ioctl.h}.
 */
final class DebugCalls {
  private static final int GET_VERSION = 0x80084b01;
  private static final int DEBUG_TRAP = 0xc0204b26;
  private static final int MAJOR_VERSION = 1;
  private static final int MINOR_VERSION = 16;

  private static final int EPERM = 1;
  private static final int ESRCH = 3;
  private static final int EAGAIN = 11;
  private static final int ENOMEM = 12;
  private static final int EACCES = 13;
  private static final int EINVAL = 22;
  private static final int EALREADY = 114;

  private static final int LAUNCH_HALTED = 1;
  private static final int TRAP_ON_WATCH = 0x80;
  private static final int PRECISE_MEMORY = 1;
  private static final int QUEUE_IS_GONE = 1 << 31;

  /** In the order of their numbers. */
  private enum Operation {
    ENABLE,
    DISABLE,
    SEND_RUNTIME_EVENT,
    SUBSCRIBE,
    SET_TRAP_OVERRIDE,
    SET_LAUNCH_MODE,
    SUSPEND_QUEUES,
    RESUME_QUEUES,
    SET_WATCH,
    CLEAR_WATCH,
    SET_FLAGS,
    QUERY_EVENT,
    QUERY_EXCEPTION,
    LIST_QUEUES,
    LIST_GPUS;

    boolean needsRuntime() {
      return EnumSet.range(SET_TRAP_OVERRIDE, SET_FLAGS).contains(this);
    }
  }

  private final Machine machine;
  private final Ioctl ioctl;
  private final ByteBuffer argument;

  DebugCalls(Machine machine, Ioctl ioctl) {
    this.machine = machine;
    this.ioctl = ioctl;
    argument = ioctl.argument();
  }

  void serve() {
    ioctl.finish(machine.call(this::answer));
  }

  private int answer() {
    if (ioctl.command() == GET_VERSION) {
      argument.putInt(0, MAJOR_VERSION).putInt(4, MINOR_VERSION);
      return 0;
    }
    if (ioctl.command() != DEBUG_TRAP
        || Integer.compareUnsigned(argument.getInt(4), Operation.values().length) >= 0) {
      return refuse(EINVAL, "an unknown request");
    }
    Operation operation = Operation.values()[argument.getInt(4)];
    int pid = argument.getInt(0);
    return (operation == Operation.ENABLE ? machine.findOrAdd(pid) : machine.find(pid))
        .map(process -> checkAndRun(operation, process))
        .orElse(-ESRCH);
  }

  private int checkAndRun(Operation operation, GpuProcess process) {
    long tracer = process.image().tracer();
    if (operation != Operation.DISABLE && tracer != ioctl.thread()) {
      return process.image().isAlive()
          ? refuse(
              EPERM,
              "%s from thread %d: the tracer is %d".formatted(operation, ioctl.thread(), tracer))
          : -ESRCH;
    }
    if (operation == Operation.ENABLE) {
      return enable(process);
    }
    boolean hasRuntime =
        process.runtime().state() == RuntimeRecord.ENABLED || process.runtimeWaits();
    if (operation.needsRuntime() && !hasRuntime) {
      return refuse(EPERM, operation + " without a runtime");
    }
    return process
        .debugger()
        .map(debugger -> run(operation, process, debugger))
        .orElseGet(() -> refuse(EINVAL, operation + " before ENABLE"));
  }

  private int run(Operation operation, GpuProcess process, Debugger debugger) {
    return switch (operation) {
      case ENABLE -> enable(process);
      case DISABLE -> succeed(process::disableDebugging);
      case SEND_RUNTIME_EVENT -> succeed(() -> process.sendToRuntime(mask()));
      case SUBSCRIBE -> succeed(() -> debugger.subscribed = mask());
      case SET_TRAP_OVERRIDE -> overrideTraps(debugger);
      case SET_LAUNCH_MODE ->
          succeed(() -> debugger.haltsNewWaves = argument.getInt(8) == LAUNCH_HALTED);
      case SUSPEND_QUEUES -> forQueues(process, 16, queue -> queue.suspend(mask()));
      case RESUME_QUEUES -> forQueues(process, 8, HardwareQueue::resume);
      case SET_WATCH -> setWatch(process.watchpoints(Machine.gpuOf(argument.getInt(24))));
      case CLEAR_WATCH ->
          succeed(
              () ->
                  process
                      .watchpoints(Machine.gpuOf(argument.getInt(8)))
                      .clear(argument.getInt(12)));
      case SET_FLAGS -> setFlags(debugger);
      case QUERY_EVENT -> queryEvent(process, debugger.subscribed);
      case QUERY_EXCEPTION -> queryException(process);
      case LIST_QUEUES ->
          list(process.queues().size(), i -> process.queues().get(i).describe(mask()).toBytes());
      case LIST_GPUS ->
          list(
              machine.gpus(),
              gpu -> machine.agentRecord(gpu, process.gpuExceptions(gpu).take(mask())).toBytes());
    };
  }

  /** The exceptions to subscribe to, to send or to clear. */
  private long mask() {
    return argument.getLong(8);
  }

  private int enable(GpuProcess process) {
    if (process.isDebugged()) {
      return refuse(EALREADY, "ENABLE for a process that has a debugger");
    }
    try {
      ProcessImage caller = ProcessImage.of(ioctl.process()).orElseThrow(EOFException::new);
      Debugger debugger = new Debugger(caller, argument.getInt(28));
      debugger.subscribed = mask();
      process.enableDebugging(debugger);
    } catch (IOException e) {
      return refuse(EINVAL, "ENABLE with a notifier that cannot be opened: " + e);
    }
    ioctl.write(argument.getLong(16), process.runtime().toBytes());
    argument.putInt(24, RuntimeRecord.BYTES);
    return 0;
  }

  private int overrideTraps(Debugger debugger) {
    int previous = debugger.newWavesWatch ? TRAP_ON_WATCH : 0;
    if ((argument.getInt(16) & TRAP_ON_WATCH) != 0) {
      debugger.newWavesWatch = (argument.getInt(12) & TRAP_ON_WATCH) != 0;
    }
    argument.putInt(12, previous).putInt(16, TRAP_ON_WATCH);
    return 0;
  }

  /** At the offset are the address of the queues' ids, and their count. */
  private int forQueues(GpuProcess process, int offset, Consumer<HardwareQueue> action) {
    long address = argument.getLong(offset);
    ByteBuffer ids = ioctl.read(address, argument.getInt(offset + Long.BYTES) * Integer.BYTES);
    int found = 0;
    for (int at = 0; at < ids.capacity(); at += Integer.BYTES) {
      int id = ids.getInt(at);
      Optional<HardwareQueue> queue =
          process.queues().stream().filter(each -> each.id() == id).findFirst();
      queue.ifPresent(action);
      found += queue.isPresent() ? 1 : 0;
      ids.putInt(at, queue.isPresent() ? id : id | QUEUE_IS_GONE);
    }
    ioctl.write(address, ids.array());
    return found;
  }

  private int setWatch(Watchpoints watchpoints) {
    Watchpoints.Mode mode = Watchpoints.Mode.values()[argument.getInt(16)];
    OptionalInt id = watchpoints.set(argument.getLong(8), argument.getInt(20), mode);
    id.ifPresent(number -> argument.putInt(28, number));
    return id.isPresent() ? 0 : -ENOMEM;
  }

  private int setFlags(Debugger debugger) {
    int wanted = argument.getInt(8);
    if ((wanted & ~(machine.hasPreciseMemory() ? PRECISE_MEMORY : 0)) != 0) {
      return refuse(EACCES, "a precise mode that the GPU lacks");
    }
    argument.putInt(8, debugger.preciseMemory ? PRECISE_MEMORY : 0);
    debugger.preciseMemory = wanted != 0;
    return 0;
  }

  private int queryEvent(GpuProcess process, long subscribed) {
    for (HardwareQueue queue : process.queues()) {
      if (queue.exceptions().hasAny(subscribed)) {
        return report(queue.exceptions(), Machine.gpuId(queue.gpu()), queue.id());
      }
    }
    for (int gpu = 0; gpu < machine.gpus(); gpu++) {
      if (process.gpuExceptions(gpu).hasAny(subscribed)) {
        return report(process.gpuExceptions(gpu), Machine.gpuId(gpu), 0);
      }
    }
    return process.exceptions().hasAny(subscribed) ? report(process.exceptions(), 0, 0) : -EAGAIN;
  }

  private int report(PendingExceptions source, int gpuId, int queueId) {
    argument.putLong(8, source.take(mask())).putInt(16, gpuId).putInt(20, queueId);
    return 0;
  }

  private int queryException(GpuProcess process) {
    if (argument.getInt(24) != ExceptionCode.PROCESS_RUNTIME.number()) {
      return refuse(EINVAL, "the details of exception " + argument.getInt(24));
    }
    ioctl.write(argument.getLong(8), process.runtime().toBytes());
    argument.putInt(16, RuntimeRecord.BYTES);
    process.exceptions().take(argument.getInt(28) == 0 ? 0 : ExceptionCode.PROCESS_RUNTIME.mask());
    return 0;
  }

  private int list(int count, IntFunction<byte[]> record) {
    int size = argument.getInt(28);
    for (int i = 0; i < Math.min(count, argument.getInt(24)); i++) {
      ioctl.write(argument.getLong(16) + (long) i * size, Arrays.copyOf(record.apply(i), size));
    }
    argument.putInt(24, count);
    return 0;
  }

  private static int succeed(Runnable action) {
    action.run();
    return 0;
  }

  private static int refuse(int error, String what) {
    System.err.println("Refused " + what);
    return -error;
  }
}
