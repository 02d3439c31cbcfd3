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
  /** An MFMA whose BLGP negates its sources. */
  NEG_BLGP,
  /** A matrix product of RDNA. The next five say which modifiers it takes. */
  WMMA,
  /** The first two sources take neg_lo and neg_hi. */
  NEG_AB,
  /** The first two sources take neg_lo, which says that they are signed. */
  SIGNS,
  /** The third source takes neg_lo and neg_hi. */
  NEG_C,
  /** The index key has a bit in wave32. In wave64 it always has one. */
  KEY32,
  /** The index key has a second bit in wave64. */
  KEY64,
  /** Its SDWA form has no choice of the destination's part. */
  NO_DST_SEL,
  /** Op_sel chooses a byte of the source. */
  BYTE_SRC,
  /** Op_sel chooses a byte of the destination. */
  BYTE_DST,
  /** A scalar prefetch, whose length is written last. */
  PREFETCH,
  /** The two data operands are encoded in the other order than on gfx9. */
  SWAPPED,
  /** A cache operation that takes a scope. */
  SCOPED,
  /** Has its destination only if the instruction asks for the old value. */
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
