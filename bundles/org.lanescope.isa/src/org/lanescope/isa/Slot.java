package org.lanescope.isa;

import java.util.Locale;

/**
 * An operand in a row of an opcode table. It is written as a {@link ValueType}, for a value in the
 * format's next field, as another {@link Role}, or as both: {@code sgpr:f16}. A type that depends
 * on the wave size is written for 32 and then for 64 lanes: {@code b256/b128}.
 */
record Slot(Role role, ValueType type, ValueType typeInWave64) {
  Slot(Role role, ValueType type) {
    this(role, type, type);
  }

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
    /** Bytes, with a sign. */
    OFFSET,
    WAITCNT,
    DEPCTR,
    DELAY,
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
    if (!Character.isDigit(name.charAt(name.length() - 1))) {
      return new Slot(Role.valueOf(name), ValueType.B32);
    }
    int colon = name.indexOf(':');
    Role role = colon < 0 ? Role.VALUE : Role.valueOf(name.substring(0, colon));
    String[] types = name.substring(colon + 1).split("/");
    return new Slot(role, ValueType.valueOf(types[0]), ValueType.valueOf(types[types.length - 1]));
  }
}
