package org.lanescope.isa;

/**
 * The instruction formats. SDWA and DPP are not formats but {@link Modifier}s of the vector
 * formats. The operand order of each format is the same on all architectures; a part in brackets is
 * there only if the operation has it.
 */
public enum Encoding {
  /** {@code [sdst] <- [src0]}. */
  SOP1,
  /** {@code [sdst] <- src0, src1}. */
  SOP2,
  /** {@code <- src0, src1}. */
  SOPC,
  /**
   * The immediate is a constant, already extended as the operation demands. {@code s_movk}, {@code
   * s_cmovk}, {@code s_getreg} and {@code s_call} are {@code sdst <- immediate}; {@code s_addk} and
   * {@code s_mulk} are {@code sdst <- sdst, immediate}; {@code s_cmpk} and {@code s_waitcnt_*} are
   * {@code <- register, immediate}; {@code s_setreg} is {@code <- immediate, value}.
   */
  SOPK,
  /** {@code <- [immediate]}. For a branch it is the signed distance in dwords from the next pc. */
  SOPP,
  /** {@code [sdata] <- sbase, soffset or off, [sdata]}, plus {@link Modifier#OFFSET}. */
  SMEM,
  /** {@code vdst <- src0}. */
  VOP1,
  /**
   * {@code vdst, [carry] <- src0, src1, [carry or mask]}. Accumulating forms ({@code v_fmac}) have
   * vdst as third source, and {@code v_fmamk} and {@code v_fmaak} have factor, factor, addend.
   */
  VOP2,
  /** {@code mask, [exec] <- src0, src1}. A {@code v_cmpx} lists EXEC, on RDNA nothing else. */
  VOPC,
  /** As VOP1, VOP2 or VOPC for their operations, else {@code vdst, [sdst] <- src0, src1, src2}. */
  VOP3,
  /**
   * {@code vdst <- src0, [src1], [src2]}: packed maths, dot products, MFMA and WMMA. A sparse
   * matrix product is {@code vdst <- a, b, index, vdst}.
   */
  VOP3P,
  /** Two operations, its {@link Instruction#halves}, which both read before either writes. */
  VOPD,
  /**
   * {@code [vdst] <- [addr], [data0], [data1]}, plus {@link Modifier#OFFSET}, or {@link
   * Modifier#OFFSET0} and {@link Modifier#OFFSET1} for the two-address operations. A compare and
   * store has the value to compare first.
   */
  DS,
  /**
   * {@code [vdst] <- vaddr, off, [data]}, plus {@link Modifier#OFFSET}. An atomic has a destination
   * only if it returns the old value.
   */
  FLAT,
  /** {@code [vdst] <- vaddr, saddr or off, [data]}; vaddr is 32 bits wide if there is an saddr. */
  GLOBAL,
  /** {@code [vdst] <- vaddr or off, saddr or off, [data]}. */
  SCRATCH,
  /**
   * {@code [vdata] <- vaddr or off, resource, soffset, [vdata]}, plus {@link Modifier#OFFSET}. With
   * both IDXEN and OFFEN, vaddr is a pair: index, offset. Cache operations have no operands.
   */
  MUBUF,
  /** Image, typed buffer, export and interpolation: only the size is known. */
  GRAPHICS,
  /** A word that starts no instruction. */
  INVALID;

  /** Whether this is a format of the vector ALU. */
  public boolean isVectorAlu() {
    return this == VOP1
        || this == VOP2
        || this == VOPC
        || this == VOP3
        || this == VOP3P
        || this == VOPD;
  }
}
