package org.lanescope.isa;

/** The fields of a format that hold an opcode or an operand, or that say how to read one. */
enum Field {
  OPCODE,
  DST,
  /** The lane mask that a VOP3 operation writes beside its vector result. */
  SDST,
  SRC0,
  SRC1,
  SRC2,
  IMMEDIATE,
  ADDRESS,
  /** The scalar part of an address: sbase, saddr or a buffer resource. */
  BASE,
  SOFFSET,
  DATA0,
  DATA1,
  /** The data registers are AGPRs. */
  ACC,
  /** The GDS bit of an architecture that keeps it for global wave sync alone. */
  WAVE_SYNC,
  /** Whether a scratch access has a vector address. */
  HAS_ADDRESS,
  HAS_IMMEDIATE,
  HAS_SOFFSET,
  /** How many dwords follow the fixed part. */
  EXTRA_DWORDS,
  /** Reserved bits, which make the instruction illegal if set. */
  ZERO
}
