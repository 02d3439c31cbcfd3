package org.lanescope.simulator.host;

import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.function.BiConsumer;

/**
 * Makes the work of copying and filling, between any addresses of a process. The addresses decide
 * the direction, as they do in AMD's runtime.
 */
final class Transfers {
  private static final int LAST_DIRECTION = 4;
  private static final int WITHOUT_COMPUTE_UNITS = 1024;

  // The fields of hipMemcpy3DParms. A side is an array, a position and a pitched pointer.
  private static final int PARAMETER_BYTES = 160;
  private static final int SOURCE = 0;
  private static final int TARGET = 64;
  private static final int EXTENT = 128;
  private static final int DIRECTION = 152;

  private record Place(boolean onDevice, long address) {}

  private final Connection connection;
  private final Buffers buffers;
  private final ByteBuffer staging =
      ByteBuffer.allocateDirect(Connection.CHUNK).order(ByteOrder.LITTLE_ENDIAN);

  Transfers(Connection connection, Buffers buffers) {
    this.connection = connection;
    this.buffers = buffers;
  }

  static void checkDirection(int kind) {
    if ((kind < 0 || kind > LAST_DIRECTION) && kind != WITHOUT_COMPUTE_UNITS) {
      throw HipError.INVALID_MEMCPY_DIRECTION.because(kind + " is not a hipMemcpyKind.");
    }
  }

  Work copy(long to, long from, long size) {
    return new Work.Action(() -> copyNow(to, from, size));
  }

  Work copy(Pitched to, Pitched from, Pitched.Extent extent) {
    checkPitch(to, extent);
    checkPitch(from, extent);
    return eachRow(extent, (y, z) -> copyNow(to.at(0, y, z), from.at(0, y, z), extent.width()));
  }

  /** The copy that a {@code hipMemcpy3DParms} describes. */
  Work copyDescribedAt(long address) {
    ByteBuffer fields = connection.read(address, PARAMETER_BYTES);
    checkDirection(fields.getInt(DIRECTION));
    Pitched from = side(fields.position(SOURCE));
    Pitched to = side(fields.position(TARGET));
    fields.position(EXTENT);
    return copy(to, from, new Pitched.Extent(fields.getLong(), fields.getLong(), fields.getLong()));
  }

  /** Fills with the low 1, 2 or 4 bytes of a value. The width is in bytes. */
  Work fill(Pitched to, Pitched.Extent extent, int value, int valueBytes) {
    checkPitch(to, extent);
    return eachRow(extent, (y, z) -> fillNow(to.at(0, y, z), extent.width(), value, valueBytes));
  }

  Work fill(long to, long count, int value, int valueBytes) {
    return new Work.Action(() -> fillNow(to, count * valueBytes, value, valueBytes));
  }

  private static Pitched side(ByteBuffer fields) {
    if (fields.getLong() != 0) {
      throw CallTable.notProvided("a 3D copy with a hipArray");
    }
    long x = fields.getLong();
    long y = fields.getLong();
    long z = fields.getLong();
    long address = fields.getLong();
    long pitch = fields.getLong();
    long rows = fields.getLong(fields.position() + Long.BYTES);
    return Pitched.slices(address, pitch, rows).from(x, y, z);
  }

  private static void checkPitch(Pitched memory, Pitched.Extent extent) {
    if (Long.compareUnsigned(extent.width(), memory.pitch()) > 0) {
      throw HipError.INVALID_PITCH_VALUE.because("A row is wider than a pitch.");
    }
  }

  private static Work eachRow(Pitched.Extent extent, BiConsumer<Long, Long> action) {
    boolean empty = extent.width() == 0 || extent.height() == 0;
    return new Work.Action(
        () -> {
          for (long z = 0; !empty && z < extent.depth(); z++) {
            for (long y = 0; y < extent.height(); y++) {
              action.accept(y, z);
            }
          }
        });
  }

  private void copyNow(long to, long from, long size) {
    if (size == 0) {
      return;
    }
    Place target = locate(to, size);
    Place source = locate(from, size);
    for (long done = 0; done < size; done += Connection.CHUNK) {
      read(source, done, staged(size - done));
      write(target, done, staged(size - done));
    }
  }

  private void fillNow(long to, long size, int value, int valueBytes) {
    if (size == 0) {
      return;
    }
    Place place = locate(to, size);
    // Ordinary host memory cannot be filled, and the device says so.
    Place target = buffers.at(to).isPresent() ? place : new Place(true, to);
    // The last word may go past the size.
    ByteBuffer pattern = staged(size + Integer.BYTES - 1);
    int word = value;
    for (int bits = valueBytes * Byte.SIZE; bits < Integer.SIZE; bits *= 2) {
      word = word << bits | word & (1 << bits) - 1;
    }
    while (pattern.remaining() >= Integer.BYTES) {
      pattern.putInt(word);
    }
    for (long done = 0; done < size; done += Connection.CHUNK) {
      write(target, done, staged(size - done));
    }
  }

  private Place locate(long pointer, long size) {
    if (pointer == 0 || size < 0) {
      throw HipError.INVALID_VALUE.because("It was given a null pointer or a negative size.");
    }
    Buffer buffer = buffers.at(pointer).filter(Buffer::isShared).orElse(null);
    if (buffer == null) {
      return new Place(buffers.isDeviceAddress(pointer), pointer);
    }
    long offset = buffer.offsetOf(pointer);
    if (size > buffer.size() - offset) {
      throw HipError.INVALID_VALUE.because(
          "%d bytes at offset %d do not fit a buffer of %d."
              .formatted(size, offset, buffer.size()));
    }
    return buffers.shared().isMirrored(buffer)
        ? new Place(false, buffer.hostAddress() + offset)
        : new Place(true, buffer.address() + offset);
  }

  private void read(Place place, long offset, ByteBuffer bytes) {
    if (place.onDevice()) {
      buffers.device().read(place.address() + offset, MemorySegment.ofBuffer(bytes));
    } else {
      connection.readInto(bytes, place.address() + offset);
    }
  }

  private void write(Place place, long offset, ByteBuffer bytes) {
    if (place.onDevice()) {
      buffers.device().write(place.address() + offset, MemorySegment.ofBuffer(bytes));
    } else {
      connection.write(place.address() + offset, bytes);
    }
  }

  /** The start of the staging buffer, for the next chunk of the bytes that remain. */
  private ByteBuffer staged(long remaining) {
    return staging.clear().limit(Math.clamp(remaining, 0, Connection.CHUNK));
  }
}
