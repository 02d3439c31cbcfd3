package org.lanescope.codeobject.dwarf;

/** The {@code DW_AT_*} codes in use. */
enum Attribute {
  NAME(0x03),
  STMT_LIST(0x10),
  LOW_PC(0x11),
  HIGH_PC(0x12),
  COMP_DIR(0x1b),
  ABSTRACT_ORIGIN(0x31),
  SPECIFICATION(0x47),
  ENTRY_PC(0x52),
  RANGES(0x55),
  CALL_FILE(0x58),
  CALL_LINE(0x59),
  LINKAGE_NAME(0x6e),
  STR_OFFSETS_BASE(0x72),
  ADDR_BASE(0x73),
  RNGLISTS_BASE(0x74);

  private final int code;

  Attribute(int code) {
    this.code = code;
  }

  int code() {
    return code;
  }
}
