package org.lanescope.codeobject.elf;

import java.lang.foreign.MemorySegment;
import org.lanescope.codeobject.binary.ByteReader;

/** An ELF note. */
public record Note(String owner, int type, MemorySegment bytes) {
  /** Reads a note and its padding. */
  public static Note read(ByteReader in) {
    long ownerSize = in.u32();
    long size = in.u32();
    int type = in.i32();
    String owner = ownerSize == 0 ? "" : in.section(ownerSize).string();
    MemorySegment bytes = in.skip(-ownerSize & 3).slice(size);
    in.skip(Math.min(-size & 3, in.remaining()));
    return new Note(owner, type, bytes);
  }
}
