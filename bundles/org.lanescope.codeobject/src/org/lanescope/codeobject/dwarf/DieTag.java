package org.lanescope.codeobject.dwarf;

import java.util.Arrays;
import java.util.Map;
import java.util.stream.Collectors;

/** The {@code DW_TAG_*} codes in use. */
enum DieTag {
  ARRAY(0x01),
  CLASS(0x02),
  ENUMERATION(0x04),
  PARAMETER(0x05),
  BLOCK(0x0b),
  MEMBER(0x0d),
  POINTER(0x0f),
  REFERENCE(0x10),
  STRUCTURE(0x13),
  SUBROUTINE_TYPE(0x15),
  TYPEDEF(0x16),
  UNION(0x17),
  INHERITANCE(0x1c),
  INLINED_SUBROUTINE(0x1d),
  MEMBER_POINTER(0x1f),
  SUBRANGE(0x21),
  BASE_TYPE(0x24),
  CONST(0x26),
  ENUMERATOR(0x28),
  SUBPROGRAM(0x2e),
  TEMPLATE_TYPE(0x2f),
  TEMPLATE_VALUE(0x30),
  VARIABLE(0x34),
  VOLATILE(0x35),
  RESTRICT(0x37),
  NAMESPACE(0x39),
  RVALUE_REFERENCE(0x42),
  TEMPLATE_ALIAS(0x43),
  ATOMIC(0x47),
  PARAMETER_PACK(0x4108),
  OTHER(-1);

  private static final Map<Long, DieTag> BY_CODE =
      Arrays.stream(values()).collect(Collectors.toMap(tag -> tag.code, tag -> tag));

  private final long code;

  DieTag(long code) {
    this.code = code;
  }

  static DieTag of(long code) {
    return BY_CODE.getOrDefault(code, OTHER);
  }

  boolean isStruct() {
    return this == CLASS || this == STRUCTURE || this == UNION;
  }

  /** Whether source can refer to it as a type by its name. */
  boolean namesType() {
    return isStruct()
        || this == ENUMERATION
        || this == TYPEDEF
        || this == TEMPLATE_ALIAS
        || this == BASE_TYPE;
  }

  boolean isFunction() {
    return this == SUBPROGRAM || this == INLINED_SUBROUTINE;
  }
}
