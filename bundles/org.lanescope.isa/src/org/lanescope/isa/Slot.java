package org.lanescope.isa;

import java.util.Locale;

/**
 * An operand in a row of an opcode table. It is written as a {@link ValueType}, for a value in the
 * format's next field, or as another {@link Role}.
 */
record Slot(Role role, ValueType type) {
  /** Where an operand is encoded, and how it is spelled. */
  enum Role {
    VALUE,
    /** A lane mask: VCC in the 32-bit forms, any scalar in VOP3. */
    MASK,
    /** VCC, unwritten. */
    VCC,
    /** EXEC, unwritten. */
    EXEC,
    /** The destination once more, unwritten. */
    TIED,
    /** The dword after the instruction. */
    LITERAL,
    /** 32 bits that are the same for all lanes. */
    SGPR,
    VGPR,
    AGPR,
    /** The vector address of a DS operation. */
    ADDRESS,

    // The rest are immediates.
    SIMM,
    UIMM,
    NUMBER,
    /** A number that is left out when 0. */
    OPTIONAL,
    BRANCH,
    WAITCNT,
    DEPCTR,
    MESSAGE,
    HWREG,
    GPR_IDX,
    VERSION;

    boolean isImmediate() {
      return compareTo(SIMM) >= 0;
    }
  }

  static Slot parse(String word) {
    String name = word.toUpperCase(Locale.ROOT);
    return Character.isDigit(name.charAt(name.length() - 1))
        ? new Slot(Role.VALUE, ValueType.valueOf(name))
        : new Slot(Role.valueOf(name), ValueType.B32);
  }
}
