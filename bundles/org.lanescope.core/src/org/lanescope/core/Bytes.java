package org.lanescope.core;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** Little-endian data of which any byte may be unknown, for a reason. It never changes. */
public final class Bytes {
  private final byte[] data;
  private final List<Gap> gaps;

  private record Gap(int start, int end, String reason) {}

  private Bytes(byte[] data, List<Gap> gaps) {
    this.data = data;
    this.gaps = gaps;
  }

  /** Takes over the array. */
  public static Bytes of(byte[] data) {
    return new Bytes(data, List.of());
  }

  /** A number, cut or extended with zeros to a length. */
  public static Bytes of(long value, int length) {
    byte[] data = new byte[length];
    for (int i = 0; i < Math.min(length, Long.BYTES); i++) {
      data[i] = (byte) (value >>> (Byte.SIZE * i));
    }
    return of(data);
  }

  /** What was read, and after it as many unknown bytes as are missing from the length. */
  public static Bytes of(MemoryBlock block, int length) {
    int read = block.bytes().length;
    return read >= length
        ? of(block.bytes())
        : new Bytes(
            Arrays.copyOf(block.bytes(), length),
            List.of(new Gap(read, length, String.valueOf(block.shortfall()))));
  }

  public static Bytes unknown(int length, String reason) {
    return new Bytes(
        new byte[length], length == 0 ? List.of() : List.of(new Gap(0, length, reason)));
  }

  public static Bytes join(List<Bytes> parts) {
    if (parts.size() == 1) {
      return parts.getFirst();
    }
    byte[] data = new byte[parts.stream().mapToInt(Bytes::length).sum()];
    List<Gap> gaps = new ArrayList<>();
    int at = 0;
    for (Bytes part : parts) {
      System.arraycopy(part.data, 0, data, at, part.length());
      for (Gap gap : part.gaps) {
        gaps.add(new Gap(gap.start + at, gap.end + at, gap.reason));
      }
      at += part.length();
    }
    return new Bytes(data, gaps);
  }

  public int length() {
    return data.length;
  }

  /** The bytes from an offset on; those outside this data are unknown. */
  public Bytes slice(long from, int length) {
    if (from == 0 && length == data.length) {
      return this;
    }
    if (from < 0 || from >= data.length) {
      return unknown(length, "it lies outside the value");
    }
    int start = (int) from;
    int inside = Math.min(length, data.length - start);
    if (inside < length) {
      return join(List.of(slice(start, inside), slice(data.length, length - inside)));
    }
    byte[] part = Arrays.copyOfRange(data, start, start + length);
    return gaps.isEmpty() ? of(part) : new Bytes(part, gapsIn(start, start + length));
  }

  private List<Gap> gapsIn(int start, int end) {
    return gaps.stream()
        .filter(gap -> Math.max(gap.start, start) < Math.min(gap.end, end))
        .map(
            gap ->
                new Gap(
                    Math.max(gap.start, start) - start, Math.min(gap.end, end) - start, gap.reason))
        .toList();
  }

  /** Whether every byte is known. */
  public boolean isKnown() {
    return gaps.isEmpty();
  }

  /** Why the first unknown byte is unknown. */
  public Optional<String> reason() {
    return gaps.isEmpty() ? Optional.empty() : Optional.of(gaps.getFirst().reason);
  }

  /** A copy of all the bytes, if all are known. */
  public Reading<byte[]> whole() {
    return gaps.isEmpty() ? Reading.of(data.clone()) : Reading.unavailable(gaps.getFirst().reason);
  }

  /** The first eight bytes, or fewer extended with zeros, if all are known. */
  public Reading<Long> unsigned() {
    if (!gaps.isEmpty()) {
      return Reading.unavailable(gaps.getFirst().reason);
    }
    long value = 0;
    for (int i = Math.min(data.length, Long.BYTES) - 1; i >= 0; i--) {
      value = value << Byte.SIZE | Byte.toUnsignedLong(data[i]);
    }
    return Reading.of(value);
  }
}
