package org.lanescope.core;

import org.jspecify.annotations.Nullable;

/**
 * When a breakpoint applies, and what it then does.
 *
 * @param temporary whether it is removed at the first stop that it causes
 * @param condition an expression that must hold in an active lane
 * @param workItems positions within a workgroup
 * @param ignoreCount how many more waves pass it although it applies to them
 * @param printf a quoted format and its arguments, printed for each lane in place of a stop
 */
public record BreakpointOptions(
    boolean temporary,
    @Nullable String condition,
    GridFilter workgroups,
    GridFilter workItems,
    int ignoreCount,
    @Nullable String printf) {
  public static final BreakpointOptions PLAIN = of(false);

  /** Those of one that stops every wave. */
  public static BreakpointOptions of(boolean temporary) {
    return new BreakpointOptions(temporary, null, GridFilter.ANY, GridFilter.ANY, 0, null);
  }

  /** A blank condition is none. */
  public BreakpointOptions withCondition(@Nullable String text) {
    String given = text == null || text.isBlank() ? null : text.strip();
    return new BreakpointOptions(temporary, given, workgroups, workItems, ignoreCount, printf);
  }

  public BreakpointOptions withFilters(GridFilter groups, GridFilter items) {
    return new BreakpointOptions(temporary, condition, groups, items, ignoreCount, printf);
  }

  public BreakpointOptions withIgnoreCount(int count) {
    return new BreakpointOptions(temporary, condition, workgroups, workItems, count, printf);
  }

  public BreakpointOptions withPrintf(@Nullable String text) {
    return new BreakpointOptions(temporary, condition, workgroups, workItems, ignoreCount, text);
  }

  /** Whether it may apply to some of a wave's active lanes only. */
  public boolean picksLanes() {
    return condition != null || !workItems.admitsAll();
  }
}
