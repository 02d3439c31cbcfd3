package org.lanescope.codeobject.dwarf;

/** The {@code DW_AT_*} codes in use. */
enum Attribute {
  LOCATION(0x02),
  NAME(0x03),
  BYTE_SIZE(0x0b),
  BIT_OFFSET(0x0c),
  BIT_SIZE(0x0d),
  STMT_LIST(0x10),
  LOW_PC(0x11),
  HIGH_PC(0x12),
  COMP_DIR(0x1b),
  CONST_VALUE(0x1c),
  PRODUCER(0x25),
  UPPER_BOUND(0x2f),
  ABSTRACT_ORIGIN(0x31),
  ADDRESS_CLASS(0x33),
  ARTIFICIAL(0x34),
  COUNT(0x37),
  DATA_MEMBER_LOCATION(0x38),
  DECL_FILE(0x3a),
  DECL_LINE(0x3b),
  DECLARATION(0x3c),
  ENCODING(0x3e),
  EXTERNAL(0x3f),
  FRAME_BASE(0x40),
  SPECIFICATION(0x47),
  TYPE(0x49),
  VIRTUALITY(0x4c),
  ENTRY_PC(0x52),
  RANGES(0x55),
  CALL_FILE(0x58),
  CALL_LINE(0x59),
  DATA_BIT_OFFSET(0x6b),
  ENUM_CLASS(0x6d),
  LINKAGE_NAME(0x6e),
  STR_OFFSETS_BASE(0x72),
  ADDR_BASE(0x73),
  RNGLISTS_BASE(0x74),
  CALL_ALL_CALLS(0x7a),
  ALIGNMENT(0x88),
  EXPORT_SYMBOLS(0x89),
  LOCLISTS_BASE(0x8c),
  GNU_VECTOR(0x2107),
  GNU_ALL_CALL_SITES(0x2117),
  LLVM_ADDRESS_SPACE(0x3e10);

  private final int code;

  Attribute(int code) {
    this.code = code;
  }

  int code() {
    return code;
  }
}
