package org.lanescope.core;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The frames of a wave, innermost first.
 *
 * @param shortfall why outer frames may be missing, or null if the stack is whole
 */
public record CallStack(List<Frame> frames, @Nullable String shortfall) {}
