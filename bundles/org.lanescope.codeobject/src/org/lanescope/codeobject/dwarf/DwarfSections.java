package org.lanescope.codeobject.dwarf;

import java.lang.foreign.MemorySegment;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.lanescope.codeobject.binary.ByteReader;
import org.lanescope.codeobject.binary.FormatException;
import org.lanescope.codeobject.elf.ElfFile;
import org.lanescope.codeobject.elf.Section;

/** The debug sections of a file, each unpacked when it is first read. A missing one is empty. */
final class DwarfSections {
  private final Map<Part, Lazy<ByteReader>> parts = new EnumMap<>(Part.class);
  private final List<Section> code;

  /** Each is named as its section is, after {@code .debug_}. */
  enum Part {
    INFO,
    ABBREV,
    STR,
    STR_OFFSETS,
    ADDR,
    LINE,
    LINE_STR,
    RANGES,
    RNGLISTS,
    LOC,
    LOCLISTS
  }

  DwarfSections(ElfFile elf) {
    for (Part part : Part.values()) {
      parts.put(
          part, new Lazy<>(() -> read(elf, ".debug_" + part.name().toLowerCase(Locale.ROOT))));
    }
    code = elf.sections().stream().filter(Section::isExecutable).toList();
  }

  /** A new cursor. */
  ByteReader at(Part part, long offset) {
    return Objects.requireNonNull(parts.get(part)).get().at(offset);
  }

  /** The text of a value that needs no unit. */
  String text(FormValue value) {
    return switch (value) {
      case FormValue.Text(String text) -> text;
      case FormValue.StringOffset(long offset) -> at(Part.STR, offset).string();
      case FormValue.LineStringOffset(long offset) -> at(Part.LINE_STR, offset).string();
      default -> throw new FormatException("an attribute is not the text that it should be");
    };
  }

  /** The linker leaves the debug information of discarded functions, at addresses without code. */
  boolean isCode(long address) {
    for (Section section : code) {
      if (section.contains(address)) {
        return true;
      }
    }
    return false;
  }

  private static ByteReader read(ElfFile elf, String name) {
    return elf.section(name)
        .map(Section::reader)
        .orElseGet(() -> new ByteReader("section " + name, MemorySegment.NULL));
  }
}
