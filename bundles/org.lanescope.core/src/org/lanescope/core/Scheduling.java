package org.lanescope.core;

import java.util.Locale;

/**
 * What the other waves do while one is stopped, stepped or resumed.
 *
 * @param nonStop whether they run on when one stops
 */
public record Scheduling(Locking locking, boolean nonStop) {
  public static final Scheduling DEFAULT = new Scheduling(Locking.STEP, false);

  /** When waves that are held stay so. */
  public enum Locking {
    /** Never: the resident waves also run during a step. */
    OFF,
    /** During a step, and also when the focused wave is resumed. */
    ON,
    /** During a step. */
    STEP;

    public String label() {
      return name().toLowerCase(Locale.ROOT);
    }
  }
}
