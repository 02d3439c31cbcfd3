package org.lanescope.core;

/** What an instruction does to the flow of control. */
public enum InstructionKind {
  SEQUENTIAL,
  /** A direct branch, with or without a condition. */
  BRANCH,
  /** Saves its return address and jumps. */
  CALL,
  /** Jumps to an address in registers: a return, a tail call or a long branch. */
  INDIRECT_JUMP,
  BARRIER,
  /** Saves EXEC and turns every lane on, as compilers do around the spill of a register. */
  ALL_LANES_ON,
  TRAP,
  END,
  UNKNOWN
}
