package org.lanescope.codeobject.dwarf;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import org.lanescope.codeobject.binary.ByteReader;
import org.lanescope.codeobject.binary.FormatException;
import org.lanescope.codeobject.dwarf.DwarfSections.Part;

/** The units and line tables of a file. Either can be read when the other is damaged. */
final class DieIndex {
  private final DwarfSections sections;
  private final NavigableMap<Long, Unit> units = new TreeMap<>();
  private final Map<Long, Unit> unitsByLineTable = new HashMap<>();
  private final NavigableMap<Long, Unit> unitsByAddress = new TreeMap<>();
  private final Map<Unit, LineTable> lineTablesByUnit = new HashMap<>();
  private final List<LineTable> lineTables = new ArrayList<>();
  private volatile @Nullable String damage;

  DieIndex(DwarfSections sections) {
    this.sections = sections;
    readEach(Part.INFO, this::addUnit);
    readEach(Part.LINE, this::addLineTable);
  }

  private void readEach(Part section, BiConsumer<Long, Contribution> reader) {
    try {
      for (ByteReader in = sections.at(section, 0); in.hasRemaining(); ) {
        long offset = in.position();
        Contribution.Frame frame = Contribution.Frame.read(in);
        try {
          reader.accept(offset, frame.open());
        } catch (FormatException e) {
          noteDamage(e);
        }
      }
    } catch (FormatException e) {
      noteDamage(e);
    }
  }

  private void addUnit(long offset, Contribution contribution) {
    Unit unit = new Unit(this, offset, contribution);
    units.put(offset, unit);
    unit.root().number(Attribute.STMT_LIST).ifPresent(lines -> unitsByLineTable.put(lines, unit));
    RangeReader.read(unit.root()).forEach(range -> unitsByAddress.put(range.start(), unit));
  }

  private void addLineTable(long offset, Contribution contribution) {
    Unit unit = unitsByLineTable.get(offset);
    String directory =
        unit == null ? "" : Lazy.orElse(() -> unit.root().text(Attribute.COMP_DIR).orElse(""), "");
    LineTable table = new LineTable(contribution, sections, directory, this::noteDamage);
    lineTables.add(table);
    if (unit != null) {
      lineTablesByUnit.put(unit, table);
    }
  }

  void noteDamage(FormatException found) {
    if (damage == null) {
      damage = found.getMessage();
    }
  }

  /** The first damage that has been met so far, as a clause. */
  Optional<String> damage() {
    return Optional.ofNullable(damage);
  }

  DwarfSections sections() {
    return sections;
  }

  Collection<Unit> units() {
    return units.values();
  }

  /** The units that may describe some addresses. After damage, their own ranges may not tell. */
  Collection<Unit> unitsIn(AddressRange range) {
    if (damage != null || range.end() < range.start()) {
      return units();
    }
    long first = Objects.requireNonNullElse(unitsByAddress.floorKey(range.start()), range.start());
    return new LinkedHashSet<>(unitsByAddress.subMap(first, range.end()).values());
  }

  List<LineTable> lineTables() {
    return lineTables;
  }

  /** The line tables that may describe some addresses. */
  List<LineTable> lineTablesIn(AddressRange range) {
    return damage != null || units.isEmpty()
        ? lineTables
        : unitsIn(range).stream().flatMap(unit -> lineTableOf(unit).stream()).toList();
  }

  Optional<LineTable> lineTableOf(Unit unit) {
    return Optional.ofNullable(lineTablesByUnit.get(unit));
  }

  Die entryAt(long offset) {
    return Optional.ofNullable(units.floorEntry(offset))
        .flatMap(unit -> unit.getValue().entryAt(offset))
        .orElseThrow(() -> new FormatException("an entry refers to one that does not exist"));
  }
}
