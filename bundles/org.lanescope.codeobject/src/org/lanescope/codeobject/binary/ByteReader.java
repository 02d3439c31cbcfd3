package org.lanescope.codeobject.binary;

import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;

/** A little-endian cursor that throws {@link FormatException} instead of reading past its end. */
public final class ByteReader {
  private static final ValueLayout.OfShort SHORT =
      ValueLayout.JAVA_SHORT_UNALIGNED.withOrder(ByteOrder.LITTLE_ENDIAN);
  private static final ValueLayout.OfInt INT =
      ValueLayout.JAVA_INT_UNALIGNED.withOrder(ByteOrder.LITTLE_ENDIAN);
  private static final ValueLayout.OfLong LONG =
      ValueLayout.JAVA_LONG_UNALIGNED.withOrder(ByteOrder.LITTLE_ENDIAN);
  private static final int MAX_STRING_BYTES = 1 << 20;

  private final String subject;
  private final MemorySegment bytes;
  private long position;

  /** Reads from the start. The subject, such as "the symbol table", appears in messages. */
  public ByteReader(String subject, MemorySegment bytes) {
    this.subject = subject;
    this.bytes = bytes;
  }

  /** Whether the ASCII text lies at this offset. */
  public static boolean matches(MemorySegment bytes, long offset, String text) {
    if (bytes.byteSize() - offset < text.length()) {
      return false;
    }
    for (int i = 0; i < text.length(); i++) {
      if (bytes.get(ValueLayout.JAVA_BYTE, offset + i) != text.charAt(i)) {
        return false;
      }
    }
    return true;
  }

  /** Another cursor on the same bytes. */
  public ByteReader at(long offset) {
    return new ByteReader(subject, bytes).skip(offset);
  }

  /** Another cursor at this position, which ends after {@code size} bytes; this one skips them. */
  public ByteReader section(long size) {
    long start = claim(size);
    return new ByteReader(subject, bytes.asSlice(0, position)).skip(start);
  }

  public long position() {
    return position;
  }

  public long remaining() {
    return bytes.byteSize() - position;
  }

  public boolean hasRemaining() {
    return remaining() > 0;
  }

  public ByteReader skip(long count) {
    claim(count);
    return this;
  }

  public MemorySegment slice(long size) {
    return bytes.asSlice(claim(size), size);
  }

  public int u8() {
    return Byte.toUnsignedInt(bytes.get(ValueLayout.JAVA_BYTE, claim(1)));
  }

  public int u16() {
    return Short.toUnsignedInt(bytes.get(SHORT, claim(2)));
  }

  public int i32() {
    return bytes.get(INT, claim(4));
  }

  public long u32() {
    return Integer.toUnsignedLong(i32());
  }

  public long u64() {
    return bytes.get(LONG, claim(8));
  }

  /** An unsigned number of up to eight bytes. */
  public long unsigned(int size) {
    long value = 0;
    for (int i = 0; i < size; i++) {
      value |= (long) u8() << (Byte.SIZE * i);
    }
    return value;
  }

  public long uleb128() {
    return leb128(false);
  }

  public long sleb128() {
    return leb128(true);
  }

  /** UTF-8 text that ends with a zero byte. */
  public String string() {
    long start = position;
    while (u8() != 0) {
      if (position - start > MAX_STRING_BYTES) {
        throw new FormatException(subject + " has a name longer than the limit of 1 MiB");
      }
    }
    byte[] text = new byte[(int) (position - start - 1)];
    MemorySegment.copy(bytes, ValueLayout.JAVA_BYTE, start, text, 0, text.length);
    return new String(text, StandardCharsets.UTF_8);
  }

  private long leb128(boolean signed) {
    long value = 0;
    int shift = 0;
    int group;
    do {
      group = u8();
      if (shift < Long.SIZE) {
        value |= (long) (group & 0x7f) << shift;
        shift += 7;
      }
    } while (group >= 0x80);
    boolean negative = signed && (group & 0x40) != 0;
    return negative && shift < Long.SIZE ? value | (-1L << shift) : value;
  }

  private long claim(long count) {
    if (count < 0 || count > remaining()) {
      throw new FormatException(subject + " is cut short");
    }
    position += count;
    return position - count;
  }
}
