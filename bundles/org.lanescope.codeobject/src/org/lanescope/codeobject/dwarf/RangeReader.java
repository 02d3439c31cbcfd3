package org.lanescope.codeobject.dwarf;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.lanescope.codeobject.binary.ByteReader;
import org.lanescope.codeobject.binary.FormatException;
import org.lanescope.codeobject.dwarf.DwarfSections.Part;

/** Reads the addresses that an entry covers. */
final class RangeReader {
  private static final int END_OF_LIST = 0;
  private static final int BASE_INDEX = 1;
  private static final int START_INDEX_END_INDEX = 2;
  private static final int START_INDEX_LENGTH = 3;
  private static final int OFFSET_PAIR = 4;
  private static final int BASE_ADDRESS = 5;
  private static final int START_END = 6;
  private static final int START_LENGTH = 7;

  private final Unit unit;
  private final List<AddressRange> ranges = new ArrayList<>();

  private RangeReader(Unit unit) {
    this.unit = unit;
  }

  /** The ranges that hold code, lowest first. */
  static List<AddressRange> read(Die entry) {
    RangeReader reader = new RangeReader(entry.unit());
    entry.value(Attribute.RANGES).ifPresentOrElse(reader::readList, () -> reader.readBounds(entry));
    return reader.ranges.stream().sorted(Comparator.comparingLong(AddressRange::start)).toList();
  }

  private void readBounds(Die entry) {
    Optional<Long> low = entry.address(Attribute.LOW_PC);
    Optional<FormValue> high = entry.value(Attribute.HIGH_PC);
    if (low.isEmpty() || high.isEmpty()) {
      return;
    }
    if (high.get() instanceof FormValue.Constant(long length)) {
      addLength(low.get(), length);
    } else {
      add(low.get(), unit.address(high.get()));
    }
  }

  private void readList(FormValue value) {
    if (unit.version() == 4) {
      readPairs(unit.sections().at(Part.RANGES, value.number()), unit.baseAddress());
    } else {
      readEntries(unit.list(Part.RNGLISTS, Attribute.RNGLISTS_BASE, value), unit.baseAddress());
    }
  }

  private void readPairs(ByteReader in, long unitBase) {
    long base = unitBase;
    while (true) {
      long start = in.u64();
      long end = in.u64();
      if (start == 0 && end == 0) {
        return;
      }
      if (start == -1) {
        base = end;
      } else {
        add(base + start, base + end);
      }
    }
  }

  private void readEntries(ByteReader in, long unitBase) {
    long base = unitBase;
    for (int kind = in.u8(); kind != END_OF_LIST; kind = in.u8()) {
      switch (kind) {
        case BASE_INDEX -> base = unit.addressAt(in.uleb128());
        case BASE_ADDRESS -> base = in.u64();
        case START_INDEX_END_INDEX ->
            add(unit.addressAt(in.uleb128()), unit.addressAt(in.uleb128()));
        case START_INDEX_LENGTH -> addLength(unit.addressAt(in.uleb128()), in.uleb128());
        case OFFSET_PAIR -> add(base + in.uleb128(), base + in.uleb128());
        case START_END -> add(in.u64(), in.u64());
        case START_LENGTH -> addLength(in.u64(), in.uleb128());
        default -> throw new FormatException("a range list has an entry of an unknown kind");
      }
    }
  }

  private void addLength(long start, long length) {
    add(start, start + length);
  }

  private void add(long start, long end) {
    if (start < end && unit.sections().isCode(start)) {
      ranges.add(new AddressRange(start, end));
    }
  }
}
