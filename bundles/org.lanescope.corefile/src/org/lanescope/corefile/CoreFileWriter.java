package org.lanescope.corefile;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.lanescope.codeobject.elf.Note;
import org.lanescope.core.AtomicFile;
import org.lanescope.core.LanescopeException;

/** Writes an ELF core as the GPU runtime does, leaving holes where memory is zero. */
public final class CoreFileWriter {
  private static final int PAGE = 4096;
  private static final int BLOCK = 1 << 16;
  private static final short AMDGPU_MACHINE = 224;
  private static final int READ_WRITE = 6;

  /** The magic, 64 bits, little-endian, version 1, the HSA ABI. */
  private static final byte[] IDENTITY = {0x7f, 'E', 'L', 'F', 2, 1, 1, 64};

  private final List<Note> notes;
  private final List<Region> regions;
  private final int segments;

  private CoreFileWriter(List<Note> notes, List<Region> regions) {
    this.notes = notes;
    this.regions = regions;
    segments = regions.size() + 1;
  }

  /**
   * Replaces the file only once all is written. It is readable by its owner alone, as it holds the
   * program's data. Put the most needed regions first: they survive if a copy is cut short.
   */
  public static void write(Path file, List<Note> notes, List<Region> regions) {
    AtomicFile.write(file, new CoreFileWriter(notes, regions)::writeTo);
  }

  private void writeTo(Path file) throws IOException {
    int notesAt = Elf.HEADER_BYTES + Elf.SECTION_HEADER_BYTES + segments * Elf.PROGRAM_HEADER_BYTES;
    int noteBytes = notes.stream().mapToInt(CoreFileWriter::sizeOf).sum();
    ByteBuffer tables = ByteBuffer.allocate(notesAt + noteBytes).order(ByteOrder.LITTLE_ENDIAN);
    putHeader(tables);
    putSegment(tables, Elf.NOTE, notesAt, 0, noteBytes);
    try (RandomAccessFile out = new RandomAccessFile(file.toFile(), "rw")) {
      long end = tables.capacity();
      for (Region region : regions) {
        long offset = Math.ceilDiv(end, PAGE) * PAGE;
        putSegment(tables, Elf.LOAD, offset, region.address(), region.size());
        copy(region, out, offset);
        end = offset + region.size();
      }
      notes.forEach(note -> putNote(tables, note));
      out.seek(0);
      out.write(tables.array());
      out.setLength(end);
      out.getFD().sync();
    }
  }

  private void putHeader(ByteBuffer out) {
    boolean many = segments >= Elf.MANY_SEGMENTS;
    int table = Elf.HEADER_BYTES + Elf.SECTION_HEADER_BYTES;
    out.put(IDENTITY)
        .position(16)
        .putShort((short) Elf.TYPE_CORE)
        .putShort(AMDGPU_MACHINE)
        .putInt(1);
    out.putLong(0).putLong(table).putLong(many ? Elf.HEADER_BYTES : 0).putInt(0);
    out.putShort((short) Elf.HEADER_BYTES).putShort((short) Elf.PROGRAM_HEADER_BYTES);
    out.putShort((short) Math.min(segments, Elf.MANY_SEGMENTS));
    out.putShort((short) Elf.SECTION_HEADER_BYTES).putShort((short) (many ? 1 : 0));
    out.putInt(Elf.HEADER_BYTES + Elf.SECTION_INFO, many ? segments : 0).position(table);
  }

  private static void putSegment(ByteBuffer out, int type, long offset, long address, long size) {
    boolean load = type == Elf.LOAD;
    out.putInt(type).putInt(load ? READ_WRITE : 0).putLong(offset).putLong(address).putLong(0);
    out.putLong(size).putLong(load ? size : 0).putLong(load ? 1 : Integer.BYTES);
  }

  private static int sizeOf(Note note) {
    return 3 * Integer.BYTES + padded(note.owner().length() + 1) + padded(note.bytes().byteSize());
  }

  private static int padded(long size) {
    return Math.toIntExact(size + (-size & 3));
  }

  private static void putNote(ByteBuffer out, Note note) {
    int end = out.position() + sizeOf(note);
    byte[] owner = note.owner().getBytes(StandardCharsets.US_ASCII);
    out.putInt(owner.length + 1).putInt((int) note.bytes().byteSize()).putInt(note.type());
    out.put(Arrays.copyOf(owner, padded(owner.length + 1)))
        .put(note.bytes().toArray(JAVA_BYTE))
        .position(end);
  }

  private static void copy(Region region, RandomAccessFile out, long offset) throws IOException {
    byte[] block = new byte[(int) Math.min(BLOCK, region.size())];
    byte[] zeros = new byte[block.length];
    for (long done = 0; done < region.size(); done += BLOCK) {
      long address = region.address() + done;
      int size = (int) Math.min(BLOCK, region.size() - done);
      if (region.source().isBlank(address, size)) {
        continue;
      }
      long read = region.source().read(address, MemorySegment.ofArray(block).asSlice(0, size));
      if (read < size) {
        throw new LanescopeException(
            "Cannot write the core: the memory at 0x%x cannot be read.".formatted(address + read));
      }
      if (!Arrays.equals(block, 0, size, zeros, 0, size)) {
        out.seek(offset + done);
        out.write(block, 0, size);
      }
    }
  }
}
