package org.lanescope.simulator.launch;

import java.util.function.LongSupplier;

/** What hostcalls do outside the dispatch, which a replay must not do again. */
public interface HostEffects {
  /** For a dispatch that is never replayed. */
  HostEffects DIRECT = LongSupplier::getAsLong;

  /** Brings an effect about and gives its result; in a replay, gives the result that it had. */
  long once(LongSupplier effect);

  /** Says that memory has been unmapped, which cannot be undone. */
  default void freed() {}
}
