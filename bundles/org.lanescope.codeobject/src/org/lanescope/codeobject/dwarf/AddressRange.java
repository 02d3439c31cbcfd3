package org.lanescope.codeobject.dwarf;

import java.util.List;

/** The addresses from {@code start} up to but not including {@code end}. */
public record AddressRange(long start, long end) {
  static boolean anyContains(List<AddressRange> ranges, long address) {
    for (AddressRange range : ranges) {
      if (range.contains(address)) {
        return true;
      }
    }
    return false;
  }

  public boolean contains(long address) {
    return address >= start && address < end;
  }
}
