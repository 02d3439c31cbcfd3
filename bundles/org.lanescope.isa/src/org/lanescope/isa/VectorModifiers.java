package org.lanescope.isa;

import java.util.List;

/** Reads the modifiers of the vector ALU formats, which lie in the same bits everywhere. */
final class VectorModifiers {
  private static final int LAST_SELECTION = 6;
  private static final int LAST_UNUSED_RULE = 2;
  private static final int DESTINATION_BIT = 1 << Draft.DESTINATION;

  private VectorModifiers() {}

  static void readVop3(Draft draft) {
    Opcode opcode = draft.opcode;
    boolean hasMaskField = opcode.destinations().size() > 1 && opcode.home() != Encoding.VOPC;
    int sources = sourceBits(opcode);
    int floats = floatBits(opcode);
    int tolerated = opcode.is(Trait.IDLE_NEG) ? sources : floats;
    draft.set(Modifier.NEG, allowed(draft.bits(63, 61), tolerated) & floats);
    if (!hasMaskField) {
      draft.set(Modifier.ABS, allowed(draft.bits(10, 8), tolerated) & floats);
    }
    readSelection(draft, draft.bits(14, 11));
    draft.set(Modifier.CLAMP, allowed(draft.bit(15), opcode.is(Trait.CLAMP) ? 1 : 0));
    draft.set(Modifier.OMOD, allowed(draft.bits(60, 59), opcode.is(Trait.OMOD) ? 3 : 0));
  }

  private static void readSelection(Draft draft, int bits) {
    Opcode opcode = draft.opcode;
    if (opcode.is(Trait.BYTE_SRC)) {
      draft.set(Modifier.BYTE_SEL, Integer.reverse(allowed(bits, 3)) >>> 30);
    } else if (opcode.is(Trait.BYTE_DST)) {
      draft.set(Modifier.OP_SEL, allowed(bits & 3, draft.set.has(Feature.TRUE16) ? 0 : 3));
      draft.set(Modifier.BYTE_SEL, bits >> 2);
    } else if (opcode.is(Trait.OP_SEL)) {
      int halves = sourceBits(opcode) | (opcode.home() == Encoding.VOPC ? 0 : DESTINATION_BIT);
      draft.set(Modifier.OP_SEL, isPermutation(opcode) ? bits & 3 : allowed(bits, halves));
    }
  }

  /** For {@code v_permlane}, op_sel holds FI and BOUND_CTRL. */
  static boolean isPermutation(Opcode opcode) {
    return opcode.sources().getFirst().role() == Slot.Role.VGPR;
  }

  static void readVop3p(Draft draft) {
    Opcode opcode = draft.opcode;
    if (opcode.is(Trait.MFMA)) {
      draft.set(Modifier.CBSZ, draft.bits(10, 8));
      draft.set(Modifier.ABID, draft.bits(14, 11));
      draft.set(Modifier.BLGP, allowed(draft.bits(63, 61), isSparse(opcode) ? 0 : 7));
      return;
    }
    if (opcode.is(Trait.WMMA) || opcode.is(Trait.NEG_C)) {
      readRestricted(draft);
      return;
    }
    int sources = opcode.is(Trait.MOVE) ? 0 : sourceBits(opcode);
    int halves = opcode.is(Trait.DOT) ? 0 : sources;
    draft.set(Modifier.NEG, allowed(draft.bits(63, 61), sources));
    draft.set(
        opcode.is(Trait.MIX) ? Modifier.ABS : Modifier.NEG_HI, allowed(draft.bits(10, 8), sources));
    draft.set(Modifier.OP_SEL, allowed(draft.bits(13, 11), halves));
    draft.set(Modifier.OP_SEL_HI, (draft.bits(60, 59) | draft.bit(14) << 2) & halves);
    draft.set(Modifier.CLAMP, opcode.is(Trait.MOVE) ? 0 : draft.bit(15));
  }

  /** VOP3P whose traits name each modifier that it takes. */
  private static void readRestricted(Draft draft) {
    Opcode opcode = draft.opcode;
    int negated = (opcode.is(Trait.NEG_AB) ? 3 : 0) | (opcode.is(Trait.NEG_C) ? 4 : 0);
    int signs = opcode.is(Trait.SIGNS) ? 3 : 0;
    draft.set(Modifier.NEG, allowed(draft.bits(63, 61), negated | signs));
    draft.set(Modifier.NEG_HI, allowed(draft.bits(10, 8), negated));
    draft.set(Modifier.CLAMP, allowed(draft.bit(15), opcode.is(Trait.CLAMP) ? 1 : 0));
    int high = draft.bits(60, 59) | draft.bit(14) << 2;
    if (opcode.is(Trait.PACKED)) {
      draft.set(Modifier.OP_SEL, draft.bits(13, 11));
      draft.set(Modifier.OP_SEL_HI, high);
    } else {
      IllegalEncoding.unless(high == 7);
      draft.set(Modifier.INDEX_KEY, allowed(draft.bits(13, 11), indexKeys(draft)));
    }
  }

  private static int indexKeys(Draft draft) {
    if (draft.isWave64() && isSparse(draft.opcode)) {
      return draft.opcode.is(Trait.KEY64) ? 3 : 1;
    }
    return draft.opcode.is(Trait.KEY32) ? 1 : 0;
  }

  private static boolean isSparse(Opcode matrixProduct) {
    return matrixProduct.sources().getLast().role() == Slot.Role.TIED;
  }

  static void readSdwa(Draft draft) {
    Opcode opcode = draft.opcode;
    draft.extension();
    draft.set(Modifier.SDWA, 1);
    draft.setSuffix(opcode.hasOperands() ? "_sdwa" : "");
    int sources = opcode.home() == Encoding.VOP1 ? 1 : 3;
    int floats = floatBits(opcode);
    draft.set(Modifier.SEXT, allowed(draft.bit(51) | draft.bit(59) << 1, sources & ~floats));
    draft.set(Modifier.NEG, allowed(draft.bit(52) | draft.bit(60) << 1, floats));
    draft.set(Modifier.ABS, allowed(draft.bit(53) | draft.bit(61) << 1, floats));
    draft.set(Modifier.SRC0_SEL, atMost(draft.bits(50, 48), LAST_SELECTION));
    draft.set(Modifier.SRC1_SEL, atMost(draft.bits(58, 56), sources == 1 ? 0 : LAST_SELECTION));
    IllegalEncoding.unless(sources > 1 || draft.bit(63) == 0);
    if (opcode.home() != Encoding.VOPC) {
      boolean floatResult = opcode.destinations().getFirst().type().isFloat();
      IllegalEncoding.unless(!opcode.is(Trait.NO_DST_SEL) || draft.bits(44, 40) == LAST_SELECTION);
      draft.set(Modifier.DST_SEL, atMost(draft.bits(42, 40), LAST_SELECTION));
      draft.set(Modifier.DST_UNUSED, atMost(draft.bits(44, 43), LAST_UNUSED_RULE));
      draft.set(Modifier.CLAMP, draft.bit(45));
      draft.set(Modifier.OMOD, allowed(draft.bits(47, 46), floatResult ? 3 : 0));
    } else if (opcode.destinations().getFirst().role() == Slot.Role.EXEC) {
      IllegalEncoding.unless(draft.bits(47, 40) == 0);
    }
  }

  static void readDpp(Draft draft) {
    int word = draft.extension();
    draft.set(Modifier.DPP, 1);
    draft.set(Modifier.DPP_CTRL, word >> 8 & 0x1ff);
    draft.set(Modifier.FI, draft.set.has(Feature.ROW_DPP) ? word >> 18 & 1 : 0);
    draft.set(Modifier.BOUND_CTRL, word >> 19 & 1);
    draft.set(Modifier.BANK_MASK, word >> 24 & 15);
    draft.set(Modifier.ROW_MASK, word >>> 28);
    IllegalEncoding.unless(DppText.control(draft.set, draft.get(Modifier.DPP_CTRL)) != null);
    Encoding encoding = draft.format.encoding();
    if (encoding != Encoding.VOP3 && encoding != Encoding.VOP3P) {
      int floats = floatBits(draft.opcode);
      int tolerated = draft.opcode.is(Trait.IDLE_NEG) ? 3 : floats;
      draft.set(Modifier.NEG, allowed(draft.bit(52) | draft.bit(54) << 1, tolerated) & floats);
      draft.set(Modifier.ABS, allowed(draft.bit(53) | draft.bit(55) << 1, tolerated) & floats);
    }
  }

  static void readDpp8(Draft draft, boolean fetchInactive) {
    draft.set(Modifier.DPP8, 1);
    draft.set(Modifier.DPP8_LANES, draft.extension() >>> Byte.SIZE);
    draft.set(Modifier.FI, fetchInactive ? 1 : 0);
  }

  private static int sourceBits(Opcode opcode) {
    return (1 << VectorFormats.encodedSources(opcode)) - 1;
  }

  private static int floatBits(Opcode opcode) {
    List<Slot> slots = opcode.sources();
    int bits = 0;
    for (int i = 0; i < slots.size(); i++) {
      bits |= slots.get(i).type().isFloat() ? 1 << i : 0;
    }
    return bits;
  }

  private static int allowed(int value, int mask) {
    IllegalEncoding.unless((value & ~mask) == 0);
    return value;
  }

  private static int atMost(int value, int limit) {
    IllegalEncoding.unless(value <= limit);
    return value;
  }
}
