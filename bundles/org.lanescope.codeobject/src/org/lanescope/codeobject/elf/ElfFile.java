package org.lanescope.codeobject.elf;

import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.lanescope.codeobject.binary.ByteReader;
import org.lanescope.codeobject.binary.FormatException;

/** The tables of an ELF file. Its methods throw {@link FormatException} for a damaged one. */
public final class ElfFile {
  private static final int CLASS_64 = 2;
  private static final int LITTLE_ENDIAN = 1;
  private static final int SEGMENT_HEADER_SIZE = 56;
  private static final int SECTION_HEADER_SIZE = 64;
  private static final int SYMBOL_SIZE = 24;
  private static final int INDEX_IN_FIRST_SECTION = 0xffff;

  /** The fields of the file header that say what the file is for. */
  public record Header(int osAbi, int abiVersion, int type, int machine, long entry, int flags) {}

  private final MemorySegment image;
  private final Header header;
  private final List<Segment> segments;
  private final List<Section> sections;

  public ElfFile(MemorySegment image) {
    this.image = image;
    if (!hasMagic(image)) {
      throw new FormatException("it does not start as an ELF file does");
    }
    ByteReader in = new ByteReader("the ELF header", image).section(64);
    if (in.at(4).u8() != CLASS_64 || in.at(5).u8() != LITTLE_ENDIAN) {
      throw new FormatException("it is not a 64-bit little-endian ELF file");
    }
    header =
        new Header(
            in.at(7).u8(),
            in.at(8).u8(),
            in.at(16).u16(),
            in.at(18).u16(),
            in.at(24).u64(),
            in.at(48).i32());
    segments = readSegments(in.at(32).u64(), in.at(56).u16());
    sections = readSections(in.at(40).u64(), in.at(60).u16(), in.at(62).u16());
  }

  public static boolean hasMagic(MemorySegment bytes) {
    return ByteReader.matches(bytes, 0, "\177ELF");
  }

  public Header header() {
    return header;
  }

  public List<Segment> loadSegments() {
    return segments.stream().filter(segment -> segment.type() == Segment.LOAD).toList();
  }

  public List<Section> sections() {
    return sections;
  }

  public Optional<Section> section(String name) {
    return sections.stream().filter(section -> section.name().equals(name)).findFirst();
  }

  /** The defined, named symbols of the full and the dynamic table, each once. */
  public List<Symbol> symbols() {
    Set<Symbol> symbols = new LinkedHashSet<>();
    for (Section table : sections) {
      if (table.type() == Section.SYMBOLS || table.type() == Section.DYNAMIC_SYMBOLS) {
        symbols.addAll(readSymbols(table));
      }
    }
    return symbols.stream().filter(symbol -> symbol.defined() && !symbol.name().isEmpty()).toList();
  }

  /** The relocations that a loader applies. */
  public List<Relocation> relocations() {
    List<Relocation> relocations = new ArrayList<>();
    for (Section table : sections) {
      if (table.type() == Section.RELOCATIONS && table.isAllocated()) {
        List<Symbol> symbols = readSymbols(linkedTo(table));
        for (ByteReader in = table.reader(); in.hasRemaining(); ) {
          relocations.add(readRelocation(in, symbols));
        }
      }
    }
    return List.copyOf(relocations);
  }

  public List<Note> notes() {
    List<Note> notes = new ArrayList<>();
    for (Segment segment : segments) {
      if (segment.type() == Segment.NOTES) {
        for (ByteReader in = new ByteReader("a note", segment.bytes()); in.hasRemaining(); ) {
          notes.add(Note.read(in));
        }
      }
    }
    return notes;
  }

  /** A cursor on the loaded bytes at a virtual address. */
  public ByteReader readerAt(String subject, long address) {
    for (Segment segment : loadSegments()) {
      long offset = address - segment.address();
      if (offset >= 0 && offset < segment.bytes().byteSize()) {
        return new ByteReader(subject, segment.bytes()).skip(offset);
      }
    }
    throw new FormatException(subject + " lies outside the file");
  }

  private List<Segment> readSegments(long offset, int count) {
    ByteReader table = new ByteReader("the segment table", image).skip(offset);
    List<Segment> result = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      ByteReader in = table.section(SEGMENT_HEADER_SIZE);
      int type = in.i32();
      int flags = in.i32();
      long fileOffset = in.u64();
      long address = in.u64();
      long fileSize = in.skip(8).u64();
      long memorySize = in.u64();
      if (type == Segment.LOAD && (address < 0 || memorySize < fileSize)) {
        throw new FormatException("segment " + i + " has an impossible address or size");
      }
      result.add(
          new Segment(
              type, flags, address, memorySize, part("segment " + i, fileOffset, fileSize)));
    }
    return result;
  }

  private List<Section> readSections(long offset, int shortCount, int shortNamesIndex) {
    if (offset == 0) {
      return List.of();
    }
    ByteReader table = new ByteReader("the section table", image).skip(offset);
    // Numbers that do not fit the file header are kept in the first section's header.
    long count = shortCount != 0 ? shortCount : table.at(offset + 32).u64();
    long namesIndex =
        shortNamesIndex != INDEX_IN_FIRST_SECTION ? shortNamesIndex : table.at(offset + 40).u32();
    ByteReader namesHeader = table.at(offset + namesIndex * SECTION_HEADER_SIZE + 24);
    String subject = "the table of section names";
    ByteReader names = new ByteReader(subject, part(subject, namesHeader.u64(), namesHeader.u64()));
    List<Section> result = new ArrayList<>();
    for (long i = 0; i < count; i++) {
      result.add(readSection(table.section(SECTION_HEADER_SIZE), names));
    }
    return List.copyOf(result);
  }

  private Section readSection(ByteReader in, ByteReader names) {
    String name = names.at(in.u32()).string();
    int type = in.i32();
    long flags = in.u64();
    long address = in.u64();
    long offset = in.u64();
    long size = in.u64();
    boolean stored = type != 0 && type != Section.NO_BITS;
    MemorySegment bytes = stored ? part("section " + name, offset, size) : image.asSlice(0, 0);
    return new Section(name, type, flags, address, in.i32(), bytes);
  }

  private List<Symbol> readSymbols(Section table) {
    ByteReader names = linkedTo(table).reader();
    List<Symbol> symbols = new ArrayList<>();
    for (ByteReader in = table.reader(); in.remaining() >= SYMBOL_SIZE; ) {
      String name = names.at(in.u32()).string();
      Symbol.Kind kind =
          switch (in.u8() & 0xf) {
            case 1 -> Symbol.Kind.OBJECT;
            case 2 -> Symbol.Kind.FUNCTION;
            default -> Symbol.Kind.OTHER;
          };
      boolean defined = in.skip(1).u16() != 0;
      symbols.add(new Symbol(name, in.u64(), in.u64(), kind, defined));
    }
    return symbols;
  }

  private static Relocation readRelocation(ByteReader in, List<Symbol> symbols) {
    long address = in.u64();
    int type = in.i32();
    long index = in.u32();
    if (index != 0 && index >= symbols.size()) {
      throw new FormatException("a relocation names a symbol that does not exist");
    }
    return new Relocation(address, type, index == 0 ? null : symbols.get((int) index), in.u64());
  }

  private Section linkedTo(Section section) {
    if (section.link() < 0 || section.link() >= sections.size()) {
      throw new FormatException("section " + section.name() + " is linked to a missing section");
    }
    return sections.get(section.link());
  }

  private MemorySegment part(String subject, long offset, long size) {
    return new ByteReader(subject, image).skip(size == 0 ? 0 : offset).slice(size);
  }
}
