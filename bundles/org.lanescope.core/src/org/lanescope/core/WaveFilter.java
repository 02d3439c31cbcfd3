package org.lanescope.core;

import java.util.Locale;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Which waves to look at. A wave must pass every part.
 *
 * @param gpu null for all
 * @param state null for any
 * @param condition an expression that must hold in an active lane, or empty
 */
public record WaveFilter(
    @Nullable AgentId gpu, GridFilter workgroups, @Nullable State state, String condition) {
  public static final WaveFilter NONE = new WaveFilter(null, GridFilter.ANY, null, "");

  /** The states that can be asked for. A wave may be in several. */
  public enum State {
    RUNNING(wave -> wave.state() == WaveState.RUNNING),
    STOPPED(wave -> wave.state() == WaveState.STOPPED),
    BARRIER(wave -> wave.state() == WaveState.AT_BARRIER),
    BREAKPOINT(wave -> wave.reasons().contains(StopReason.BREAKPOINT)),
    FAULTED(Wave::hasFaulted);

    private final Predicate<Wave> test;

    State(Predicate<Wave> test) {
      this.test = test;
    }

    public String label() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /** Whether the wave passes all but the condition. One of an unknown workgroup is in none. */
  public boolean admits(Wave wave) {
    return (gpu == null || gpu.equals(wave.agent()))
        && (state == null || state.test.test(wave))
        && (workgroups.admitsAll()
            || wave.position().known().filter(at -> workgroups.admits(at.workgroup())).isPresent());
  }

  /** As the console spells it. */
  @Override
  public String toString() {
    return ((gpu == null ? "" : " gpu " + gpu)
            + (state == null ? "" : " state " + state.label())
            + (workgroups.admitsAll() ? "" : " workgroup " + workgroups)
            + (condition.isEmpty() ? "" : " if " + condition))
        .strip();
  }
}
