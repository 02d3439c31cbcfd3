package org.lanescope.core;

import org.jspecify.annotations.Nullable;

/**
 * The result of reading memory: the bytes up to the first that could not be read.
 *
 * @param shortfall why there are fewer bytes than were asked for, or null if there are all
 */
public record MemoryBlock(Address start, byte[] bytes, @Nullable String shortfall) {}
