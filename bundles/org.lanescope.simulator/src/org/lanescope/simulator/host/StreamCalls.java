package org.lanescope.simulator.host;

import java.util.Optional;
import java.util.function.ToIntFunction;

/** Streams and their callbacks. There is never work to wait for, as each call completes its own. */
final class StreamCalls {
  private static final int NON_BLOCKING = 1;
  private static final int LEAST_PRIORITY = 1;
  private static final int GREATEST_PRIORITY = -1;

  private final Connection connection;
  private final Devices devices;
  private final Streams streams;

  StreamCalls(Connection connection, Devices devices, Streams streams) {
    this.connection = connection;
    this.devices = devices;
    this.streams = streams;
  }

  void addTo(CallTable table) {
    table.add(call -> create(call, 0, 0), "hipStreamCreate", "hipExtStreamCreateWithCUMask");
    table.add(call -> create(call, call.integer(1), 0), "hipStreamCreateWithFlags");
    table.add(
        call -> create(call, call.integer(1), call.integer(2)), "hipStreamCreateWithPriority");
    table.add(call -> streams.remove(call.word(0)), "hipStreamDestroy");
    table.add(call -> give(call, HipStream::flags), "hipStreamGetFlags");
    table.add(call -> give(call, HipStream::priority), "hipStreamGetPriority");
    table.add(call -> give(call, HipStream::gpu), "hipStreamGetDevice");
    table.addReturning(call -> streams.of(call, 0).gpu(), "hipGetStreamDeviceId");
    table.add(this::priorityRange, "hipDeviceGetStreamPriorityRange");
    table.add(this::synchronize, "hipStreamSynchronize", "hipStreamQuery");
    table.addSucceeding("hipDeviceSynchronize", "hipCtxSynchronize");
    table.add(this::addCallback, "hipStreamAddCallback");
    table.add(
        call -> submit(call, new Work.Callback(call.pointer(1), call.word(2), 0, 0)),
        "hipLaunchHostFunc");
  }

  private void create(Call call, int flags, int priority) {
    if ((flags & ~NON_BLOCKING) != 0) {
      throw HipError.INVALID_VALUE.because("The only flag is hipStreamNonBlocking.");
    }
    int level = Math.clamp(priority, GREATEST_PRIORITY, LEAST_PRIORITY);
    connection.writeLong(
        call.pointer(0), streams.add(new HipStream(devices.current(call), flags, level)));
  }

  private void give(Call call, ToIntFunction<HipStream> property) {
    connection.writeInt(call.pointer(1), property.applyAsInt(streams.of(call, 0)));
  }

  private void priorityRange(Call call) {
    if (call.word(0) != 0) {
      connection.writeInt(call.word(0), LEAST_PRIORITY);
    }
    if (call.word(1) != 0) {
      connection.writeInt(call.word(1), GREATEST_PRIORITY);
    }
  }

  private void synchronize(Call call) {
    Optional<Capture> capture = streams.of(call, 0).capture();
    if (capture.isPresent()) {
      throw capture.get().spoil();
    }
  }

  private void addCallback(Call call) {
    if (call.integer(3) != 0) {
      throw HipError.INVALID_VALUE.because("The flags must be 0.");
    }
    submit(
        call,
        new Work.Callback(call.pointer(1), call.word(0), HipError.SUCCESS.code(), call.word(2)));
  }

  private void submit(Call call, Work work) {
    streams.submit(call, streams.of(call, 0), work);
  }
}
