package org.lanescope.isa;

/** The fields of an instruction that are not operands. One that it lacks reads as 0. */
public enum Modifier {
  /** Negate, after ABS; one bit per source. For packed operations, the low halves. */
  NEG,
  /** Absolute value; one bit per source. */
  ABS,
  /** Extend the sign of an SDWA selection; one bit per source. */
  SEXT,
  /** Negate the high halves; one bit per source. */
  NEG_HI,
  CLAMP,
  /** Scales the result: 1 doubles it, 2 quadruples it, 3 halves it. */
  OMOD,
  /**
   * Use the high half; bits 0 to 2 for the sources, bit 3 for the destination. From gfx11 on, the
   * 32-bit formats have it too.
   */
  OP_SEL,
  /** Which half of each source feeds the high half of a packed result. */
  OP_SEL_HI,
  /** The byte that a conversion from or to an 8-bit float reads or writes. */
  BYTE_SEL,

  /** 1 for the SDWA form, which has the next four. */
  SDWA,
  /** 0 to 3 select a byte, 4 and 5 a word, 6 the dword. */
  DST_SEL,
  /** The other bits of the destination: 0 zeroes them, 1 extends the sign, 2 preserves them. */
  DST_UNUSED,
  SRC0_SEL,
  SRC1_SEL,

  /** 1 for the DPP16 form, which has the next five. */
  DPP,
  DPP_CTRL,
  ROW_MASK,
  BANK_MASK,
  BOUND_CTRL,
  /** Fetch from inactive lanes too. */
  FI,
  /** 1 for the DPP8 form, which has DPP8_LANES and FI. */
  DPP8,
  /** Eight lane numbers of three bits each. */
  DPP8_LANES,

  /** MFMA broadcast size. */
  CBSZ,
  /** MFMA broadcast block. */
  ABID,
  /** MFMA lane pattern of matrix B. For doubles on gfx942, one bit per source that negates it. */
  BLGP,
  /** Which part of its index register a sparse WMMA uses. */
  INDEX_KEY,

  /** In bytes, and negative where the format allows it. */
  OFFSET,
  /** In elements, as encoded. */
  OFFSET0,
  /** In elements, as encoded. */
  OFFSET1,
  OFFEN,
  IDXEN,
  GLC,
  SLC,
  DLC,
  SCC,
  SC0,
  NT,
  SC1,
  /** The temporal hint of gfx12. */
  TH,
  SCOPE,
  /** The load goes to LDS instead of a register. */
  LDS,
  GDS,
  TFE
}
