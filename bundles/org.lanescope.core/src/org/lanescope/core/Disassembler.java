package org.lanescope.core;

import java.util.Optional;

/** Decodes the instructions of one architecture and wave size. */
public interface Disassembler {
  /** No instruction is longer. */
  int MAX_INSTRUCTION_BYTES = 20;

  /**
   * Decodes the instruction at {@code offset}, which has at least four bytes after it. Bytes that
   * are no instruction give {@link InstructionKind#UNKNOWN} and a size of four.
   */
  DecodedInstruction decode(byte[] code, int offset, long address);

  /** Finds the disassembler for a kind of wave. */
  @FunctionalInterface
  interface Provider {
    Optional<Disassembler> of(Architecture architecture, int waveSize);
  }
}
