package org.lanescope.simulator.check;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The {@link Stamps stamps} of a region's last accesses: for each cell one write, and two reads of
 * which neither comes before the other. A cell is a dword until its page sees a smaller access.
 */
final class AccessLog {
  static final int PAGE_BITS = 12;
  static final int PAGE_BYTES = 1 << PAGE_BITS;
  private static final long[] NONE = {};

  private final @Nullable Page[] pages;
  private final int pageBytes;
  private final Budget budget;

  /** What some logs share: how much of the heap they take, and which dispatch they are for. */
  static final class Budget {
    long bytes;
    long dispatch;
  }

  /** The cells of some bytes. An array stays empty until it has a stamp. */
  final class Page {
    long[] writes = NONE;
    long[] reads = NONE;
    long[] otherReads = NONE;

    /** The size of a cell, as a power of two. */
    int cellBits = 2;

    private long dispatch = budget.dispatch;

    long[] newCells() {
      budget.bytes += (long) Long.BYTES * (pageBytes >> cellBits);
      return new long[pageBytes >> cellBits];
    }

    private void split(int smaller) {
      int factorBits = cellBits - smaller;
      cellBits = smaller;
      writes = spread(writes, factorBits);
      reads = spread(reads, factorBits);
      otherReads = spread(otherReads, factorBits);
    }

    private long[] spread(long[] cells, int factorBits) {
      long[] smaller = cells.length == 0 ? cells : newCells();
      Arrays.setAll(smaller, cell -> cells[cell >> factorBits]);
      return smaller;
    }

    private void clear() {
      dispatch = budget.dispatch;
      Arrays.fill(writes, 0);
      Arrays.fill(reads, 0);
      Arrays.fill(otherReads, 0);
    }
  }

  AccessLog(long size, Budget budget) {
    this.budget = budget;
    pages = new Page[(int) Math.ceilDiv(size, PAGE_BYTES)];
    pageBytes = (int) Math.min(PAGE_BYTES, Math.ceilDiv(size, Integer.BYTES) * Integer.BYTES);
  }

  /** The page with this number, whose cells have at most {@code 1 << cellBits} bytes. */
  Page page(int number, int cellBits) {
    Page page = pages[number];
    if (page == null) {
      page = new Page();
      pages[number] = page;
    } else if (page.dispatch != budget.dispatch) {
      page.clear();
    }
    if (page.cellBits > cellBits) {
      page.split(cellBits);
    }
    return page;
  }
}
