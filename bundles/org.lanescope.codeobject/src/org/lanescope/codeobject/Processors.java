package org.lanescope.codeobject;

import java.util.List;
import org.lanescope.codeobject.elf.ElfFile;
import org.lanescope.core.Architecture;

/** The processor numbers in the flags of an AMDGPU ELF header. */
final class Processors {
  static final int AMDGPU_MACHINE = 224;

  private static final int FIRST_NUMBER = 0x20;
  private static final String UNASSIGNED = "-";

  /** Eight numbers to a row, from {@link #FIRST_NUMBER}. */
  private static final List<String> NAMES =
      List.of(
          """
          600 601 700 701 702 703 704 -
          801 802 803 810 900 902 904 906
          908 909 90c 1010 1011 1012 1030 1031
          1032 1033 602 705 805 1035 1034 90a
          940 1100 1013 1150 1103 1036 1101 1102
          1200 1250 1151 941 942 - 1201 950
          - 9-generic 10-1-generic 10-3-generic 11-generic 1152 - -
          1153 12-generic 1251 - - - - 9-4-generic
          """
              .split("\\s+"));

  private Processors() {}

  static Architecture architecture(ElfFile.Header header) {
    int number = header.flags() & 0xff;
    int index = number - FIRST_NUMBER;
    boolean known = index >= 0 && index < NAMES.size() && !NAMES.get(index).equals(UNASSIGNED);
    return new Architecture(known ? "gfx" + NAMES.get(index) : "unknown-0x%02x".formatted(number));
  }
}
