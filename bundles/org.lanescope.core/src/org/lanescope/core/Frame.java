package org.lanescope.core;

/**
 * A frame of a wave's stack. A caller's address is its return address, and its line that of the
 * call.
 *
 * @param inlined whether the function was inlined into the next frame, and so shares its address
 */
public record Frame(CodeLocation location, boolean inlined) {}
