package org.lanescope.core;

import org.jspecify.annotations.Nullable;

/**
 * An address in GPU code, with what is known of it.
 *
 * @param line null without debug information
 * @param approximate whether the code belongs to no line, and this is only the nearest one
 */
public record CodeLocation(
    long address, @Nullable String function, @Nullable SourceLine line, boolean approximate) {
  public CodeLocation(long address, @Nullable String function, @Nullable SourceLine line) {
    this(address, function, line, false);
  }

  /** Such as "reduce at reduce.hip:12", or the address where there is no line. */
  @Override
  public String toString() {
    String hex = "0x" + Long.toHexString(address);
    if (function == null) {
      return line == null ? hex : line.toString();
    }
    return function + (approximate ? " near " : " at ") + (line == null ? hex : line);
  }
}
