package org.lanescope.codeobject.dwarf;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.lanescope.codeobject.binary.ByteReader;
import org.lanescope.codeobject.binary.FormatException;
import org.lanescope.codeobject.dwarf.DwarfSections.Part;
import org.lanescope.codeobject.location.Expression;
import org.lanescope.codeobject.location.NumberType;

/** A unit of {@code .debug_info}: its tree of entries, and the tables that their values index. */
final class Unit implements Expression.Tables {
  private static final int COMPILE_UNIT = 1;
  private static final int PARTIAL_UNIT = 3;
  private static final Pattern CLANG = Pattern.compile("clang version (\\d{1,4})");

  private final DieIndex index;
  private final long offset;
  private final Contribution contribution;
  private final Map<Long, Abbreviation> abbreviations;
  private final long rootOffset;
  private final Die root;
  private final Lazy<EntryTable> entries = new Lazy<>(this::readEntries);
  private final Lazy<Long> stringBase = new Lazy<>(() -> base(Attribute.STR_OFFSETS_BASE));
  private final Lazy<Long> addressBase = new Lazy<>(() -> base(Attribute.ADDR_BASE));

  /** Reads the header and the abbreviations, but no entry beyond the first. */
  Unit(DieIndex index, long offset, Contribution contribution) {
    this.index = index;
    this.offset = offset;
    this.contribution = contribution;
    abbreviations =
        Abbreviation.readTable(
            index.sections().at(Part.ABBREV, readHeader(contribution)), contribution.offsetSize());
    rootOffset = contribution.body().position();
    root = new Die(this, 0, abbreviation(contribution.body().at(rootOffset).uleb128()), rootOffset);
  }

  DieIndex index() {
    return index;
  }

  DwarfSections sections() {
    return index.sections();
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
    return root;
  }

  /** The major version of the clang that wrote the unit, or 0. */
  int clangVersion() {
    Matcher version = CLANG.matcher(root.text(Attribute.PRODUCER).orElse(""));
    return version.find() ? Integer.parseInt(version.group(1)) : 0;
  }

  EntryTable entries() {
    return entries.get();
  }

  Die entry(int number) {
    return new Die(this, number, entries().abbreviation(number), offset + entries().offset(number));
  }

  /** The entry at an offset of {@code .debug_info}. */
  Optional<Die> entryAt(long sectionOffset) {
    int number = entries().indexOf(sectionOffset - offset);
    return number < 0 ? Optional.empty() : Optional.of(entry(number));
  }

  /** The entries of some layouts, at any depth. */
  List<Die> find(Predicate<Abbreviation> wanted) {
    EntryTable table = entries();
    List<Die> found = new ArrayList<>();
    for (int number = 0; number < table.count(); number++) {
      if (wanted.test(table.abbreviation(number))) {
        found.add(entry(number));
      }
    }
    return found;
  }

  Abbreviation abbreviation(long code) {
    Abbreviation abbreviation = abbreviations.get(code);
    if (abbreviation == null) {
      throw new FormatException("an entry has an unknown abbreviation");
    }
    return abbreviation;
  }

  ByteReader at(long sectionOffset) {
    return contribution.body().at(sectionOffset);
  }

  String text(FormValue value) {
    if (value instanceof FormValue.StringIndex(long number)) {
      ByteReader slot = sections().at(Part.STR_OFFSETS, stringBase.get() + number * offsetSize());
      return sections().at(Part.STR, slot.unsigned(offsetSize())).string();
    }
    return sections().text(value);
  }

  long address(FormValue value) {
    return switch (value) {
      case FormValue.Address(long address) -> address;
      case FormValue.AddressIndex(long number) -> addressAt(number);
      default -> throw new FormatException("an attribute is not the address that it should be");
    };
  }

  @Override
  public long addressAt(long number) {
    return sections().at(Part.ADDR, addressBase.get() + number * Long.BYTES).u64();
  }

  @Override
  public NumberType baseType(long unitOffset) {
    return BaseTypes.numberType(index.entryAt(offset + unitOffset));
  }

  /** What the offsets in range lists and location lists count from, unless they say otherwise. */
  long baseAddress() {
    return root.address(Attribute.LOW_PC).orElse(0L);
  }

  /** A cursor at a range list or location list of DWARF 5. */
  ByteReader list(Part section, Attribute base, FormValue value) {
    if (value instanceof FormValue.ListIndex(long number)) {
      long table = base(base);
      ByteReader slot = sections().at(section, table + number * offsetSize());
      return sections().at(section, table + slot.unsigned(offsetSize()));
    }
    return sections().at(section, value.number());
  }

  /** Where this unit's part of an indexed section starts. */
  private long base(Attribute attribute) {
    return root.number(attribute)
        .orElseThrow(() -> new FormatException("a unit lacks DW_AT_" + attribute));
  }

  /** Returns the offset of the abbreviations. */
  private static long readHeader(Contribution contribution) {
    ByteReader in = contribution.body();
    long abbreviations;
    int addressSize;
    if (contribution.version() == 4) {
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
    if (in.remaining() > Integer.MAX_VALUE / 2) {
      throw new FormatException("a unit is larger than the limit of 1 GiB");
    }
    return abbreviations;
  }

  private EntryTable readEntries() {
    EntryTable table = new EntryTable();
    try {
      table.read(this, at(rootOffset));
    } catch (FormatException e) {
      index.noteDamage(e);
    }
    return table;
  }
}
