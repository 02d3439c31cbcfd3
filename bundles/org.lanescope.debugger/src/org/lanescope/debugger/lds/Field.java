package org.lanescope.debugger.lds;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/**
 * Something that the compiler gives room in LDS: a variable, or a piece of one.
 *
 * @param typeAlignment that of its type alone, to which the size of a whole block is rounded
 */
record Field(String symbol, long size, long alignment, long typeAlignment) {
  private static final int WIDEST_ACCESS = 16;
  private static final Comparator<Field> ORDER =
      Comparator.comparingLong(Field::alignment)
          .thenComparingLong(Field::size)
          .reversed()
          .thenComparing(Field::symbol);

  /** The compiler aligns everything for the widest access that its size allows. */
  Field {
    long widest = Math.min(WIDEST_ACCESS, Long.highestOneBit(Math.max(1, 2 * size - 1)));
    alignment = Math.max(alignment, Math.max(widest, typeAlignment));
  }

  /**
   * Lays out a block of fields as LLVM does: of those that need the least padding, the most aligned
   * comes next, then the largest, then the first by symbol.
   *
   * @param from where the block before it ends
   * @return where this block ends
   */
  static long pack(List<Field> fields, long from, Map<Field, Long> offsets) {
    List<Field> left = new ArrayList<>(fields);
    left.sort(ORDER);
    long start = left.isEmpty() ? from : alignUp(from, left.getFirst().alignment());
    long size = 0;
    while (!left.isEmpty()) {
      Field next = left.getFirst();
      for (Field field : left) {
        next = alignUp(size, field.alignment()) < alignUp(size, next.alignment()) ? field : next;
      }
      left.remove(next);
      size = alignUp(size, next.alignment());
      offsets.put(next, start + size);
      size += next.size();
    }
    return start + alignUp(size, fields.stream().mapToLong(Field::typeAlignment).max().orElse(1));
  }

  static long alignUp(long value, long alignment) {
    return Math.ceilDiv(value, alignment) * alignment;
  }
}
