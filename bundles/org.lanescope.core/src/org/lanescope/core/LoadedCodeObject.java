package org.lanescope.core;

import java.lang.foreign.MemorySegment;

/**
 * A code object in a target's memory.
 *
 * @param id unique for the session, even if the same file is loaded again
 * @param origin where it came from, for messages
 * @param image the ELF file, which stays readable until the target is closed
 * @param loadBias what is added to an address of the ELF file to give a global address
 */
public record LoadedCodeObject(long id, String origin, MemorySegment image, long loadBias) {}
