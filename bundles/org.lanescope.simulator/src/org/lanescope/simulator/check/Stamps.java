package org.lanescope.simulator.check;

/**
 * Packs who made an access, and when, into a number that is never zero. From the top: the wave, its
 * workgroup's time, the site, the manner and the lane. A small dispatch has more bits for time.
 */
final class Stamps {
  static final int SITES = 1 << 14;

  /** The manner of a load or a store. */
  static final long PLAIN = 0;

  /** That of a store of the very value that another wave has stored. */
  static final long AGREED = 1 << 6;

  static final long ATOMIC = 2 << 6;

  /** An atomic swap. Loops of them begin with a plain load, which is no bug. */
  static final long SWAP = 3 << 6;

  private static final int SITE_SHIFT = 8;
  private static final int TIME_SHIFT = 22;

  private final int waveShift;

  Stamps(long waves) {
    waveShift = Math.max(TIME_SHIFT, Long.numberOfLeadingZeros(waves) - 1);
  }

  long lastTime() {
    return (1L << waveShift - TIME_SHIFT) - 1;
  }

  /** The stamp of lane 0, to which another lane adds its number. */
  long of(long wave, long time, int site, long manner) {
    return wave << waveShift | time << TIME_SHIFT | (long) site << SITE_SHIFT | manner;
  }

  long wave(long stamp) {
    return stamp >>> waveShift;
  }

  long time(long stamp) {
    return stamp >>> TIME_SHIFT & lastTime();
  }

  static int site(long stamp) {
    return (int) (stamp >>> SITE_SHIFT) & SITES - 1;
  }

  static long manner(long stamp) {
    return stamp & SWAP;
  }

  static boolean isAtomic(long stamp) {
    return (stamp & ATOMIC) != 0;
  }

  static int lane(long stamp) {
    return (int) stamp & Long.SIZE - 1;
  }
}
