package org.lanescope.codeobject.dwarf;

import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import org.lanescope.codeobject.binary.ByteReader;
import org.lanescope.codeobject.binary.FormatException;

/** All units of a file, so that references between entries can be followed. */
final class DieIndex {
  private final NavigableMap<Long, Unit> units = new TreeMap<>();

  DieIndex(DwarfSections sections) {
    for (ByteReader info = sections.info().at(0); info.hasRemaining(); ) {
      Unit unit = Unit.read(sections, info);
      units.put(unit.offset(), unit);
    }
  }

  List<Die> roots() {
    return units.values().stream().map(Unit::root).toList();
  }

  /** The entry that an attribute refers to, if the attribute is there. */
  Optional<Die> follow(Die entry, Attribute attribute) {
    return entry.value(attribute).map(value -> entryAt(sectionOffset(entry.unit(), value)));
  }

  private Die entryAt(long offset) {
    return Optional.ofNullable(units.floorEntry(offset))
        .flatMap(unit -> unit.getValue().entryAt(offset))
        .orElseThrow(() -> new FormatException("an entry refers to one that does not exist"));
  }

  private static long sectionOffset(Unit unit, FormValue value) {
    return switch (value) {
      case FormValue.UnitReference(long offset) -> unit.offset() + offset;
      case FormValue.SectionReference(long offset) -> offset;
      default -> throw new FormatException("an attribute is not the reference that it should be");
    };
  }
}
