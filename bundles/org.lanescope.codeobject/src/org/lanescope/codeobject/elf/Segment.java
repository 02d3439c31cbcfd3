package org.lanescope.codeobject.elf;

import java.lang.foreign.MemorySegment;

/** An ELF segment. In memory, its bytes are followed by zeros up to {@code memorySize}. */
public record Segment(int type, int flags, long address, long memorySize, MemorySegment bytes) {
  static final int LOAD = 1;
  static final int NOTES = 4;

  public boolean isExecutable() {
    return (flags & 1) != 0;
  }

  public boolean isWritable() {
    return (flags & 2) != 0;
  }
}
