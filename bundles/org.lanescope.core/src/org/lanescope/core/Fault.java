package org.lanescope.core;

import org.jspecify.annotations.Nullable;

/**
 * What a target knows about a fatal stop beyond its reason.
 *
 * @param description a phrase naming the address, trap or instruction, with no full stop
 * @param lanes the lanes that caused it
 * @param address the global address that is not mapped, if that is the fault
 */
public record Fault(String description, LaneMask lanes, @Nullable Long address) {
  public Fault(String description, LaneMask lanes) {
    this(description, lanes, null);
  }
}
