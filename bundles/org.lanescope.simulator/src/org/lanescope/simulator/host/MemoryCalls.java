package org.lanescope.simulator.host;

import java.nio.ByteBuffer;

/** Allocating, registering and freeing memory. */
final class MemoryCalls {
  static final long PITCH_ALIGNMENT = 256;

  /** Where the {@code hipExtent} of {@code hipMalloc3D} starts: it is passed on the stack. */
  private static final int EXTENT = 6;

  private static final int PITCHED_POINTER_BYTES = 32;

  private final Connection connection;
  private final Devices devices;
  private final Buffers buffers;
  private final Streams streams;

  MemoryCalls(Connection connection, Devices devices, Buffers buffers, Streams streams) {
    this.connection = connection;
    this.devices = devices;
    this.buffers = buffers;
    this.streams = streams;
  }

  void addTo(CallTable table) {
    table.add(call -> allocate(call, Buffer.Kind.DEVICE, 0), "hipMalloc");
    table.add(call -> allocate(call, Buffer.Kind.DEVICE, call.integer(2)), "hipExtMallocWithFlags");
    table.add(call -> allocate(call, Buffer.Kind.PINNED, 0), "hipMallocHost", "hipMemAllocHost");
    table.add(
        call -> allocate(call, Buffer.Kind.PINNED, call.integer(2)),
        "hipHostMalloc",
        "hipHostAlloc");
    table.add(call -> allocate(call, Buffer.Kind.MANAGED, 0), "hipMallocManaged");
    table.add(this::allocateRows, "hipMallocPitch", "hipMemAllocPitch");
    table.add(this::allocateSlices, "hipMalloc3D");
    table.add(call -> allocateInStream(call, 2), "hipMallocAsync");
    table.add(call -> allocateInStream(call, 3), "hipMallocFromPoolAsync");
    table.add(this::freeInStream, "hipFreeAsync");
    table.add(call -> buffers.free(call.word(0)), "hipFree", "hipHostFree", "hipFreeHost");
    table.add(
        call -> buffers.register(call, call.pointer(0), call.word(1), call.integer(2)),
        "hipHostRegister");
    table.add(call -> buffers.unregister(call.pointer(0)), "hipHostUnregister");
    table.add(call -> buffers.freeAllOf(devices.current(call)), "hipDeviceReset");
    table.addSucceeding(
        "hipMemPrefetchAsync",
        "hipMemPrefetchAsync_v2",
        "hipMemAdvise",
        "hipMemAdvise_v2",
        "hipStreamAttachMemAsync");
  }

  private void allocate(Call call, Buffer.Kind kind, int flags) {
    allocate(call, kind, call.word(1), flags);
  }

  private void allocate(Call call, Buffer.Kind kind, long size, int flags) {
    connection.writeLong(call.pointer(0), 0);
    connection.writeLong(call.pointer(0), buffers.allocate(call, kind, size, flags));
  }

  private void allocateRows(Call call) {
    long pitch = pitch(call.word(2));
    connection.writeLong(call.pointer(1), pitch);
    allocate(call, Buffer.Kind.DEVICE, product(pitch, call.word(3)), 0);
  }

  private void allocateSlices(Call call) {
    long width = call.word(EXTENT);
    long height = call.word(EXTENT + 1);
    ByteBuffer result = Connection.buffer(PITCHED_POINTER_BYTES);
    result.putLong(0).putLong(pitch(width)).putLong(width).putLong(height);
    connection.write(call.pointer(0), result.array());
    long size = product(product(pitch(width), height), call.word(EXTENT + 2));
    allocate(call, Buffer.Kind.DEVICE, size, 0);
  }

  private void allocateInStream(Call call, int streamIndex) {
    requireNoCapture(call, streamIndex);
    allocate(call, Buffer.Kind.DEVICE, 0);
  }

  private void freeInStream(Call call) {
    requireNoCapture(call, 1);
    buffers.free(call.word(0));
  }

  private void requireNoCapture(Call call, int streamIndex) {
    if (streams.of(call, streamIndex).capture().isPresent()) {
      throw CallTable.notProvided(call.name() + " during a stream capture");
    }
  }

  private static long pitch(long width) {
    return product(Math.ceilDiv(width, PITCH_ALIGNMENT), PITCH_ALIGNMENT);
  }

  /** Gives the largest size if the product overflows. */
  private static long product(long first, long second) {
    return Math.unsignedMultiplyHigh(first, second) != 0 ? -1 : first * second;
  }
}
