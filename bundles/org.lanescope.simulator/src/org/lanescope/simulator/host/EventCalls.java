package org.lanescope.simulator.host;

import java.util.Optional;
import java.util.OptionalLong;

/** Events. One that has been recorded is complete, as all work before it is. */
final class EventCalls {
  private static final float NANOSECONDS_PER_MILLISECOND = 1e6f;
  private static final int DISABLE_TIMING = 2;

  private static final class Event {
    private final boolean timed;
    private OptionalLong time = OptionalLong.empty();

    /** The capture in which it was last recorded. A stream that waits for it joins that. */
    private Optional<Capture> capture = Optional.empty();

    Event(boolean timed) {
      this.timed = timed;
    }
  }

  private final Connection connection;
  private final Streams streams;
  private final Handles<Event> events = new Handles<>(Handles.Kind.EVENT);

  EventCalls(Connection connection, Streams streams) {
    this.connection = connection;
    this.streams = streams;
  }

  void addTo(CallTable table) {
    table.add(call -> create(call, 0), "hipEventCreate");
    table.add(call -> create(call, call.integer(1)), "hipEventCreateWithFlags");
    table.add(call -> events.remove(call.word(0)), "hipEventDestroy");
    table.add(
        call -> record(call, call.word(0), streams.of(call, 1)),
        "hipEventRecord",
        "hipEventRecordWithFlags");
    table.add(call -> events.get(call.word(0)), "hipEventSynchronize", "hipEventQuery");
    table.add(this::await, "hipStreamWaitEvent");
    table.add(this::elapsedTime, "hipEventElapsedTime");
  }

  /** Has an event note the time at which a stream's work has come this far. */
  void record(Call call, long handle, HipStream stream) {
    Event event = events.get(handle);
    event.capture = stream.capture();
    if (event.capture.isEmpty()) {
      streams.submit(
          call, stream, new Work.Action(() -> event.time = OptionalLong.of(System.nanoTime())));
    }
  }

  private void create(Call call, int flags) {
    connection.writeLong(call.pointer(0), events.add(new Event((flags & DISABLE_TIMING) == 0)));
  }

  private void await(Call call) {
    HipStream stream = streams.of(call, 0);
    Optional<Capture> capture = events.get(call.word(1)).capture.filter(Capture::isOpen);
    if (capture.isPresent() && Streams.isLegacy(call, 0)) {
      throw HipError.STREAM_CAPTURE_IMPLICIT.because("The null stream cannot join a capture.");
    }
    capture.ifPresent(stream::join);
  }

  private void elapsedTime(Call call) {
    float milliseconds = (time(call, 2) - time(call, 1)) / NANOSECONDS_PER_MILLISECOND;
    connection.writeInt(call.pointer(0), Float.floatToIntBits(milliseconds));
  }

  private long time(Call call, int index) {
    Event event = events.get(call.word(index));
    if (!event.timed) {
      throw HipError.INVALID_HANDLE.because("The event was made with hipEventDisableTiming.");
    }
    return event.time.orElseThrow(
        () -> HipError.INVALID_HANDLE.because("The event was never recorded."));
  }
}
