package org.lanescope.codeobject.dwarf;

import java.lang.foreign.MemorySegment;
import java.util.OptionalLong;
import org.lanescope.codeobject.binary.ByteReader;
import org.lanescope.codeobject.binary.FormatException;
import org.lanescope.codeobject.dwarf.DwarfSections.Part;
import org.lanescope.codeobject.location.Expression;

/** Picks the expression that holds at an address, from a location list if there is one. */
final class LocationReader {
  private static final int END_OF_LIST = 0;
  private static final int BASE_INDEX = 1;
  private static final int START_INDEX_END_INDEX = 2;
  private static final int START_INDEX_LENGTH = 3;
  private static final int OFFSET_PAIR = 4;
  private static final int DEFAULT = 5;
  private static final int BASE_ADDRESS = 6;
  private static final int START_END = 7;
  private static final int START_LENGTH = 8;

  private final Unit unit;
  private final long address;

  private LocationReader(Unit unit, long address) {
    this.unit = unit;
    this.address = address;
  }

  static Placement read(Die entry, Attribute attribute, long address) {
    try {
      return entry
          .value(attribute)
          .map(new LocationReader(entry.unit(), address)::read)
          .orElse(Placement.NOWHERE);
    } catch (FormatException e) {
      return Placement.fixed(Expression.damaged(e));
    }
  }

  private Placement read(FormValue value) {
    if (value instanceof FormValue.Block(MemorySegment bytes)) {
      return Placement.fixed(Expression.ofVariable(bytes, unit));
    }
    return unit.version() == 4
        ? searchPairs(unit.sections().at(Part.LOC, value.number()))
        : searchEntries(unit.list(Part.LOCLISTS, Attribute.LOCLISTS_BASE, value));
  }

  private Placement searchPairs(ByteReader in) {
    long base = unit.baseAddress();
    while (true) {
      long start = in.u64();
      long end = in.u64();
      if (start == 0 && end == 0) {
        return Placement.NOWHERE;
      }
      if (start == -1) {
        base = end;
        continue;
      }
      MemorySegment expression = in.slice(in.u16());
      if (new AddressRange(base + start, base + end).contains(address)) {
        return since(base + start, expression);
      }
    }
  }

  private Placement searchEntries(ByteReader in) {
    long base = unit.baseAddress();
    Placement otherwise = Placement.NOWHERE;
    for (int kind = in.u8(); kind != END_OF_LIST; kind = in.u8()) {
      switch (kind) {
        case BASE_INDEX -> base = unit.addressAt(in.uleb128());
        case BASE_ADDRESS -> base = in.u64();
        case DEFAULT -> otherwise = since(address, in.slice(in.uleb128()));
        default -> {
          AddressRange range = readRange(kind, in, base);
          MemorySegment expression = in.slice(in.uleb128());
          if (range.contains(address)) {
            return since(range.start(), expression);
          }
        }
      }
    }
    return otherwise;
  }

  private AddressRange readRange(int kind, ByteReader in, long base) {
    return switch (kind) {
      case START_INDEX_END_INDEX ->
          new AddressRange(unit.addressAt(in.uleb128()), unit.addressAt(in.uleb128()));
      case START_INDEX_LENGTH -> withLength(unit.addressAt(in.uleb128()), in.uleb128());
      case OFFSET_PAIR -> new AddressRange(base + in.uleb128(), base + in.uleb128());
      case START_END -> new AddressRange(in.u64(), in.u64());
      case START_LENGTH -> withLength(in.u64(), in.uleb128());
      default -> throw new FormatException("its list has an entry of an unknown kind");
    };
  }

  private static AddressRange withLength(long start, long length) {
    return new AddressRange(start, start + length);
  }

  private Placement since(long start, MemorySegment expression) {
    return new Placement(Expression.ofVariable(expression, unit), OptionalLong.of(start));
  }
}
