package org.lanescope.codeobject.dwarf;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.lanescope.codeobject.binary.ByteReader;
import org.lanescope.codeobject.binary.FormatException;

/** A unit of {@code .debug_info}: its tree of entries, and the tables that their values index. */
final class Unit {
  private static final int MAX_DEPTH = 1000;
  private static final int COMPILE_UNIT = 1;
  private static final int PARTIAL_UNIT = 3;

  private final DwarfSections sections;
  private final long offset;
  private final Contribution contribution;
  private final Map<Long, Die> entries = new LinkedHashMap<>();

  private Unit(DwarfSections sections, long offset, Contribution contribution) {
    this.sections = sections;
    this.offset = offset;
    this.contribution = contribution;
  }

  /** Reads the unit at the cursor, and moves the cursor past it. */
  static Unit read(DwarfSections sections, ByteReader info) {
    Unit unit = new Unit(sections, info.position(), Contribution.read(info));
    unit.readEntries(Abbreviation.readTable(sections.abbreviations().at(unit.readHeader())));
    return unit;
  }

  DwarfSections sections() {
    return sections;
  }

  long offset() {
    return offset;
  }

  int version() {
    return contribution.version();
  }

  int offsetSize() {
    return contribution.offsetSize();
  }

  Die root() {
    return entries.values().iterator().next();
  }

  /** The entry at an offset of {@code .debug_info}. */
  Optional<Die> entryAt(long sectionOffset) {
    return Optional.ofNullable(entries.get(sectionOffset));
  }

  String text(FormValue value) {
    return switch (value) {
      case FormValue.Text(String text) -> text;
      case FormValue.StringOffset(long at) -> sections.strings().at(at).string();
      case FormValue.LineStringOffset(long at) -> sections.lineStrings().at(at).string();
      case FormValue.StringIndex(long index) -> {
        long slot = base(Attribute.STR_OFFSETS_BASE) + index * offsetSize();
        yield sections
            .strings()
            .at(sections.stringOffsets().at(slot).unsigned(offsetSize()))
            .string();
      }
      default -> throw new FormatException("an attribute is not the text that it should be");
    };
  }

  long address(FormValue value) {
    return switch (value) {
      case FormValue.Address(long address) -> address;
      case FormValue.AddressIndex(long index) -> addressAt(index);
      default -> throw new FormatException("an attribute is not the address that it should be");
    };
  }

  long addressAt(long index) {
    return sections.addresses().at(base(Attribute.ADDR_BASE) + index * Long.BYTES).u64();
  }

  /** Where this unit's part of an indexed section starts. */
  long base(Attribute attribute) {
    return root()
        .number(attribute)
        .orElseThrow(() -> new FormatException("a unit lacks DW_AT_" + attribute));
  }

  /** Returns the offset of the abbreviations. */
  private long readHeader() {
    ByteReader in = contribution.body();
    long abbreviations;
    int addressSize;
    if (version() == 4) {
      abbreviations = contribution.readOffset();
      addressSize = in.u8();
    } else {
      int type = in.u8();
      if (type != COMPILE_UNIT && type != PARTIAL_UNIT) {
        throw new FormatException("split DWARF and type units are not supported");
      }
      addressSize = in.u8();
      abbreviations = contribution.readOffset();
    }
    if (addressSize != Long.BYTES) {
      throw new FormatException("its addresses have " + addressSize + " bytes, not 8");
    }
    return abbreviations;
  }

  private void readEntries(Map<Long, Abbreviation> abbreviations) {
    ByteReader in = contribution.body();
    Deque<Die> open = new ArrayDeque<>();
    do {
      long start = in.position();
      long code = in.uleb128();
      if (code == 0 && !open.isEmpty()) {
        open.pop();
        continue;
      }
      Abbreviation abbreviation = abbreviations.get(code);
      if (abbreviation == null) {
        throw new FormatException("an entry has an unknown abbreviation");
      }
      Die entry = readEntry(abbreviation, open.peek());
      entries.put(start, entry);
      if (abbreviation.hasChildren()) {
        open.push(entry);
      }
      if (open.size() > MAX_DEPTH) {
        throw new FormatException("its entries nest deeper than the limit of " + MAX_DEPTH);
      }
    } while (!open.isEmpty());
  }

  private Die readEntry(Abbreviation abbreviation, @Nullable Die parent) {
    ByteReader in = contribution.body();
    Die entry = new Die(this, abbreviation, in.position(), parent);
    for (Abbreviation.Field field : abbreviation.fields()) {
      field.read(in, offsetSize());
    }
    if (parent != null) {
      parent.children().add(entry);
    }
    return entry;
  }
}
