package org.lanescope.codeobject.dwarf;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The rows for one stretch of code, packed, as a large program has millions. */
final class LineSequence {
  private static final int STATEMENT = 1;
  private static final int PROLOGUE_END = 2;
  private static final int FLAG_BITS = 2;
  private static final int FIELDS = 3;

  private final FileTable files;
  private final BitSet usedFiles = new BitSet();

  /** One more than there are rows, once the sequence has ended. */
  private long[] starts = new long[8];

  /** For each row its file, its line, and its column above its flags. */
  private int[] fields = new int[starts.length * FIELDS];

  private int count;

  LineSequence(FileTable files) {
    this.files = files;
  }

  /** Of the rows at one address the last describes the code, and inherits a prologue's end. */
  void add(long address, long file, int line, int column, boolean statement, boolean prologueEnd) {
    files.file(file);
    int flags = (statement ? STATEMENT : 0) | (prologueEnd ? PROLOGUE_END : 0);
    while (count > 0 && starts[count - 1] >= address) {
      flags |= fields[--count * FIELDS + 2] & PROLOGUE_END;
    }
    if (count + 1 == starts.length) {
      starts = Arrays.copyOf(starts, 2 * starts.length);
      fields = Arrays.copyOf(fields, starts.length * FIELDS);
    }
    starts[count] = address;
    fields[count * FIELDS] = (int) file;
    fields[count * FIELDS + 1] = line;
    fields[count++ * FIELDS + 2] = column << FLAG_BITS | flags;
  }

  /** Returns whether there are any rows. */
  boolean end(long address) {
    while (count > 0 && starts[count - 1] >= address) {
      count--;
    }
    starts[count] = address;
    for (int row = 0; row < count; row++) {
      usedFiles.set(fields[row * FIELDS]);
    }
    return count > 0;
  }

  long start() {
    return starts[0];
  }

  /** The numbers of the files that have rows here. */
  BitSet usedFiles() {
    return usedFiles;
  }

  Optional<LineRow> rowAt(long address) {
    int row = firstFrom(address + 1) - 1;
    return row >= 0 && address < starts[count] ? Optional.of(row(row)) : Optional.empty();
  }

  Stream<LineRow> rowsIn(AddressRange range) {
    return IntStream.range(firstFrom(range.start()), firstFrom(range.end())).mapToObj(this::row);
  }

  Stream<LineRow> rowsOf(BitSet wanted) {
    return IntStream.range(0, wanted.intersects(usedFiles) ? count : 0)
        .filter(row -> wanted.get(fields[row * FIELDS]))
        .mapToObj(this::row);
  }

  private int firstFrom(long address) {
    int found = Arrays.binarySearch(starts, 0, count, address);
    return found < 0 ? -found - 1 : found;
  }

  private LineRow row(int row) {
    int packed = fields[row * FIELDS + 2];
    return new LineRow(
        starts[row],
        starts[row + 1],
        files.file(fields[row * FIELDS]).path(),
        fields[row * FIELDS + 1],
        packed >>> FLAG_BITS,
        (packed & STATEMENT) != 0,
        (packed & PROLOGUE_END) != 0);
  }
}
