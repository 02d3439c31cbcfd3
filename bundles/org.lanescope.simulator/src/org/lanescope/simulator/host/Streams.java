package org.lanescope.simulator.host;

import java.util.HashMap;
import java.util.Map;

/** The streams of a process, HIP's built-in ones included, and the way of work into them. */
final class Streams {
  private static final long NULL_STREAM = 0;
  private static final long LEGACY_STREAM = 1;
  private static final long PER_THREAD_STREAM = 2;

  private record ThreadOnGpu(long thread, int gpu) {}

  private final Devices devices;
  private final WorkQueue queue;
  private final Handles<HipStream> created = new Handles<>(Handles.Kind.STREAM);
  private final Map<ThreadOnGpu, HipStream> perThread = new HashMap<>();

  Streams(Devices devices, WorkQueue queue) {
    this.devices = devices;
    this.queue = queue;
  }

  long add(HipStream stream) {
    return created.add(stream);
  }

  void remove(long handle) {
    if (handle >= NULL_STREAM && handle <= PER_THREAD_STREAM) {
      throw HipError.INVALID_HANDLE.because("A default stream cannot be destroyed.");
    }
    created.remove(handle);
  }

  /** The stream that an argument names. */
  HipStream of(Call call, int index) {
    long handle = call.word(index);
    if (handle < NULL_STREAM || handle > PER_THREAD_STREAM) {
      return created.get(handle);
    }
    if (isLegacy(call, index)) {
      return legacy(call);
    }
    return perThread.computeIfAbsent(
        new ThreadOnGpu(call.thread(), devices.current(call)), key -> new HipStream(key.gpu, 0, 0));
  }

  /** The null stream of the thread's GPU. It cannot be captured, so it has no state. */
  HipStream legacy(Call call) {
    return new HipStream(devices.current(call), 0, 0);
  }

  static boolean isLegacy(Call call, int index) {
    long handle = call.word(index);
    return (handle == NULL_STREAM || handle == LEGACY_STREAM) && !call.hasPerThreadStream();
  }

  /** Has the work done before the call returns, or captures it. */
  void submit(Call call, HipStream stream, Work work) {
    stream.capture().ifPresentOrElse(capture -> capture.add(work), () -> queue.add(call, work));
  }
}
