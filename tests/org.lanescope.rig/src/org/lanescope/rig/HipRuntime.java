package org.lanescope.rig;

import java.io.EOFException;
import java.io.IOException;
import java.nio.channels.SocketChannel;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.lanescope.core.Architecture;
import org.lanescope.corefile.driver.RuntimeRecord;
import org.lanescope.simulator.device.Device;
import org.lanescope.simulator.device.Platform;
import org.lanescope.simulator.host.ProgramLink;
import org.lanescope.simulator.run.Interpreter;

/**
 * The runtime of one program; the other end is {@code runtime.c}. To the simulator's HIP runtime it
 * adds what a real one has: several GPUs, a queue for each stream, and launches that do not wait.
 */
final class HipRuntime implements Platform {
  /** Has the program ask again. */
  private static final long BUSY = -1;

  private static final int SUCCESS = 0;
  private static final int INVALID_DEVICE = 101;
  private static final int LAUNCH_STREAM = 7;

  private static final Pattern WAITS_FOR_ALL_GPUS = Pattern.compile(".*(Free|Reset).*");
  private static final Pattern WAITS_FOR_ITS_GPU =
      Pattern.compile("hip(Memcpy|Memset|EventRecord|DeviceSynchronize|StreamQuery|StreamWait).*");

  private final Machine machine;
  private final ProgramLink link;
  private final Map<Long, Integer> gpuOfThread = new HashMap<>();
  private GpuProcess process;
  private RuntimeDevice device;

  HipRuntime(Machine machine, SocketChannel channel) throws IOException {
    this.machine = machine;
    link = new ProgramLink(channel, machine.chip().architecture(), this);
  }

  /** Serves calls until the program has gone, which ends this with an exception. */
  void serve() throws IOException {
    try (link) {
      String function = link.receive();
      process =
          machine.call(() -> machine.findOrAdd(link.process())).orElseThrow(EOFException::new);
      try (SharedMemory memory = new SharedMemory(process.image().descriptor(link.argument(1)))) {
        start(memory);
        serveFrom(function);
      }
    }
  }

  private void start(SharedMemory memory) {
    Interpreter interpreter = new Interpreter(machine.chip(), memory, Set.of());
    GpuContext context = new GpuContext(machine, process, memory, interpreter, link::print);
    device = new RuntimeDevice(context, link, link.argument(2));
    machine.change(() -> process.startRuntime(link.argument(0), link.argument(3) != 0));
  }

  private void serveFrom(String first) {
    try {
      for (String function = first; ; function = link.receive()) {
        serveCall(function);
      }
    } finally {
      device.abandonDispatch();
    }
  }

  private void serveCall(String function) {
    boolean ready = machine.awaitBriefly(() -> prepare(function));
    List<ExceptionCode> fatal = machine.call(process::fatalExceptions);
    link.flushOutput();
    if (!fatal.isEmpty()) {
      link.abort("The runtime aborts the program for the GPU exceptions " + fatal + ".");
    } else if (ready) {
      answer(function);
    } else {
      link.finish(BUSY);
    }
  }

  /** Does the driver's part of a call if it can be done now, and says whether the call may end. */
  private boolean prepare(String function) {
    return switch (function) {
      case "start" -> !process.runtimeWaits();
      case "shutDown" -> shutDown();
      case "hipLaunchKernel" ->
          device.queuesOf(link.argument(LAUNCH_STREAM)).stream().allMatch(HardwareQueue::hasRoom);
      case "hipStreamSynchronize" ->
          device.queuesOf(link.argument(0)).stream().allMatch(HardwareQueue::isIdle);
      case "hipStreamDestroy" -> device.destroy(device.queuesOf(link.argument(0)));
      // At its end the real runtime too has no queues left when it unloads the code.
      case "__hipUnregisterFatBinary" -> destroyAllQueues();
      default ->
          process.queues().stream().allMatch(queue -> queue.isIdle() || !waitsFor(function, queue));
    };
  }

  private boolean waitsFor(String function, HardwareQueue queue) {
    return WAITS_FOR_ALL_GPUS.matcher(function).matches()
        || queue.gpu() == currentGpu() && WAITS_FOR_ITS_GPU.matcher(function).matches();
  }

  private boolean shutDown() {
    if (process.runtime().state() == RuntimeRecord.ENABLED) {
      if (!destroyAllQueues()) {
        return false;
      }
      process.stopRuntime();
    }
    return !process.runtimeWaits();
  }

  private boolean destroyAllQueues() {
    return device.destroy(List.copyOf(process.queues()));
  }

  private void answer(String function) {
    device.select(currentGpu(), link.argument(LAUNCH_STREAM));
    switch (function) {
      case "start", "shutDown" -> link.finish(SUCCESS);
      case "hipGetDeviceCount" -> give(machine.gpus());
      case "hipGetDevice" -> give(currentGpu());
      case "hipSetDevice" -> setDevice((int) link.argument(0));
      // The program maps all GPU memory, so these need no second copy.
      case "hipHostMalloc",
          "hipHostAlloc",
          "hipMallocHost",
          "hipMemAllocHost",
          "hipMallocManaged" ->
          link.finishAs("hipMalloc");
      case "hipHostGetDevicePointer" -> {
        link.writeLong(link.argument(0), link.argument(1));
        link.finish(SUCCESS);
      }
      default -> link.finishAs(function);
    }
  }

  private void give(int value) {
    link.writeInt(link.argument(0), value);
    link.finish(SUCCESS);
  }

  private void setDevice(int gpu) {
    boolean exists = gpu >= 0 && gpu < machine.gpus();
    if (exists) {
      gpuOfThread.put(link.thread(), gpu);
    }
    link.finish(exists ? SUCCESS : INVALID_DEVICE);
  }

  private int currentGpu() {
    return gpuOfThread.getOrDefault(link.thread(), 0);
  }

  @Override
  public Device device(Architecture architecture) {
    return device;
  }

  @Override
  public void notice(String message) {
    System.err.println(message);
  }
}
