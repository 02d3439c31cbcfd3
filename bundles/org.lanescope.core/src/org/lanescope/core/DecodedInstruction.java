package org.lanescope.core;

import java.util.OptionalLong;

/**
 * An instruction as a debugger sees it.
 *
 * @param text as llvm-objdump spells it
 * @param branchTarget where a direct branch leads
 */
public record DecodedInstruction(
    long address, int size, String text, InstructionKind kind, OptionalLong branchTarget) {
  public long nextAddress() {
    return address + size;
  }
}
