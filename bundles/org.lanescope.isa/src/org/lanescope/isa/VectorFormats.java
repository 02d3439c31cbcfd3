package org.lanescope.isa;

import java.util.List;
import org.lanescope.isa.Operand.Scalar;
import org.lanescope.isa.Slot.Role;

/** Decodes the operands of the vector ALU, in all its formats. */
final class VectorFormats {
  /** For a lane mask that has no field, and so is VCC. */
  private static final int IMPLIED = Scalar.VCC;

  private static final int SDWA = 249;
  private static final int DPP = 250;
  private static final int DPP8 = 233;
  private static final int DPP8_FETCH_INACTIVE = 234;

  private VectorFormats() {}

  /** VOP1, VOP2 and VOPC, whose first source may announce a second dword. */
  static void decodeShort(Draft draft) {
    int code = draft.field(Field.SRC0);
    int src0 = code;
    int src1 = OperandCodes.FIRST_VGPR + draft.field(Field.SRC1);
    int mask = IMPLIED;
    Opcode opcode = draft.opcode;
    if (code == SDWA && opcode.is(Trait.SDWA)) {
      VectorModifiers.readSdwa(draft);
      src0 = draft.bits(39, 32) + (draft.bit(55) == 0 ? OperandCodes.FIRST_VGPR : 0);
      src1 -= draft.bit(63) * OperandCodes.FIRST_VGPR;
      mask = opcode.home() == Encoding.VOPC && draft.bit(47) != 0 ? draft.bits(46, 40) : IMPLIED;
      IllegalEncoding.unless(src0 != OperandCodes.LITERAL && src1 != OperandCodes.LITERAL);
    } else if (code == DPP && opcode.is(Trait.DPP)) {
      VectorModifiers.readDpp(draft);
      src0 = OperandCodes.FIRST_VGPR + draft.bits(39, 32);
    } else if (isDpp8(draft, code)) {
      VectorModifiers.readDpp8(draft, code == DPP8_FETCH_INACTIVE);
      src0 = OperandCodes.FIRST_VGPR + draft.bits(39, 32);
    } else if (opcode.is(Trait.E64) && opcode.hasOperands()) {
      draft.setSuffix("_e32");
    }
    IllegalEncoding.unless(opcode.hasOperands() || draft.field(Field.DST) == 0);
    operands(draft, mask, new int[] {src0, src1, IMPLIED});
  }

  private static boolean isDpp8(Draft draft, int code) {
    return (code == DPP8 || code == DPP8_FETCH_INACTIVE)
        && draft.opcode.is(Trait.DPP)
        && draft.set.has(Feature.ROW_DPP);
  }

  /** VOP3 and VOP3P. */
  static void decodeLong(Draft draft) {
    Opcode opcode = draft.opcode;
    if (draft.format.encoding() == Encoding.VOP3P) {
      VectorModifiers.readVop3p(draft);
    } else {
      VectorModifiers.readVop3(draft);
    }
    if (opcode.home() != draft.format.encoding() && opcode.hasOperands()) {
      draft.setSuffix("_e64");
    }
    int[] codes = {draft.field(Field.SRC0), draft.field(Field.SRC1), draft.field(Field.SRC2)};
    for (int i = 0; i < encodedSources(opcode); i++) {
      IllegalEncoding.unless(
          codes[i] != OperandCodes.LITERAL || draft.set.has(Feature.VOP3_LITERAL));
    }
    IllegalEncoding.unless(
        opcode.hasOperands() || (draft.field(Field.DST) | draft.bits(58, 32)) == 0);
    operands(draft, draft.field(opcode.home() == Encoding.VOPC ? Field.DST : Field.SDST), codes);
  }

  /** How many sources have a field in VOP3. */
  static int encodedSources(Opcode opcode) {
    int count = 0;
    for (Slot slot : opcode.sources()) {
      if (slot.role() != Role.TIED && slot.role() != Role.VCC && slot.role() != Role.LITERAL) {
        count++;
      }
    }
    return count;
  }

  private static void operands(Draft draft, int maskCode, int[] codes) {
    for (Slot slot : draft.opcode.destinations()) {
      draft.destinations.add(destination(draft, slot, maskCode));
    }
    List<Slot> slots = draft.opcode.sources();
    int next = 0;
    for (int i = 0; i < slots.size(); i++) {
      Slot slot = slots.get(i);
      draft.sources.add(
          switch (slot.role()) {
            case TIED -> draft.destinations.getFirst();
            case VCC -> new Scalar(Scalar.VCC, draft.maskType);
            case LITERAL ->
                draft.write(
                    OperandCodes.literal(draft, draft.destinations.getFirst().type()),
                    slot,
                    OperandCodes.LITERAL,
                    Draft.NO_SOURCE);
            default -> source(draft, slot, codes[next++], i);
          });
    }
  }

  private static Operand destination(Draft draft, Slot slot, int maskCode) {
    int code = draft.field(Field.DST);
    return switch (slot.role()) {
      case EXEC -> new Scalar(Scalar.EXEC, draft.maskType);
      case MASK -> draft.write(OperandCodes.scalar(draft, maskCode, draft.maskType));
      case SGPR -> draft.write(OperandCodes.scalar(draft, code, slot.type()));
      default -> {
        boolean accumulator = slot.role() == Role.AGPR || isMatrixAccumulator(draft, 2);
        yield draft.write(OperandCodes.vector(code, slot.type(), accumulator));
      }
    };
  }

  private static Operand source(Draft draft, Slot slot, int code, int index) {
    Role role = slot.role();
    boolean perLane = code >= OperandCodes.FIRST_VGPR;
    IllegalEncoding.unless(perLane ? role != Role.SGPR : role != Role.VGPR && role != Role.AGPR);
    Slot written = role == Role.MASK ? new Slot(role, draft.maskType) : slot;
    ValueType type = written.type();
    if (draft.opcode.is(Trait.MIX) && (draft.get(Modifier.OP_SEL_HI) >> index & 1) == 0) {
      type = ValueType.F32;
    }
    Operand operand =
        perLane && (role == Role.AGPR || isMatrixAccumulator(draft, index))
            ? OperandCodes.vector(code - OperandCodes.FIRST_VGPR, type, true)
            : OperandCodes.source(draft, code, type);
    return draft.write(operand, written, code, index);
  }

  /** Whether a source of an MFMA is in AGPRs. The destination is where the third source is. */
  private static boolean isMatrixAccumulator(Draft draft, int source) {
    return draft.opcode.is(Trait.MFMA) && draft.bit(source == 2 ? 15 : 59 + source) != 0;
  }
}
