package org.lanescope.simulator.check;

import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * Which bytes of a region hold a defined value, as a bit for each. Of the others, it also knows
 * which hold the result of arithmetic on an undefined one. Offsets are inside the region.
 */
final class WrittenBytes {
  private static final int PAGE_BITS = 18;
  private static final int PAGE_BYTES = 1 << PAGE_BITS;
  private static final int WORD_BITS = 6;

  /** Stands for each page that the host has written as a whole. */
  private static final long[] ALL_DEFINED =
      LongStream.generate(() -> -1).limit(PAGE_BYTES / Long.SIZE).toArray();

  private final long size;
  private final long[] @Nullable [] defined;
  private final long[] @Nullable [] computed;
  private long undefinedBytes;

  WrittenBytes(long size) {
    this.size = size;
    undefinedBytes = size;
    defined = new long[(int) Math.ceilDiv(size, PAGE_BYTES)][];
    computed = new long[defined.length][];
  }

  boolean isComplete() {
    return undefinedBytes == 0;
  }

  /** Marks the bytes from {@code from} up to {@code to} as defined. */
  void mark(long from, long to) {
    for (long at = from; at < to; ) {
      int index = (int) (at >> PAGE_BITS);
      long end = Math.min(to, (long) (index + 1) << PAGE_BITS);
      if (end - at == PAGE_BYTES && defined[index] == null) {
        defined[index] = ALL_DEFINED;
        undefinedBytes -= PAGE_BYTES;
      } else if (defined[index] != ALL_DEFINED) {
        markInPage(at, end);
      }
      at = end;
    }
  }

  private void markInPage(long from, long to) {
    for (long at = from; at < to; at = nextWord(at)) {
      long[] page = page(defined, at);
      long fresh = bits(at, to) & ~page[wordOf(at)];
      page[wordOf(at)] |= fresh;
      undefinedBytes -= Long.bitCount(fresh);
    }
  }

  /** Marks them as undefined. */
  void spoil(long from, long to, boolean byArithmetic) {
    for (long at = from; at < to; at = nextWord(at)) {
      long[] page = page(defined, at);
      long bits = bits(at, to);
      undefinedBytes += Long.bitCount(bits & page[wordOf(at)]);
      page[wordOf(at)] &= ~bits;
      long[] results = page(computed, at);
      results[wordOf(at)] = results[wordOf(at)] & ~bits | (byArithmetic ? bits : 0);
    }
  }

  boolean areAllDefined(long from, long to) {
    for (long at = from; at < to; at = nextWord(at)) {
      if ((bits(at, to) & ~word(defined, at)) != 0) {
        return false;
      }
    }
    return true;
  }

  boolean isAnyDefined(long from, long to) {
    for (long at = from; at < to; at = nextWord(at)) {
      if ((bits(at, to) & word(defined, at)) != 0) {
        return true;
      }
    }
    return false;
  }

  /** For an undefined byte. */
  boolean isComputed(long offset) {
    return (word(computed, offset) >>> offset & 1) != 0;
  }

  private static long word(long[] @Nullable [] pages, long offset) {
    long[] page = pages[(int) (offset >> PAGE_BITS)];
    return page == null ? 0 : page[wordOf(offset)];
  }

  private long[] page(long[] @Nullable [] pages, long offset) {
    int index = (int) (offset >> PAGE_BITS);
    long[] page = pages[index];
    if (page == null) {
      page = new long[Math.ceilDiv((int) Math.min(size, PAGE_BYTES), Long.SIZE)];
      pages[index] = page;
    } else if (page == ALL_DEFINED) {
      page = page.clone();
      pages[index] = page;
    }
    return page;
  }

  private static int wordOf(long offset) {
    return (int) (offset & PAGE_BYTES - 1) >> WORD_BITS;
  }

  private static long nextWord(long offset) {
    return (offset | Long.SIZE - 1) + 1;
  }

  /** The bits, in the word of {@code from}, of the bytes up to {@code to}. */
  private static long bits(long from, long to) {
    return -1L << from & (to >= nextWord(from) ? -1L : (1L << to) - 1);
  }
}
