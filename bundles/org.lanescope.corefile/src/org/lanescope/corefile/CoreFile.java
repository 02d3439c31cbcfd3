package org.lanescope.corefile;

import java.lang.foreign.MemorySegment;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import org.lanescope.codeobject.CodeObjectFile;
import org.lanescope.codeobject.binary.ByteReader;
import org.lanescope.codeobject.binary.FormatException;
import org.lanescope.codeobject.elf.ElfFile;
import org.lanescope.codeobject.elf.Note;
import org.lanescope.core.LanescopeException;

/**
 * An ELF core of the GPU runtime, of the kernel or of GDB. Opening it maps it and reads only its
 * tables. A size limit may have cut off data that the tables still list.
 */
public final class CoreFile {
  private static final int MAX_SEGMENTS = 1 << 20;
  private static final int LITTLE_ENDIAN_64 = 0x0102;

  private record Load(long address, long size, MemorySegment stored) {}

  private final Path path;
  private final MemorySegment image;
  private final NavigableMap<Long, Load> loads = new TreeMap<>(Long::compareUnsigned);
  private final List<Note> notes = new ArrayList<>();
  private long fullSize;

  private CoreFile(Path path) {
    this.path = path;
    image = CodeObjectFile.map(path);
  }

  /**
   * Opens a core.
   *
   * @throws LanescopeException if the file is unreadable, no core, or has damaged tables
   */
  public static CoreFile open(Path path) {
    CoreFile file = new CoreFile(path);
    try {
      file.readTables();
    } catch (FormatException e) {
      throw new LanescopeException(
          "%s is damaged or cut short: %s. Copy it again, or dump the core again with \"ulimit -c unlimited\"."
              .formatted(path, e.getMessage()),
          e);
    }
    return file;
  }

  private void readTables() {
    if (!ElfFile.hasMagic(image)) {
      throw notACore(
          image.byteSize() == 0
              ? "it is empty"
              : "it is not an ELF file; unpack it if it is compressed");
    }
    ByteReader file = new ByteReader("the ELF header", image);
    if (file.at(4).u16() != LITTLE_ENDIAN_64) {
      throw notACore("it is not a 64-bit little-endian ELF file");
    }
    if (file.at(16).u16() != Elf.TYPE_CORE) {
      throw notACore("it is a program or a library");
    }
    long count = file.at(56).u16();
    if (count == Elf.MANY_SEGMENTS) {
      count = file.at(file.at(40).u64()).skip(Elf.SECTION_INFO).u32();
    }
    if (count > MAX_SEGMENTS) {
      throw new FormatException(
          "it has %d segments, over the limit of %d".formatted(count, MAX_SEGMENTS));
    }
    ByteReader table = new ByteReader("the segment table", image).skip(file.at(32).u64());
    for (int i = 0; i < count; i++) {
      readSegment(table.section(Elf.PROGRAM_HEADER_BYTES));
    }
  }

  private LanescopeException notACore(String reason) {
    return new LanescopeException("%s is not a core file: %s.".formatted(path, reason));
  }

  /** What lies between a segment's sizes in the file and in memory was not dumped. */
  private void readSegment(ByteReader header) {
    int type = header.i32();
    long offset = header.skip(4).u64();
    long address = header.u64();
    long size = header.skip(8).u64();
    if (offset < 0 || size < 0 || offset + size < 0) {
      throw new FormatException("a segment has an impossible place or size");
    }
    if (size == 0) {
      return;
    }
    fullSize = Math.max(fullSize, offset + size);
    long start = Math.min(offset, image.byteSize());
    MemorySegment stored = image.asSlice(start, Math.min(size, image.byteSize() - start));
    if (type == Elf.LOAD) {
      loads.put(address, new Load(address, size, stored));
    } else if (type == Elf.NOTE) {
      readNotes(stored, stored.byteSize() < size);
    }
  }

  private void readNotes(MemorySegment stored, boolean cut) {
    try {
      for (ByteReader in = new ByteReader("a note", stored); in.hasRemaining(); ) {
        notes.add(Note.read(in));
      }
    } catch (FormatException e) {
      // The notes before the cut may be all that is needed.
      if (!cut) {
        throw e;
      }
    }
  }

  public Path path() {
    return path;
  }

  public Optional<MemorySegment> note(String owner, int type) {
    return notes.stream()
        .filter(note -> note.owner().equals(owner) && note.type() == type)
        .findFirst()
        .map(Note::bytes);
  }

  /** A sentence that says so, if the file is shorter than its tables say. */
  public Optional<String> cut() {
    return fullSize <= image.byteSize()
        ? Optional.empty()
        : Optional.of(
            "%s is cut short: it has %d of its %d bytes. A size limit or a full disk does that; run the program with \"ulimit -c unlimited\"."
                .formatted(path, image.byteSize(), fullSize));
  }

  /** The stored bytes from an address to the end of their segment. */
  Optional<MemorySegment> from(long address) {
    return loadAt(address)
        .filter(load -> address - load.address < load.stored.byteSize())
        .map(load -> load.stored.asSlice(address - load.address));
  }

  /** Whether the tables list the address, whether or not its byte is there. */
  boolean lists(long address) {
    return loadAt(address).isPresent();
  }

  private Optional<Load> loadAt(long address) {
    return Optional.ofNullable(loads.floorEntry(address))
        .map(Map.Entry::getValue)
        .filter(load -> Long.compareUnsigned(address - load.address, load.size) < 0);
  }
}
