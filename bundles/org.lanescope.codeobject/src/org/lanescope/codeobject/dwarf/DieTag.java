package org.lanescope.codeobject.dwarf;

/** The {@code DW_TAG_*} codes in use. */
enum DieTag {
  CLASS,
  STRUCTURE,
  UNION,
  INLINED_SUBROUTINE,
  SUBPROGRAM,
  NAMESPACE,
  OTHER;

  static DieTag of(long code) {
    return switch ((int) code) {
      case 0x02 -> CLASS;
      case 0x13 -> STRUCTURE;
      case 0x17 -> UNION;
      case 0x1d -> INLINED_SUBROUTINE;
      case 0x2e -> SUBPROGRAM;
      case 0x39 -> NAMESPACE;
      default -> OTHER;
    };
  }
}
