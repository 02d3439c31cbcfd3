package org.lanescope.isa;

import org.lanescope.isa.Operand.Scalar;
import org.lanescope.isa.Operand.Source;

/** Turns the codes in operand fields into operands. */
final class OperandCodes {
  static final int LITERAL = 255;
  static final int FIRST_VGPR = 256;
  static final int FLAT_SCRATCH = 102;

  private static final int VGPRS = 256;

  private OperandCodes() {}

  /** Any source: a scalar register, a constant, a special value or a VGPR. */
  static Operand source(Draft draft, int code, ValueType type) {
    if (code >= FIRST_VGPR) {
      return vector(code - FIRST_VGPR, type, false);
    }
    if (code < Scalar.COUNT) {
      return scalar(draft, code, type);
    }
    if (code == LITERAL) {
      return literal(draft, type);
    }
    if (InlineConstants.isInteger(code) || InlineConstants.isFloat(code)) {
      return new Operand.Constant(
          InlineConstants.bits(code, draft.opcode.constantType(type)), type);
    }
    Source special = special(code);
    IllegalEncoding.unless(type.registers() <= (special == Source.LDS_DIRECT ? 1 : 2));
    return new Operand.Special(special, type);
  }

  static Operand vector(int index, ValueType type, boolean accumulator) {
    IllegalEncoding.unless(index + type.registers() <= VGPRS);
    return accumulator ? new Operand.Accumulator(index, type) : new Operand.Vector(index, type);
  }

  /** The hardware ignores the low bits of a misaligned range of SGPRs or trap registers. */
  static Operand scalar(Draft draft, int encoded, ValueType type) {
    IllegalEncoding.unless(encoded < Scalar.COUNT);
    int code = scalarIndex(draft.set, encoded);
    int count = type.registers();
    if (count == 1 || code == Scalar.NULL) {
      return new Scalar(code, type);
    }
    int aligned = code & -(count == 2 ? 2 : 4);
    if (code < sgprCount(draft.set)) {
      IllegalEncoding.unless(aligned + count <= Scalar.VCC);
      return new Scalar(aligned, type);
    }
    if (code >= Scalar.TTMP0 && code < Scalar.M0) {
      IllegalEncoding.unless(aligned + count <= Scalar.M0);
      return new Scalar(aligned, type);
    }
    IllegalEncoding.unless(count == 2 && code == aligned && code != Scalar.M0);
    return new Scalar(code, type);
  }

  /** The number of a scalar register in {@link Scalar}'s space. */
  static int scalarIndex(InstructionSet set, int code) {
    return (code & ~1) == Scalar.M0 && set.has(Feature.NULL_BEFORE_M0) ? code ^ 1 : code;
  }

  static int sgprCount(InstructionSet set) {
    return set.has(Feature.FLAT_SCRATCH_REGISTERS) ? FLAT_SCRATCH : Scalar.VCC;
  }

  static Operand literal(Draft draft, ValueType type) {
    int literal = draft.extension();
    long bits =
        switch (type) {
          case F64 -> (long) literal << Integer.SIZE;
          case I64 -> literal;
          default -> Integer.toUnsignedLong(literal);
        };
    return new Operand.Constant(bits, type);
  }

  private static Source special(int code) {
    return switch (code) {
      case 235 -> Source.SHARED_BASE;
      case 236 -> Source.SHARED_LIMIT;
      case 237 -> Source.PRIVATE_BASE;
      case 238 -> Source.PRIVATE_LIMIT;
      case 239 -> Source.POPS_EXITING_WAVE_ID;
      case 251 -> Source.VCCZ;
      case 252 -> Source.EXECZ;
      case 253 -> Source.SCC;
      case 254 -> Source.LDS_DIRECT;
      default -> throw new IllegalEncoding();
    };
  }
}
