package org.lanescope.isa;

/** A place that an instruction reads or writes, or a constant. */
public sealed interface Operand {
  ValueType type();

  /** How many consecutive 32-bit registers the operand spans. */
  default int registers() {
    return type().registers();
  }

  /**
   * Scalar registers from {@code index}, in one space of 128 that is the same on all architectures:
   * s0 to s105, then the constants below. On gfx9, 102 and 103 are FLAT_SCRATCH, and 104 and 105
   * are XNACK_MASK.
   */
  record Scalar(int index, ValueType type) implements Operand {
    public static final int VCC = 106;
    public static final int TTMP0 = 108;
    public static final int M0 = 124;

    /** Reads as zero and drops writes, at any width. */
    public static final int NULL = 125;

    public static final int EXEC = 126;
    public static final int COUNT = 128;
  }

  /** VGPRs from {@code index}. */
  record Vector(int index, ValueType type) implements Operand {}

  /** Accumulation registers (AGPRs) from {@code index}. */
  record Accumulator(int index, ValueType type) implements Operand {}

  /**
   * An inline constant, a literal or an immediate, as the bits that an operand of this type
   * receives. Up to 32 bits wide, the value is {@code (int) bits}.
   */
  record Constant(long bits, ValueType type) implements Operand {}

  /** A value that the hardware supplies. */
  record Special(Source source, ValueType type) implements Operand {}

  /** An optional part of an address that is left out. */
  record Off() implements Operand {
    @Override
    public ValueType type() {
      return ValueType.B32;
    }
  }

  /** The values that the hardware supplies. */
  enum Source {
    SHARED_BASE,
    SHARED_LIMIT,
    PRIVATE_BASE,
    PRIVATE_LIMIT,
    POPS_EXITING_WAVE_ID,
    VCCZ,
    EXECZ,
    SCC,
    LDS_DIRECT
  }
}
