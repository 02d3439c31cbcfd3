package org.lanescope.corefile;

import java.lang.foreign.MemorySegment;

/** A range of memory that goes into a core. */
public record Region(long address, long size, ProcessMemory source) {
  public static Region of(long address, MemorySegment bytes) {
    return new Region(address, bytes.byteSize(), ProcessMemory.of(address, bytes));
  }
}
