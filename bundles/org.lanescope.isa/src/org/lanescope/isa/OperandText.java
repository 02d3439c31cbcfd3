package org.lanescope.isa;

import java.util.Locale;
import org.lanescope.isa.Draft.Written;
import org.lanescope.isa.Operand.Scalar;

/** Spells one operand, with the modifiers that wrap it. */
final class OperandText {
  private OperandText() {}

  static String of(Draft draft, Written written) {
    String text = bare(draft, written);
    if (written.source() == Draft.NO_SOURCE
        || written.source() == Draft.DESTINATION
        || ModifierText.listsNegation(draft.opcode)) {
      return text;
    }
    int bit = 1 << written.source();
    boolean negated = (draft.get(Modifier.NEG) & bit) != 0;
    if ((draft.get(Modifier.SEXT) & bit) != 0) {
      return "sext(" + text + ")";
    }
    if ((draft.get(Modifier.ABS) & bit) != 0) {
      return (negated ? "-|" : "|") + text + "|";
    }
    if (negated) {
      // A minus before a number would read as another constant.
      boolean number = written.operand() instanceof Operand.Constant && !text.startsWith("lit(");
      return number ? "neg(" + text + ")" : "-" + text;
    }
    return text;
  }

  private static String bare(Draft draft, Written written) {
    return switch (written.operand()) {
      case Scalar scalar -> scalar(draft.set, scalar);
      case Operand.Vector vector ->
          range("v", vector.index(), vector.registers()) + half(draft, written);
      case Operand.Accumulator register -> range("a", register.index(), register.registers());
      case Operand.Special special -> "src_" + special.source().name().toLowerCase(Locale.ROOT);
      case Operand.Constant _ -> constant(draft, written.slot(), written.code());
      case Operand.Off _ -> "off";
    };
  }

  private static String half(Draft draft, Written written) {
    if (!draft.namesHalves(written.operand().type())) {
      return "";
    }
    return (draft.get(Modifier.OP_SEL) >> written.source() & 1) == 0 ? ".l" : ".h";
  }

  private static String scalar(InstructionSet set, Scalar scalar) {
    int index = scalar.index();
    if (index < OperandCodes.sgprCount(set)) {
      return range("s", index, scalar.registers());
    }
    if (index >= Scalar.TTMP0 && index < Scalar.M0) {
      return range("ttmp", index - Scalar.TTMP0, scalar.registers());
    }
    String half = scalar.registers() > 1 ? "" : index % 2 == 0 ? "_lo" : "_hi";
    return switch (index & ~1) {
      case Scalar.M0 -> index == Scalar.M0 ? "m0" : "null";
      case Scalar.VCC -> "vcc" + half;
      case Scalar.EXEC -> "exec" + half;
      case OperandCodes.FLAT_SCRATCH -> "flat_scratch" + half;
      default -> "xnack_mask" + half;
    };
  }

  private static String range(String file, int first, int count) {
    return count == 1 ? file + first : file + "[" + first + ":" + (first + count - 1) + "]";
  }

  private static String constant(Draft draft, Slot slot, int code) {
    ValueType type = spelledType(draft.opcode, slot.type());
    if (slot.role().isImmediate()) {
      return ImmediateText.of(draft.set, slot.role(), code);
    }
    if (slot.role() == Slot.Role.LITERAL) {
      return draft.format.encoding() == Encoding.SOPK
          ? shortest(draft.extension(), type, draft.extension())
          : ImmediateText.hex(draft.extension());
    }
    if (code == OperandCodes.LITERAL) {
      return literal(draft.extension(), type);
    }
    if (type == ValueType.B16 && InlineConstants.isFloat(code)) {
      return ImmediateText.hex((int) InlineConstants.bits(code, type));
    }
    return InlineConstants.text(code, draft.opcode.constantType(type));
  }

  /** For a few operations, LLVM spells a half as an integer, or an integer as a half. */
  private static ValueType spelledType(Opcode opcode, ValueType type) {
    if (type != ValueType.F16) {
      return type == ValueType.B16 && opcode.operation().equals("v_ldexp_f16")
          ? ValueType.F16
          : type;
    }
    if (opcode.home() == Encoding.SOP1) {
      return ValueType.B32;
    }
    return opcode.home() == Encoding.SOPC || opcode.takesMask() ? ValueType.B16 : ValueType.F16;
  }

  /** A literal that an inline constant could stand for is marked, so that it assembles the same. */
  private static String literal(int literal, ValueType type) {
    if (type == ValueType.F64) {
      return shortest((long) literal << Integer.SIZE, type, literal);
    }
    int code =
        switch (type) {
          case B64, I64 -> InlineConstants.codeOf(Integer.toUnsignedLong(literal), type);
          case F16, BF16 -> InlineConstants.codeOf((short) literal, type);
          case B16, PK_F32 -> InlineConstants.codeOf(literal, ValueType.B32);
          default -> InlineConstants.codeOf(literal, type);
        };
    if (code != InlineConstants.NONE) {
      return "lit(" + ImmediateText.hex(literal) + ")";
    }
    return ImmediateText.hex(type.bits() == Short.SIZE ? literal & 0xffff : literal);
  }

  private static String shortest(long value, ValueType type, int literal) {
    int code = InlineConstants.codeOf(value, type);
    return code == InlineConstants.NONE
        ? ImmediateText.hex(literal)
        : InlineConstants.text(code, type);
  }
}
