package org.lanescope.simulator.check;

import org.jspecify.annotations.Nullable;
import org.lanescope.core.CheckKind;

/**
 * The lanes of a vector register, or the bits of a scalar one, that hold an undefined value. Null
 * stands for none.
 *
 * @param computed those of them that come from arithmetic, and not from copying alone
 */
record Taint(long lanes, long computed, Origin origin) {

  /**
   * The load that brought an undefined value into the wave.
   *
   * @param addresses of the register's bytes, by lane
   */
  record Origin(Site site, Region region, long[] addresses, long lanes, int bytes) {}

  static long lanesOf(@Nullable Taint taint) {
    return taint == null ? 0 : taint.lanes;
  }

  static @Nullable Taint within(@Nullable Taint taint, long lanes) {
    if (taint == null || (taint.lanes & lanes) == 0) {
      return null;
    }
    return (taint.lanes & ~lanes) == 0
        ? taint
        : new Taint(taint.lanes & lanes, taint.computed & lanes, taint.origin);
  }

  static @Nullable Taint either(@Nullable Taint first, @Nullable Taint second) {
    if (first == null || second == null) {
      return first == null ? second : first;
    }
    return new Taint(first.lanes | second.lanes, first.computed | second.computed, first.origin);
  }

  /** The lanes in which both are undefined. */
  static @Nullable Taint both(@Nullable Taint first, @Nullable Taint second) {
    return within(first, lanesOf(second));
  }

  /** The result of arithmetic on it. */
  static @Nullable Taint computedFrom(@Nullable Taint taint) {
    return taint == null ? null : new Taint(taint.lanes, taint.lanes, taint.origin);
  }

  /** In all these lanes or bits, whichever it was in. */
  static @Nullable Taint spread(@Nullable Taint taint, long lanes) {
    return taint == null || lanes == 0
        ? null
        : new Taint(lanes, taint.computed == 0 ? 0 : lanes, taint.origin);
  }

  /** Reports that the wave is about to depend on it. */
  void report(WaveShadow wave, String use) {
    long own = lanes & origin.lanes();
    Deed deed = wave.deed("used", own == 0 ? lanes : own);
    int lane = own == 0 ? Long.numberOfTrailingZeros(origin.lanes()) : deed.lane();
    long address = origin.addresses()[lane];
    Reports.Cell cell = origin.region().cell(address, origin.bytes());
    wave.report(
        CheckKind.UNINITIALIZED,
        deed,
        new Deed("read", wave.number, lane, origin.site()),
        cell,
        () ->
            "%s depends on the undefined value of %s, %s"
                .formatted(use, cell, origin.region().locate(address)));
  }
}
