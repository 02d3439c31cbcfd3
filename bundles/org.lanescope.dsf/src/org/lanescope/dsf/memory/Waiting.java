package org.lanescope.dsf.memory;

import java.util.concurrent.Future;

/**
 * Passes the time until the engine has answered. CDT's memory views want an answer from the call
 * itself, also on the UI thread, so the UI registers one of these that keeps dispatching events.
 */
@FunctionalInterface
public interface Waiting {
  /** May return before the answer is there. */
  void whilePending(Future<?> answer);
}
