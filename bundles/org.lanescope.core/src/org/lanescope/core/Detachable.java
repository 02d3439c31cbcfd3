package org.lanescope.core;

/** A controlled target whose program can live without the debugger. Close it after either end. */
public interface Detachable {
  /** Whether the program ran before the debugger came. Closing the target then detaches. */
  boolean wasAttached();

  /**
   * Takes every trap out, and lets the program run on.
   *
   * @throws LanescopeException if the program depends on the engine, and then changes nothing
   */
  void detach();

  /** Ends the program, even one that was attached to. */
  void kill();
}
