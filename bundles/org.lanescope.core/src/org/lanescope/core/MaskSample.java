package org.lanescope.core;

/**
 * The value that a mask had at one stop.
 *
 * @param spilling whether the compiler had turned all lanes on to spill a register; the mask is
 *     then the one that the program's own control flow gives
 */
public record MaskSample(
    long stop, CodeLocation location, Reading<LaneMask> mask, boolean spilling) {}
