package org.lanescope.core;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A piece of disassembly that a log printed around a pc.
 *
 * @param functionStart the address from which the log counted its offsets
 * @param instructions by address; their bytes are empty, as logs print none
 */
public record CodeExcerpt(
    long pc,
    @Nullable String function,
    @Nullable Long functionStart,
    List<ListedInstruction> instructions) {
  /**
   * Whether the address is certainly in this function: between its start and the end of the
   * excerpt.
   */
  public boolean covers(long address) {
    long first =
        functionStart != null
            ? functionStart
            : instructions.isEmpty() ? pc : instructions.getFirst().address();
    return address >= first
        && address
            <= (instructions.isEmpty() ? pc : Math.max(pc, instructions.getLast().address()));
  }
}
