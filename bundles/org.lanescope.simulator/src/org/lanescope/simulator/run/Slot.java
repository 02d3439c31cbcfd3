package org.lanescope.simulator.run;

import org.jspecify.annotations.Nullable;
import org.lanescope.simulator.wave.Operation;

/**
 * The instruction at one address. Slots link to their successors, so that running needs no lookup.
 * A write to the code empties a slot but never removes it, which keeps those links right.
 */
final class Slot {
  final long address;

  /**
   * The operation, if it is enough to run it and go to {@link #next}. Null sends the interpreter
   * the slow way, which is how breakpoints and decoding cost nothing elsewhere.
   */
  volatile @Nullable Operation quick;

  /** The region that is entered here, once that has been worth making. */
  volatile @Nullable Region region;

  /** How often waves have come here from a branch, roughly, as threads do not take turns at it. */
  int arrivals;

  Slot next = this;

  /** Where the instruction first jumped to. */
  Slot taken = this;

  volatile @Nullable Compiled compiled;
  boolean breakpoint;

  /** Made when a monitored wave first comes here. */
  Monitor.@Nullable Probe probe;

  Slot(long address) {
    this.address = address;
  }

  void fill(@Nullable Compiled content) {
    probe = null;
    compiled = content;
    quick = content == null || breakpoint ? null : content.sequential();
  }

  void setBreakpoint(boolean set) {
    breakpoint = set;
    fill(compiled);
  }
}
