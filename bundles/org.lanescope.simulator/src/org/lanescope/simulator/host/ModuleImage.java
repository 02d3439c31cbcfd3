package org.lanescope.simulator.host;

import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;

/** Copies GPU code out of a process, which passes its address and no size. */
final class ModuleImage {
  private static final long MAX_BYTES = 1 << 30;
  private static final int MAGIC_BYTES = 4;

  private static final int ELF_HEADER_BYTES = 64;
  private static final int SECTION_TABLE = 40;
  private static final int SECTION_COUNT = 60;
  private static final int SECTION_BYTES = 64;
  private static final int SECTION_TYPE = 4;
  private static final int SECTION_OFFSET = 24;
  private static final int SECTION_SIZE = 32;
  private static final int SHT_NOBITS = 8;

  private static final int BUNDLE_COUNT = 24;
  private static final int BUNDLE_ENTRY_BYTES = 24;
  private static final int MAX_BUNDLE_ENTRIES = 256;

  private static final int COMPRESSED_HEADER_BYTES = 16;
  private static final int COMPRESSED_VERSION = 4;
  private static final int COMPRESSED_SIZE = 8;

  private final Connection connection;
  private final long start;

  private ModuleImage(Connection connection, long start) {
    this.connection = connection;
    this.start = start;
  }

  /** The bytes of the code object or offload bundle at an address, as far as its tables reach. */
  static MemorySegment read(Connection connection, long address) {
    ModuleImage image = new ModuleImage(connection, address);
    return MemorySegment.ofArray(image.read(0, image.size()).array());
  }

  private long size() {
    return switch (new String(read(0, MAGIC_BYTES).array(), StandardCharsets.ISO_8859_1)) {
      case "\177ELF" -> elfSize();
      case "__CL" -> bundleSize();
      case "CCOB" -> compressedSize();
      default -> throw invalid("is neither an ELF file nor an offload bundle");
    };
  }

  private long elfSize() {
    ByteBuffer header = read(0, ELF_HEADER_BYTES);
    long tableOffset = header.getLong(SECTION_TABLE);
    ByteBuffer table = read(tableOffset, (long) header.getChar(SECTION_COUNT) * SECTION_BYTES);
    long end = Math.max(ELF_HEADER_BYTES, tableOffset + table.limit());
    for (int at = 0; at < table.limit(); at += SECTION_BYTES) {
      if (table.getInt(at + SECTION_TYPE) != SHT_NOBITS) {
        end = Math.max(end, table.getLong(at + SECTION_OFFSET) + table.getLong(at + SECTION_SIZE));
      }
    }
    return end;
  }

  /** An entry is an offset, a size, and the length of the name that follows. */
  private long bundleSize() {
    long count = read(BUNDLE_COUNT, Long.BYTES).getLong();
    if (count < 0 || count > MAX_BUNDLE_ENTRIES) {
      throw invalid("is a bundle of more than " + MAX_BUNDLE_ENTRIES + " entries");
    }
    long next = BUNDLE_COUNT + Long.BYTES;
    long end = 0;
    for (int i = 0; i < count; i++) {
      ByteBuffer entry = read(next, BUNDLE_ENTRY_BYTES);
      end = Math.max(end, entry.getLong() + entry.getLong());
      next += BUNDLE_ENTRY_BYTES + entry.getLong();
    }
    return Math.max(end, next);
  }

  private long compressedSize() {
    ByteBuffer header = read(0, COMPRESSED_HEADER_BYTES);
    return switch (header.getShort(COMPRESSED_VERSION)) {
      case 2 -> Integer.toUnsignedLong(header.getInt(COMPRESSED_SIZE));
      case 3 -> header.getLong(COMPRESSED_SIZE);
      default -> throw invalid("is a compressed bundle that does not say how long it is");
    };
  }

  private ByteBuffer read(long offset, long size) {
    if (offset < 0 || size < 0 || size > MAX_BYTES - offset) {
      throw invalid("is damaged, or larger than 1 GiB");
    }
    return connection.read(start + offset, (int) size);
  }

  private static HipError.Failure invalid(String problem) {
    return HipError.INVALID_IMAGE.because("The image " + problem + ".");
  }
}
