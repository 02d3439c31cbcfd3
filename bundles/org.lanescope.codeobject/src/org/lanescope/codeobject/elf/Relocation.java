package org.lanescope.codeobject.elf;

import org.jspecify.annotations.Nullable;

/**
 * A change that a loader makes at an address.
 *
 * @param type an {@code R_AMDGPU_*} number, in a code object
 * @param symbol null for a type that needs none
 */
public record Relocation(long address, int type, @Nullable Symbol symbol, long addend) {}
