package org.lanescope.isa;

/** Differences between architectures that are not a matter of opcodes or bit positions. */
enum Feature {
  WAVE32,
  /** Scalar operands 102 to 105 are FLAT_SCRATCH and XNACK_MASK. */
  FLAT_SCRATCH_REGISTERS,
  /** AGPRs exist. */
  ACCUMULATORS,
  /** A literal may follow the 64-bit vector formats. */
  VOP3_LITERAL,
  /** DPP has whole-wave shifts and row broadcasts. */
  WAVE_DPP,
  /** DPP has row_share, row_xmask, DPP8 and the FI bit. */
  ROW_DPP,
  /** A word of zeros is called {@code v_illegal}. */
  ZERO_IS_ILLEGAL,
  /** The operand codes of M0 and of the null register are exchanged. */
  NULL_BEFORE_M0,
  /** A 16-bit operand names one half of a VGPR. */
  TRUE16,
  /** DPP may follow the 64-bit vector formats. */
  VOP3_DPP,
  /** The counters of {@code s_waitcnt} and the message numbers have the layout of gfx11. */
  WIDE_COUNTERS,
  /** Vector memory instructions have three dwords, and the other rules of gfx12 for memory hold. */
  LONG_MEMORY
}
