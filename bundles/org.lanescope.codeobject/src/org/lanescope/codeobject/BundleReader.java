package org.lanescope.codeobject;

import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.lanescope.codeobject.binary.ByteReader;
import org.lanescope.codeobject.binary.Compression;
import org.lanescope.codeobject.binary.FormatException;
import org.lanescope.core.LanescopeException;

/** Reads clang's offload bundles, plain and compressed. */
final class BundleReader {
  private static final String PLAIN_MAGIC = "__CLANG_OFFLOAD_BUNDLE__";
  private static final String COMPRESSED_MAGIC = "CCOB";
  private static final String SUBJECT = "an offload bundle";
  private static final int MAX_ENTRIES = 256;
  private static final int MAX_TABLE_BYTES = 32 * 1024;

  /** A bundle and the bytes that it takes in the file. */
  record Stored(OffloadBundle bundle, long size) {}

  private record Row(String id, long offset, long size) {
    boolean isDeviceCode() {
      return size > 0 && !id.startsWith("host-");
    }

    /** An id is a kind, a triple of three or four parts, and the target. */
    String targetId() {
      int processor = id.indexOf("-gfx");
      return id.substring((processor >= 0 ? processor : id.lastIndexOf('-')) + 1);
    }
  }

  private BundleReader() {}

  static boolean hasMagic(MemorySegment bytes) {
    return ByteReader.matches(bytes, 0, PLAIN_MAGIC)
        || ByteReader.matches(bytes, 0, COMPRESSED_MAGIC);
  }

  /** Reads bundles that follow each other, with zeros in between. */
  static List<OffloadBundle> readAll(String origin, MemorySegment bytes) {
    List<OffloadBundle> bundles = new ArrayList<>();
    long offset = 0;
    while (offset < bytes.byteSize()) {
      if (bytes.get(ValueLayout.JAVA_BYTE, offset) == 0) {
        offset++;
      } else {
        Stored stored = read(origin, bytes.asSlice(offset));
        bundles.add(stored.bundle());
        offset += stored.size();
      }
    }
    return List.copyOf(bundles);
  }

  static Stored read(String origin, MemorySegment bytes) {
    return ByteReader.matches(bytes, 0, COMPRESSED_MAGIC)
        ? readCompressed(origin, bytes)
        : readPlain(origin, bytes);
  }

  private static Stored readPlain(String origin, MemorySegment bytes) {
    ByteReader in = new ByteReader(SUBJECT, bytes);
    List<Row> rows = readTable(bytes, in, bytes.byteSize());
    long end =
        rows.stream().mapToLong(row -> row.offset() + row.size()).reduce(in.position(), Math::max);
    return new Stored(bundle(origin, rows, row -> bytes.asSlice(row.offset(), row.size())), end);
  }

  private static Stored readCompressed(String origin, MemorySegment bytes) {
    ByteReader in = new ByteReader(SUBJECT, bytes).skip(COMPRESSED_MAGIC.length());
    int version = in.u16();
    if (version < 1 || version > 3) {
      throw new LanescopeException(
          ("%s holds a compressed bundle of version %d; versions 1 to 3 are supported."
                  + " Build it with --no-offload-compress.")
              .formatted(origin, version));
    }
    Compression compression =
        switch (in.u16()) {
          case 0 -> Compression.ZLIB;
          case 1 -> Compression.ZSTD;
          default -> throw new FormatException(SUBJECT + " is compressed by an unknown method");
        };
    int sizeWidth = version == 3 ? Long.BYTES : Integer.BYTES;
    long storedSize = version == 1 ? distanceToNextVersion1(bytes) : in.unsigned(sizeWidth);
    long plainSize = in.unsigned(sizeWidth);
    in.skip(Long.BYTES); // A hash of the whole, which could only be checked by unpacking it all.
    MemorySegment packed = in.slice(storedSize - in.position());

    MemorySegment table =
        compression.unpack(SUBJECT, packed, 0, Math.min(plainSize, MAX_TABLE_BYTES));
    List<Row> rows = readTable(table, new ByteReader(SUBJECT, table), plainSize);
    return new Stored(
        bundle(
            origin,
            rows,
            row -> compression.unpack("the GPU code", packed, row.offset(), row.size())),
        storedSize);
  }

  /** Version 1 does not record its size, so it reaches to the next header or the end. */
  private static long distanceToNextVersion1(MemorySegment bytes) {
    long offset = 1;
    while (offset < bytes.byteSize()
        && !ByteReader.matches(bytes, offset, COMPRESSED_MAGIC + "\1\0")) {
      offset++;
    }
    return offset;
  }

  private static List<Row> readTable(MemorySegment bytes, ByteReader in, long plainSize) {
    if (!ByteReader.matches(bytes, 0, PLAIN_MAGIC)) {
      throw new FormatException(SUBJECT + " does not start with its signature");
    }
    long count = in.skip(PLAIN_MAGIC.length()).u64();
    if (count < 0 || count > MAX_ENTRIES) {
      throw new FormatException(
          SUBJECT + " has more than the limit of " + MAX_ENTRIES + " entries");
    }
    List<Row> rows = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      long offset = in.u64();
      long size = in.u64();
      long idSize = in.u64();
      if (offset < 0 || size < 0 || size > plainSize - offset || idSize > MAX_TABLE_BYTES) {
        throw new FormatException(SUBJECT + " is cut short");
      }
      byte[] id = in.slice(idSize).toArray(ValueLayout.JAVA_BYTE);
      rows.add(new Row(new String(id, StandardCharsets.UTF_8), offset, size));
    }
    return rows;
  }

  private static OffloadBundle bundle(
      String origin, List<Row> rows, Function<Row, MemorySegment> image) {
    return new OffloadBundle(
        rows.stream()
            .filter(Row::isDeviceCode)
            .map(row -> new OffloadBundle.Entry(origin, row.targetId(), () -> image.apply(row)))
            .toList());
  }
}
