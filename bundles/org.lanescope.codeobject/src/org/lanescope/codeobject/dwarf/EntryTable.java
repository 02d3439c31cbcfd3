package org.lanescope.codeobject.dwarf;

import java.util.Arrays;
import org.lanescope.codeobject.binary.ByteReader;
import org.lanescope.codeobject.binary.FormatException;

/**
 * Where the entries of a unit are and how they nest, in arrays, as a unit can have millions. It
 * holds the entries before any damage.
 */
final class EntryTable {
  static final int MAX_DEPTH = 1000;
  static final int NONE = -1;

  private int[] offsets = new int[256];
  private int[] parents = new int[offsets.length];

  /** For each entry, the index after its last descendant; 0 if damage came first. */
  private int[] ends = new int[offsets.length];

  private Abbreviation[] abbreviations = new Abbreviation[offsets.length];
  private int count;

  /** Reads from the unit's first entry on. */
  void read(Unit unit, ByteReader in) {
    int parent = NONE;
    int depth = 0;
    do {
      int offset = (int) (in.position() - unit.offset());
      long code = in.uleb128();
      if (code == 0 && parent != NONE) {
        ends[parent] = count;
        parent = parents[parent];
        depth--;
        continue;
      }
      Abbreviation abbreviation = unit.abbreviation(code);
      abbreviation.skipAttributes(in, unit.offsetSize());
      add(offset, parent, abbreviation);
      if (abbreviation.hasChildren()) {
        parent = count - 1;
        depth++;
      }
      if (depth > MAX_DEPTH) {
        throw new FormatException("its entries nest deeper than the limit of " + MAX_DEPTH);
      }
    } while (parent != NONE);
  }

  private void add(int offset, int parent, Abbreviation abbreviation) {
    if (count == offsets.length) {
      offsets = Arrays.copyOf(offsets, 2 * count);
      parents = Arrays.copyOf(parents, 2 * count);
      ends = Arrays.copyOf(ends, 2 * count);
      abbreviations = Arrays.copyOf(abbreviations, 2 * count);
    }
    offsets[count] = offset;
    parents[count] = parent;
    abbreviations[count] = abbreviation;
    ends[count] = abbreviation.hasChildren() ? 0 : count + 1;
    count++;
  }

  int count() {
    return count;
  }

  /** Counted from the start of the unit. */
  int offset(int index) {
    return offsets[index];
  }

  int parent(int index) {
    return parents[index];
  }

  int end(int index) {
    return isComplete(index) ? ends[index] : count;
  }

  /** Whether all the entry's descendants could be read. */
  boolean isComplete(int index) {
    return ends[index] != 0;
  }

  Abbreviation abbreviation(int index) {
    return abbreviations[index];
  }

  /** The index of the entry at an offset from the start of the unit; negative if none is there. */
  int indexOf(long offset) {
    return offset == (int) offset ? Arrays.binarySearch(offsets, 0, count, (int) offset) : NONE;
  }
}
