package org.lanescope.core;

/**
 * The part of a dispatch that can be travelled in. A moment is the number of instructions that all
 * waves have executed before it.
 *
 * @param end the present: the latest moment that has been reached
 * @param whole whether it starts with the dispatch
 * @param bytes what the record takes now
 * @param budget the most that it may take, or 0 if recording is off
 */
public record History(long start, long now, long end, boolean whole, long bytes, long budget) {
  public static final long DEFAULT_BUDGET = 512L << 20;

  public boolean isInThePast() {
    return now < end;
  }
}
