package org.lanescope.simulator.check;

import java.util.ArrayList;
import java.util.List;

/**
 * The reads of a workgroup's LDS since its last barrier, for as long as there is no write to meet.
 * Most tiles are only read between two barriers, and such reads then never reach the log.
 */
final class DeferredReads {
  private static final int MOST = 512;

  private final List<Read> reads = new ArrayList<>();
  private int count;
  private boolean deferring = true;

  /** An access of some lanes. It is used again after the barrier. */
  static final class Read {
    final char[] addresses = new char[Long.SIZE];
    long lanes;
    int bytes;
    long stamp;
  }

  /** All accesses so far lie before a barrier. */
  void beginInterval() {
    count = 0;
    deferring = true;
  }

  /** Says whether it has taken the read. */
  boolean defer(LaneAccess access, long stamp) {
    if (!deferring || count == MOST) {
      return false;
    }
    if (count == reads.size()) {
      reads.add(new Read());
    }
    Read read = reads.get(count++);
    long[] addresses = access.addresses;
    char[] copy = read.addresses;
    for (int lane = 0; lane < addresses.length; lane++) {
      copy[lane] = (char) addresses[lane];
    }
    read.lanes = access.lanes;
    read.bytes = access.bytes;
    read.stamp = stamp;
    return true;
  }

  /** Gives up the reads, and takes no more until the next barrier. */
  List<Read> end() {
    List<Read> taken = count == 0 ? List.of() : reads.subList(0, count);
    count = 0;
    deferring = false;
    return taken;
  }
}
