package org.lanescope.codeobject.dwarf;

import java.lang.foreign.MemorySegment;
import java.util.List;
import org.lanescope.codeobject.binary.ByteReader;
import org.lanescope.codeobject.elf.ElfFile;
import org.lanescope.codeobject.elf.Section;

/**
 * The debug sections of a file, unpacked; a missing one is empty. The cursors are shared, so they
 * are only ever read through {@link ByteReader#at}.
 */
record DwarfSections(
    ByteReader info,
    ByteReader abbreviations,
    ByteReader strings,
    ByteReader stringOffsets,
    ByteReader addresses,
    ByteReader lines,
    ByteReader lineStrings,
    ByteReader ranges,
    ByteReader rangeLists,
    List<Section> code) {

  static DwarfSections of(ElfFile elf) {
    return new DwarfSections(
        section(elf, ".debug_info"),
        section(elf, ".debug_abbrev"),
        section(elf, ".debug_str"),
        section(elf, ".debug_str_offsets"),
        section(elf, ".debug_addr"),
        section(elf, ".debug_line"),
        section(elf, ".debug_line_str"),
        section(elf, ".debug_ranges"),
        section(elf, ".debug_rnglists"),
        elf.sections().stream().filter(Section::isExecutable).toList());
  }

  /** The linker leaves the debug information of discarded functions, at addresses without code. */
  boolean isCode(long address) {
    return code.stream().anyMatch(section -> section.contains(address));
  }

  private static ByteReader section(ElfFile elf, String name) {
    return elf.section(name)
        .map(Section::reader)
        .orElseGet(() -> new ByteReader("section " + name, MemorySegment.NULL));
  }
}
