package org.lanescope.codeobject.elf;

import java.lang.foreign.MemorySegment;
import org.lanescope.codeobject.binary.ByteReader;
import org.lanescope.codeobject.binary.Compression;
import org.lanescope.codeobject.binary.FormatException;

/** An ELF section with its bytes as they are stored, which are none for zero-filled sections. */
public record Section(
    String name, int type, long flags, long address, int link, MemorySegment bytes) {
  static final int SYMBOLS = 2;
  static final int RELOCATIONS = 4;
  static final int NO_BITS = 8;
  static final int DYNAMIC_SYMBOLS = 11;

  private static final long ALLOCATED = 0x2;
  private static final long EXECUTABLE = 0x4;
  private static final long COMPRESSED = 0x800;

  public boolean isExecutable() {
    return (flags & EXECUTABLE) != 0;
  }

  public boolean contains(long target) {
    return Long.compareUnsigned(target - address, bytes.byteSize()) < 0;
  }

  boolean isAllocated() {
    return (flags & ALLOCATED) != 0;
  }

  /** A cursor on the contents, which are unpacked first if they are compressed. */
  public ByteReader reader() {
    String subject = "section " + name;
    ByteReader stored = new ByteReader(subject, bytes);
    if ((flags & COMPRESSED) == 0) {
      return stored;
    }
    Compression compression =
        switch (stored.i32()) {
          case 1 -> Compression.ZLIB;
          case 2 -> Compression.ZSTD;
          default -> throw new FormatException(subject + " is compressed by an unknown method");
        };
    long size = stored.skip(4).u64();
    MemorySegment packed = stored.skip(8).slice(stored.remaining());
    return new ByteReader(subject, compression.unpack(subject, packed, 0, size));
  }
}
