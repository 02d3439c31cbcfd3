package org.lanescope.isa;

import static org.lanescope.isa.Modifier.BANK_MASK;
import static org.lanescope.isa.Modifier.CLAMP;
import static org.lanescope.isa.Modifier.FI;
import static org.lanescope.isa.Modifier.GLC;
import static org.lanescope.isa.Modifier.LDS;
import static org.lanescope.isa.Modifier.OFFSET;
import static org.lanescope.isa.Modifier.OP_SEL;
import static org.lanescope.isa.Modifier.OP_SEL_HI;
import static org.lanescope.isa.Modifier.ROW_MASK;

import java.util.List;
import java.util.Locale;

/** Spells the modifiers that follow the operands, in LLVM's order. */
final class ModifierText {
  private static final List<String> MULTIPLIERS = List.of("", " mul:2", " mul:4", " div:2");
  private static final List<String> SELECTIONS =
      List.of("BYTE_0", "BYTE_1", "BYTE_2", "BYTE_3", "WORD_0", "WORD_1", "DWORD");
  private static final List<String> UNUSED_RULES =
      List.of("UNUSED_PAD", "UNUSED_SEXT", "UNUSED_PRESERVE");

  private final Draft draft;
  private final StringBuilder text;

  ModifierText(Draft draft, StringBuilder text) {
    this.draft = draft;
    this.text = text;
  }

  /** Whether negation is written as a list after the operands instead of before each. */
  static boolean listsNegation(Opcode opcode) {
    return opcode.is(Trait.PACKED) || opcode.is(Trait.DOT) || opcode.is(Trait.WMMA);
  }

  void append() {
    Encoding encoding = draft.format.encoding();
    if (encoding == Encoding.VOP3P) {
      packed();
      dpp();
    } else if (encoding.isVectorAlu()) {
      vector();
    } else if (encoding == Encoding.SMEM) {
      scalarOffset();
      flags(GLC, Modifier.DLC);
      text.append(CachePolicyText.of(draft));
    } else {
      memory();
    }
  }

  private void scalarOffset() {
    if (draft.sources.isEmpty() || draft.opcode.is(Trait.PREFETCH)) {
      return;
    }
    int offset = draft.get(OFFSET);
    String number = ImmediateText.signedHex(offset);
    boolean present =
        offset != 0 || draft.field(Field.HAS_IMMEDIATE) != 0 || draft.set.has(Feature.LONG_MEMORY);
    if (draft.sources.get(1) instanceof Operand.Off) {
      text.append(", ").append(present ? number : "null");
    } else if (present) {
      text.append(" offset:").append(number);
    }
  }

  private void memory() {
    flags(Modifier.IDXEN, Modifier.OFFEN);
    if (draft.opcode.is(Trait.SWIZZLE) && draft.has(OFFSET)) {
      named(OFFSET, DppText.swizzle(draft.get(OFFSET)));
    } else {
      numbers(OFFSET, Modifier.OFFSET0, Modifier.OFFSET1);
    }
    boolean ldsOnly = draft.opcode.is(Trait.LDS_ONLY);
    if (ldsOnly && draft.format.encoding() == Encoding.MUBUF) {
      flags(LDS);
    }
    flags(GLC, Modifier.SLC, Modifier.DLC, Modifier.SCC, Modifier.SC0, Modifier.NT, Modifier.SC1);
    text.append(CachePolicyText.of(draft));
    if (!ldsOnly) {
      flags(LDS, Modifier.TFE, Modifier.GDS);
    }
  }

  private void vector() {
    if (draft.set.has(Feature.TRUE16) && draft.has(Modifier.BYTE_SEL)) {
      numbers(Modifier.BYTE_SEL);
    } else if (draft.format.encoding() == Encoding.VOP3
        && (draft.has(OP_SEL) || draft.has(Modifier.BYTE_SEL))) {
      selections();
    }
    flags(CLAMP);
    text.append(MULTIPLIERS.get(draft.get(Modifier.OMOD)));
    if (draft.has(Modifier.SDWA)) {
      sdwa();
    }
    dpp();
  }

  /** The bits of op_sel as they are encoded: those of the sources, then the destination's. */
  private void selections() {
    int selection = draft.bits(14, 11);
    int sources = draft.opcode.is(Trait.BYTE_DST) ? 3 : Math.min(3, draft.sources.size());
    if (VectorModifiers.isPermutation(draft.opcode) || comparisonListsOnlySources()) {
      list("op_sel", selection, 2);
    } else if (!draft.opcode.takesMask()) {
      list("op_sel", (selection & 7) | (selection >> 3) << sources, sources + 1);
    }
  }

  private boolean comparisonListsOnlySources() {
    boolean toExec = draft.opcode.destinations().getFirst().role() == Slot.Role.EXEC;
    return draft.opcode.home() == Encoding.VOPC
        && (toExec || draft.has(Modifier.DPP) || draft.has(Modifier.DPP8));
  }

  private void dpp() {
    if (draft.has(Modifier.DPP)) {
      text.append(' ').append(DppText.control(draft.set, draft.get(Modifier.DPP_CTRL)));
      named(ROW_MASK, ImmediateText.hex(draft.get(ROW_MASK)));
      named(BANK_MASK, ImmediateText.hex(draft.get(BANK_MASK)));
      numbers(Modifier.BOUND_CTRL, FI);
    } else if (draft.has(Modifier.DPP8)) {
      named(Modifier.DPP8, "[" + DppText.list(draft.get(Modifier.DPP8_LANES), 8, 3) + "]");
      numbers(FI);
    }
  }

  private void sdwa() {
    if (draft.format.encoding() != Encoding.VOPC && !draft.opcode.is(Trait.NO_DST_SEL)) {
      choice(Modifier.DST_SEL, SELECTIONS);
      choice(Modifier.DST_UNUSED, UNUSED_RULES);
    }
    choice(Modifier.SRC0_SEL, SELECTIONS);
    if (draft.format.encoding() != Encoding.VOP1) {
      choice(Modifier.SRC1_SEL, SELECTIONS);
    }
  }

  private void packed() {
    int sources = Math.min(3, draft.sources.size());
    numbers(Modifier.INDEX_KEY);
    int usualHalves = draft.opcode.is(Trait.PACKED) ? (1 << sources) - 1 : 0;
    if (draft.has(OP_SEL)) {
      list("op_sel", draft.get(OP_SEL), sources);
    }
    if (draft.get(OP_SEL_HI) != usualHalves) {
      list("op_sel_hi", draft.get(OP_SEL_HI), sources);
    }
    if (listsNegation(draft.opcode) && draft.has(Modifier.NEG)) {
      list("neg_lo", draft.get(Modifier.NEG), sources);
    }
    if (draft.has(Modifier.NEG_HI)) {
      list("neg_hi", draft.get(Modifier.NEG_HI), sources);
    }
    flags(CLAMP);
    numbers(Modifier.CBSZ, Modifier.ABID);
    if (draft.opcode.is(Trait.NEG_BLGP) && draft.has(Modifier.BLGP)) {
      list("neg", draft.get(Modifier.BLGP), sources);
    } else {
      numbers(Modifier.BLGP);
    }
  }

  private void list(String name, int bits, int count) {
    text.append(' ').append(name).append(":[").append(DppText.list(bits, count, 1)).append(']');
  }

  private void flags(Modifier... modifiers) {
    for (Modifier modifier : modifiers) {
      if (draft.has(modifier)) {
        text.append(' ').append(name(modifier));
      }
    }
  }

  private void numbers(Modifier... modifiers) {
    for (Modifier modifier : modifiers) {
      if (draft.has(modifier)) {
        named(modifier, Integer.toString(draft.get(modifier)));
      }
    }
  }

  private void choice(Modifier modifier, List<String> choices) {
    named(modifier, choices.get(draft.get(modifier)));
  }

  private void named(Modifier modifier, String value) {
    text.append(' ').append(name(modifier)).append(':').append(value);
  }

  private static String name(Modifier modifier) {
    return modifier.name().toLowerCase(Locale.ROOT);
  }
}
