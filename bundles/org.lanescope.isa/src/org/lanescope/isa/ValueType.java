package org.lanescope.isa;

/**
 * What an operand holds. It decides how many registers it spans and what a constant means. A lane
 * mask is {@link #B32} or {@link #B64}, by the wave size.
 */
public enum ValueType {
  B16(16),
  F16(16),
  /** The high half of a single-precision number. */
  BF16(16),
  /** Two 16-bit integers. */
  PK_B16(32),
  /** Two half-precision numbers. */
  PK_F16(32),
  PK_BF16(32),
  B32(32),
  F32(32),
  /** 64 bits, of which a literal gives the low half, extended with zeros. */
  B64(64),
  /** 64 bits, of which a literal gives the low half, extended with its sign. */
  I64(64),
  /** A double, of which a literal gives the high half. */
  F64(64),
  /** Two single-precision numbers. A constant is the first of them. */
  PK_F32(64),
  B96(96),
  B128(128),
  B160(160),
  B256(256),
  B512(512),
  B1024(1024);

  private final int bits;

  ValueType(int bits) {
    this.bits = bits;
  }

  public int bits() {
    return bits;
  }

  /** How many consecutive 32-bit registers hold a value of this type. */
  public int registers() {
    return (bits + 31) / 32;
  }

  public boolean isFloat() {
    return switch (this) {
      case F16, BF16, F32, F64, PK_F16, PK_BF16, PK_F32 -> true;
      default -> false;
    };
  }
}
