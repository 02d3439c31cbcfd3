package org.lanescope.isa;

/** What a row of an opcode table says beyond its operands. */
enum Trait {
  /** Also has a VOP3 form. */
  E64,
  SDWA,
  DPP,
  /** The VOP3 form takes clamp. */
  CLAMP,
  /** The VOP3 form takes an output multiplier. */
  OMOD,
  /** Its integer sources may have the bits for neg and abs, which do nothing. */
  IDLE_NEG,
  /** The VOP3 form takes op_sel. */
  OP_SEL,
  /** VOP3P with halves that op_sel and op_sel_hi choose. */
  PACKED,
  /** VOP3P whose sources are halves or singles, by op_sel_hi. */
  MIX,
  /** VOP3P with negation but no choice of halves. */
  DOT,
  /** VOP3P without modifiers. */
  MOVE,
  MFMA,
  /** Has its destination only with GLC. */
  ATOMIC,
  NO_SCC,
  /** A cache operation that may have GLC and SCC, which do nothing. */
  IDLE_SCOPE,
  /** May load into LDS. */
  LDS,
  LDS_ONLY,
  GDS_ONLY,
  NO_GDS,
  /** The lane number stands in for the vector address. */
  NO_ADDRESS,
  TWO_OFFSETS,
  /** The offset is a lane pattern. */
  SWIZZLE,
  /** Known by name and size only. */
  GRAPHICS
}
