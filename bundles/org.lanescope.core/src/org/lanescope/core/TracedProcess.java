package org.lanescope.core;

import java.time.Duration;

/**
 * The host process of a simulated program, which the engine traces for GDB. Its output goes to the
 * launch's streams, and has all been passed on when it counts as ended.
 */
public abstract class TracedProcess extends Process {
  public abstract HostDebugging debugging();

  /**
   * Runs an exchange of messages with the process, unless GDB holds it for all of this time. GDB's
   * next stop waits a moment for the exchange to end.
   */
  public abstract void unlessStopped(Duration patience, Runnable exchange);
}
