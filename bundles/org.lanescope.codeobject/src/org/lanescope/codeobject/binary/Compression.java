package org.lanescope.codeobject.binary;

import com.github.luben.zstd.ZstdInputStreamNoFinalizer;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.zip.InflaterInputStream;

/** The methods with which offload bundles and ELF sections are compressed. */
public enum Compression {
  ZLIB,
  ZSTD;

  private static final long MAX_PIECE_BYTES = 1L << 30;
  private static final long MAX_STREAM_BYTES = 16L << 30;

  /** Unpacks only as far as needed to return {@code size} bytes from {@code offset}. */
  public MemorySegment unpack(String subject, MemorySegment packed, long offset, long size) {
    if (size < 0 || size > MAX_PIECE_BYTES) {
      throw new FormatException(subject + " unpacks to more than the limit of 1 GiB");
    }
    if (offset < 0 || offset > MAX_STREAM_BYTES) {
      throw new FormatException(subject + " lies past the limit of 16 GiB of unpacked data");
    }
    try (InputStream plain = open(new SegmentStream(packed))) {
      plain.skipNBytes(offset);
      byte[] bytes = plain.readNBytes((int) size);
      if (bytes.length < size) {
        throw new FormatException(subject + " is cut short");
      }
      return MemorySegment.ofArray(bytes).asReadOnly();
    } catch (EOFException e) {
      throw new FormatException(subject + " is cut short");
    } catch (IOException e) {
      throw new FormatException(subject + " cannot be unpacked (" + e.getMessage() + ")");
    }
  }

  private InputStream open(InputStream packed) throws IOException {
    return switch (this) {
      case ZLIB -> new InflaterInputStream(packed);
      // Clang compresses bundles with a long window, to match code between architectures.
      case ZSTD -> new ZstdInputStreamNoFinalizer(packed).setLongMax(30);
    };
  }

  private static final class SegmentStream extends InputStream {
    private final ByteReader reader;

    SegmentStream(MemorySegment bytes) {
      reader = new ByteReader("the compressed data", bytes);
    }

    @Override
    public int read() {
      return reader.hasRemaining() ? reader.u8() : -1;
    }

    @Override
    public int read(byte[] target, int offset, int length) {
      if (!reader.hasRemaining()) {
        return -1;
      }
      int count = (int) Math.min(length, reader.remaining());
      MemorySegment.copy(reader.slice(count), ValueLayout.JAVA_BYTE, 0, target, offset, count);
      return count;
    }
  }
}
