package org.lanescope.simulator.host;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;

/**
 * Streams and events. Every call completes before it returns, so there is never work to wait for.
 */
final class StreamCalls {
  private static final float NANOSECONDS_PER_MILLISECOND = 1e6f;

  private final Connection connection;
  private final Set<Long> streams = new HashSet<>();
  private final Map<Long, OptionalLong> eventTimes = new HashMap<>();

  /** Small handles name HIP's built-in streams. */
  private long lastHandle = 0x1000;

  StreamCalls(Connection connection) {
    this.connection = connection;
  }

  void addTo(CallTable table) {
    table.add(
        call -> streams.add(create(call)),
        "hipStreamCreate",
        "hipStreamCreateWithFlags",
        "hipStreamCreateWithPriority");
    table.add(this::destroyStream, "hipStreamDestroy");
    table.addSucceeding("hipDeviceSynchronize", "hipStreamSynchronize", "hipStreamQuery");
    table.add(call -> event(call, 1), "hipStreamWaitEvent");
    table.add(
        call -> eventTimes.put(create(call), OptionalLong.empty()),
        "hipEventCreate",
        "hipEventCreateWithFlags");
    table.add(call -> eventTimes.remove(event(call, 0)), "hipEventDestroy");
    table.add(
        call -> eventTimes.put(event(call, 0), OptionalLong.of(System.nanoTime())),
        "hipEventRecord",
        "hipEventRecordWithFlags");
    table.add(call -> event(call, 0), "hipEventSynchronize", "hipEventQuery");
    table.add(this::elapsedTime, "hipEventElapsedTime");
  }

  private long create(Call call) {
    lastHandle++;
    connection.writeLong(call.pointer(0), lastHandle);
    return lastHandle;
  }

  private void destroyStream(Call call) {
    if (!streams.remove(call.word(0))) {
      throw HipError.INVALID_HANDLE.because("The stream was never created, or is destroyed.");
    }
  }

  private long event(Call call, int index) {
    if (!eventTimes.containsKey(call.word(index))) {
      throw HipError.INVALID_HANDLE.because("The event was never created, or is destroyed.");
    }
    return call.word(index);
  }

  private void elapsedTime(Call call) {
    float milliseconds = (time(call, 2) - time(call, 1)) / NANOSECONDS_PER_MILLISECOND;
    connection.writeInt(call.pointer(0), Float.floatToIntBits(milliseconds));
  }

  private long time(Call call, int index) {
    return eventTimes
        .getOrDefault(event(call, index), OptionalLong.empty())
        .orElseThrow(() -> HipError.INVALID_HANDLE.because("The event was never recorded."));
  }
}
