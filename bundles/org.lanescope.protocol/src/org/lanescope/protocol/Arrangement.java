package org.lanescope.protocol;

import java.util.List;
import org.lanescope.core.WaveFilter;
import org.lanescope.core.WaveId;

/**
 * How the user wants the waves listed. The engine keeps it, so that a stop brings all that is
 * shown.
 *
 * @param pinned waves that are listed by themselves whatever the filter, for as long as they live
 */
public record Arrangement(WaveFilter filter, List<WaveId> pinned, boolean mergesStacks) {
  public static final Arrangement PLAIN = new Arrangement(WaveFilter.NONE, List.of(), false);

  public static final int MAX_PINNED = 32;

  public boolean filters() {
    return !filter.equals(WaveFilter.NONE);
  }

  public Arrangement withFilter(WaveFilter wanted) {
    return new Arrangement(wanted, pinned, mergesStacks);
  }

  public Arrangement withPinned(List<WaveId> waves) {
    return new Arrangement(filter, waves, mergesStacks);
  }

  public Arrangement withStacksMerged(boolean merged) {
    return new Arrangement(filter, pinned, merged);
  }
}
