package org.lanescope.protocol;

import org.jspecify.annotations.Nullable;
import org.lanescope.core.WaveId;

/**
 * A page of the wave table.
 *
 * @param filter words that must all occur, in any case, in the wave's id, workgroup, location or
 *     state
 * @param count at most 1,000
 * @param find a wave whose row number is wanted
 */
public record WaveQuery(
    String filter, Order order, boolean descending, int first, int count, @Nullable WaveId find) {
  /** The column to sort by. Ties go by id. */
  public enum Order {
    ID,
    WORKGROUP,
    LOCATION,
    STATE,
    ACTIVE_LANES
  }
}
