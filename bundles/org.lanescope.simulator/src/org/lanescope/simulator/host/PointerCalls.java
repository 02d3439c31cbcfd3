package org.lanescope.simulator.host;

import java.nio.ByteBuffer;
import java.util.function.Supplier;

/** What a pointer points to. */
final class PointerCalls {
  private static final int ATTRIBUTES_BYTES = 32;

  // hipPointer_attribute
  private static final int MEMORY_TYPE = 2;
  private static final int DEVICE_POINTER = 3;
  private static final int HOST_POINTER = 4;
  private static final int IS_MANAGED = 8;
  private static final int DEVICE_ORDINAL = 9;
  private static final int RANGE_START = 11;
  private static final int RANGE_SIZE = 12;

  // hipMemoryType, which ROCm 6 renumbered.
  private static final int ROCM_5_HOST = 0;
  private static final int ROCM_5_DEVICE = 1;
  private static final int HOST = 1;
  private static final int DEVICE = 2;
  private static final int MANAGED = 3;

  private final Connection connection;
  private final Buffers buffers;
  private final Supplier<HipRelease> release;

  PointerCalls(Connection connection, Buffers buffers, Supplier<HipRelease> release) {
    this.connection = connection;
    this.buffers = buffers;
    this.release = release;
  }

  void addTo(CallTable table) {
    table.add(
        call -> connection.writeLong(call.pointer(0), onDevice(shared(call), call.word(1))),
        "hipHostGetDevicePointer");
    table.add(
        call -> connection.writeInt(call.pointer(0), shared(call).flags()), "hipHostGetFlags");
    table.add(
        call -> connection.writeLong(call.pointer(1), buffer(call.word(0)).size()),
        "hipMemPtrGetInfo");
    table.add(this::range, "hipMemGetAddressRange");
    table.add(this::attributes, "hipPointerGetAttributes");
    table.add(this::attribute, "hipPointerGetAttribute");
  }

  private void range(Call call) {
    Buffer buffer = buffer(call.word(2), HipError.NOT_FOUND);
    if (call.word(0) != 0) {
      connection.writeLong(call.word(0), buffer.address());
    }
    if (call.word(1) != 0) {
      connection.writeLong(call.word(1), buffer.size());
    }
  }

  /** From ROCm 6 on, ordinary host memory is no error: all its attributes are zero. */
  private void attributes(Call call) {
    long pointer = call.pointer(1);
    ByteBuffer out = Connection.buffer(ATTRIBUTES_BYTES);
    if (buffers.at(pointer).isPresent() || release.get() == HipRelease.ROCM_5) {
      Buffer buffer = buffer(pointer);
      out.putInt(type(buffer)).putInt(buffer.gpu());
      out.putLong(onDevice(buffer, pointer)).putLong(onHost(buffer, pointer));
      out.putInt(buffer.isManaged() ? 1 : 0).putInt(buffer.flags());
    }
    connection.write(call.pointer(0), out.array());
  }

  private void attribute(Call call) {
    long result = call.pointer(0);
    long pointer = call.word(2);
    Buffer buffer = buffer(pointer);
    switch (call.integer(1)) {
      case MEMORY_TYPE -> connection.writeInt(result, type(buffer));
      case DEVICE_POINTER -> connection.writeLong(result, onDevice(buffer, pointer));
      case HOST_POINTER -> connection.writeLong(result, onHost(buffer, pointer));
      case IS_MANAGED -> connection.writeInt(result, buffer.isManaged() ? 1 : 0);
      case DEVICE_ORDINAL -> connection.writeInt(result, buffer.gpu());
      case RANGE_START -> connection.writeLong(result, pointer - buffer.offsetOf(pointer));
      case RANGE_SIZE -> connection.writeInt(result, (int) buffer.size());
      default -> throw CallTable.notProvided(call.name() + " for the attribute " + call.integer(1));
    }
  }

  private int type(Buffer buffer) {
    if (release.get() == HipRelease.ROCM_5) {
      return buffer.isShared() ? ROCM_5_HOST : ROCM_5_DEVICE;
    }
    if (buffer.isManaged()) {
      return MANAGED;
    }
    return buffer.isShared() ? HOST : DEVICE;
  }

  private static long onDevice(Buffer buffer, long pointer) {
    return buffer.address() + buffer.offsetOf(pointer);
  }

  private static long onHost(Buffer buffer, long pointer) {
    return buffer.isShared() ? buffer.hostAddress() + buffer.offsetOf(pointer) : 0;
  }

  private Buffer shared(Call call) {
    return buffers
        .at(call.word(1))
        .filter(Buffer::isShared)
        .orElseThrow(
            () ->
                HipError.INVALID_VALUE.because(
                    "The pointer is not from hipHostMalloc, and is not registered."));
  }

  private Buffer buffer(long pointer) {
    return buffer(pointer, HipError.INVALID_VALUE);
  }

  private Buffer buffer(long pointer, HipError error) {
    return buffers
        .at(pointer)
        .orElseThrow(() -> error.because("0x%x is in none of HIP's buffers.".formatted(pointer)));
  }
}
