package org.lanescope.codeobject.elf;

import java.lang.foreign.MemorySegment;

/** An ELF note. */
public record Note(String owner, int type, MemorySegment bytes) {}
