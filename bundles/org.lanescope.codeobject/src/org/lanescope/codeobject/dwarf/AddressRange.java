package org.lanescope.codeobject.dwarf;

/** The addresses from {@code start} up to but not including {@code end}. */
public record AddressRange(long start, long end) {
  public boolean contains(long address) {
    return address >= start && address < end;
  }
}
