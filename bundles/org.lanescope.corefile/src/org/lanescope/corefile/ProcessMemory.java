package org.lanescope.corefile;

import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Optional;

/** The global memory of a process, of which any part may be missing. */
@FunctionalInterface
public interface ProcessMemory {
  /** Fills {@code into} up to the first missing byte, and returns how many bytes that was. */
  long read(long address, MemorySegment into);

  /** Whether these bytes are known to be zeros, so that copying can skip them. */
  default boolean isBlank(long address, long size) {
    return false;
  }

  /** A little-endian copy, if all of it is there. */
  default Optional<ByteBuffer> bytesAt(long address, int size) {
    byte[] bytes = new byte[size];
    return read(address, MemorySegment.ofArray(bytes)) == size
        ? Optional.of(ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN))
        : Optional.empty();
  }

  /** Memory that has only these bytes. */
  static ProcessMemory of(long start, MemorySegment bytes) {
    return (address, into) -> {
      long offset = address - start;
      if (offset < 0 || offset >= bytes.byteSize()) {
        return 0;
      }
      long count = Math.min(into.byteSize(), bytes.byteSize() - offset);
      MemorySegment.copy(bytes, offset, into, 0, count);
      return count;
    };
  }
}
