package org.lanescope.core;

import org.jspecify.annotations.Nullable;

/**
 * An instruction of a disassembly.
 *
 * @param function the function symbol that holds it, whatever is inlined there
 * @param offset from the start of that function
 */
public record ListedInstruction(
    long address,
    byte[] bytes,
    String text,
    @Nullable String function,
    long offset,
    @Nullable SourceLine line) {}
