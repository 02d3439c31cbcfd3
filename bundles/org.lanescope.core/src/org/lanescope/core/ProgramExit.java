package org.lanescope.core;

import org.jspecify.annotations.Nullable;

/**
 * How a program ended.
 *
 * @param status as a shell gives it: 128 plus the number of a fatal signal
 * @param explanation whole sentences on an abnormal end, such as a crash of the host code
 */
public record ProgramExit(int status, @Nullable String explanation) {}
