package org.lanescope.isa;

import java.util.List;
import org.lanescope.isa.Operand.Scalar;
import org.lanescope.isa.Slot.Role;

/** Decodes the operands of the vector ALU, in all its formats. */
final class VectorFormats {
  /** For a lane mask that has no field, and so is VCC. */
  private static final int IMPLIED = Scalar.VCC;

  private static final int HIGH_HALF = 0x80;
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
    } else if (announcesDpp(draft, code)) {
      src0 = readDpp(draft, code);
      draft.setSuffix(opcode.hasOperands() && opcode.home() != Encoding.VOPC ? "_dpp" : "");
    } else if (opcode.is(Trait.E64) && opcode.hasOperands()) {
      draft.setSuffix("_e32");
    }
    IllegalEncoding.unless(opcode.hasOperands() || draft.field(Field.DST) == 0);
    operands(draft, draft.field(Field.DST), mask, new int[] {src0, src1, IMPLIED});
  }

  private static boolean announcesDpp(Draft draft, int code) {
    boolean dpp8 = (code == DPP8 || code == DPP8_FETCH_INACTIVE) && draft.set.has(Feature.ROW_DPP);
    return (code == DPP || dpp8) && draft.opcode.is(Trait.DPP);
  }

  /** Returns the code of the first source. */
  private static int readDpp(Draft draft, int code) {
    if (code == DPP) {
      VectorModifiers.readDpp(draft);
    } else {
      VectorModifiers.readDpp8(draft, code == DPP8_FETCH_INACTIVE);
    }
    return OperandCodes.FIRST_VGPR + (draft.extension() & 0xff);
  }

  /** VOPD. The second destination is even if the first is odd, and odd if that is even. */
  static void decodeDual(Draft draft) {
    Opcode second = draft.set.opcode(draft.format, draft.bits(21, 17));
    if (second == null || draft.isWave64()) {
      throw new IllegalEncoding();
    }
    int destination = draft.bits(63, 56);
    half(draft.addHalf(draft.opcode), destination, 0);
    half(draft.addHalf(second), draft.bits(55, 49) << 1 | (~destination & 1), Integer.SIZE);
  }

  private static void half(Draft half, int destination, int firstBit) {
    int src0 = half.bits(firstBit + 8, firstBit);
    int src1 = half.bits(firstBit + 16, firstBit + 9);
    IllegalEncoding.unless(src1 == 0 || half.opcode.sources().size() > 1);
    operands(half, destination, IMPLIED, new int[] {src0, OperandCodes.FIRST_VGPR + src1});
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
    boolean dpp = draft.set.has(Feature.VOP3_DPP) && announcesDpp(draft, codes[0]);
    if (dpp) {
      codes[0] = readDpp(draft, codes[0]);
      draft.setSuffix("_e64_dpp");
    }
    for (int i = 0; i < encodedSources(opcode); i++) {
      IllegalEncoding.unless(
          codes[i] != OperandCodes.LITERAL || (draft.set.has(Feature.VOP3_LITERAL) && !dpp));
    }
    IllegalEncoding.unless(
        opcode.hasOperands() || (draft.field(Field.DST) | draft.bits(58, 32)) == 0);
    int mask = draft.field(opcode.home() == Encoding.VOPC ? Field.DST : Field.SDST);
    operands(draft, draft.field(Field.DST), mask, codes);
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

  private static void operands(Draft draft, int destinationCode, int maskCode, int[] codes) {
    for (Slot slot : draft.opcode.destinations()) {
      draft.destinations.add(destination(draft, slot, destinationCode, maskCode));
    }
    List<Slot> slots = draft.opcode.sources();
    int next = 0;
    for (int i = 0; i < slots.size(); i++) {
      Slot slot = slots.get(i);
      draft.sources.add(
          switch (slot.role()) {
            case TIED -> tied(draft, i);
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

  private static Operand tied(Draft draft, int index) {
    Operand destination = draft.destinations.getFirst();
    if (draft.namesHalves(destination.type())) {
      select(draft, index, draft.get(Modifier.OP_SEL) >> Draft.DESTINATION);
    }
    return destination;
  }

  /** In the 32-bit formats, the top bit of a 16-bit operand's VGPR number chooses the half. */
  private static int withoutHalf(Draft draft, int code, ValueType type, int index) {
    if (!draft.namesHalves(type) || draft.format.encoding() == Encoding.VOP3) {
      return code;
    }
    select(draft, index, (code & HIGH_HALF) == 0 ? 0 : 1);
    return code & ~HIGH_HALF;
  }

  private static void select(Draft draft, int index, int half) {
    draft.set(Modifier.OP_SEL, draft.get(Modifier.OP_SEL) | half << index);
  }

  private static Operand destination(Draft draft, Slot slot, int code, int maskCode) {
    return switch (slot.role()) {
      case EXEC -> new Scalar(Scalar.EXEC, draft.maskType);
      case MASK -> draft.write(OperandCodes.scalar(draft, maskCode, draft.maskType));
      case SGPR -> draft.write(OperandCodes.scalar(draft, code, slot.type()));
      default -> {
        boolean accumulator = slot.role() == Role.AGPR || isMatrixAccumulator(draft, 2);
        ValueType type = draft.typeOf(slot);
        int register = withoutHalf(draft, code, type, Draft.DESTINATION);
        yield draft.write(
            OperandCodes.vector(register, type, accumulator), slot, code, Draft.DESTINATION);
      }
    };
  }

  private static Operand source(Draft draft, Slot slot, int code, int index) {
    Role role = slot.role();
    boolean perLane = code >= OperandCodes.FIRST_VGPR;
    IllegalEncoding.unless(perLane ? role != Role.SGPR : role != Role.VGPR && role != Role.AGPR);
    Slot written = role == Role.MASK ? new Slot(role, draft.maskType) : slot;
    ValueType type = draft.typeOf(written);
    if (draft.opcode.is(Trait.MIX) && (draft.get(Modifier.OP_SEL_HI) >> index & 1) == 0) {
      type = ValueType.F32;
    }
    boolean accumulator =
        role == Role.AGPR || (role != Role.VGPR && isMatrixAccumulator(draft, index));
    Operand operand =
        perLane
            ? OperandCodes.vector(
                withoutHalf(draft, code - OperandCodes.FIRST_VGPR, type, index), type, accumulator)
            : OperandCodes.source(draft, code, type);
    return draft.write(inBothHalves(draft, operand, code), written, code, index);
  }

  /** From gfx11 on, pairs of floats without a choice of halves get an inline constant twice. */
  private static Operand inBothHalves(Draft draft, Operand operand, int code) {
    boolean repeats =
        operand.type() == ValueType.PK_BF16
            || operand.type() == ValueType.PK_F16 && draft.format.encoding() != Encoding.VOP3P;
    if (repeats
        && draft.set.has(Feature.TRUE16)
        && code != OperandCodes.LITERAL
        && operand instanceof Operand.Constant(long bits, ValueType type)) {
      return new Operand.Constant((char) bits * 0x1_0001L, type);
    }
    return operand;
  }

  /** Whether a source of an MFMA is in AGPRs. The destination is where the third source is. */
  private static boolean isMatrixAccumulator(Draft draft, int source) {
    return draft.opcode.is(Trait.MFMA) && draft.bit(source == 2 ? 15 : 59 + source) != 0;
  }
}
