package org.lanescope.debugger;

import org.jspecify.annotations.Nullable;
import org.lanescope.core.BreakpointOptions;
import org.lanescope.core.LaneMask;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.Wave;
import org.lanescope.core.WavePosition;
import org.lanescope.debugger.expression.Condition;

/** A breakpoint's options, with their expressions parsed. */
record Trigger(
    BreakpointOptions options, @Nullable Condition condition, @Nullable PrintfMessage message) {
  /** Throws {@link LanescopeException} if an expression is malformed. */
  static Trigger of(BreakpointOptions options) {
    String condition = options.condition();
    String printf = options.printf();
    return new Trigger(
        options,
        condition == null ? null : Condition.parse(condition),
        printf == null ? null : PrintfMessage.parse(printf));
  }

  /** Whether any wave passes. */
  boolean isUnconditional() {
    return !options.picksLanes() && options.workgroups().admitsAll();
  }

  Trigger afterIgnoring() {
    return new Trigger(options.withIgnoreCount(options.ignoreCount() - 1), condition, message);
  }

  /**
   * Those of the lanes that pass the filters, and then the condition in the wave's innermost frame.
   *
   * @throws LanescopeException if that cannot be told
   */
  LaneMask select(Inspector inspector, Wave wave, LaneMask lanes) {
    LaneMask admitted = filter(wave, lanes);
    return condition == null || admitted.isEmpty()
        ? admitted
        : condition.matching(inspector, wave, 0, admitted);
  }

  private LaneMask filter(Wave wave, LaneMask lanes) {
    if (options.workgroups().admitsAll() && options.workItems().admitsAll()) {
      return lanes;
    }
    WavePosition position = wave.position().require("The wave's workgroup");
    if (!options.workgroups().admits(position.workgroup())) {
      return new LaneMask(0, lanes.size());
    }
    if (options.workItems().admitsAll()) {
      return lanes;
    }
    long admitted = 0;
    for (int lane = 0; lane < lanes.size(); lane++) {
      if (lanes.has(lane) && wave.workItem(lane).filter(options.workItems()::admits).isPresent()) {
        admitted |= 1L << lane;
      }
    }
    return new LaneMask(admitted, lanes.size());
  }
}
