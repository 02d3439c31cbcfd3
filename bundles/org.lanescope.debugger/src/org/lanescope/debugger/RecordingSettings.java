package org.lanescope.debugger;

import org.jspecify.annotations.Nullable;
import org.lanescope.core.History;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.Reversible;

/** Whether dispatches are recorded, and in how much memory. The settings outlive a run. */
public final class RecordingSettings {
  public static final long LEAST_BYTES = 1 << 20;

  private boolean on = true;
  private long budget = History.DEFAULT_BUDGET;
  private @Nullable Reversible target;

  RecordingSettings() {}

  public boolean isOn() {
    return on;
  }

  public long budget() {
    return budget;
  }

  public void turn(boolean wanted) {
    on = wanted;
    apply();
  }

  /** Zero turns recording off, and any other budget turns it on. */
  public void limit(long bytes) {
    if (bytes != 0 && bytes < LEAST_BYTES) {
      throw new LanescopeException("The history needs at least 1 MiB. Give more, or 0 for none.");
    }
    budget = bytes == 0 ? budget : bytes;
    turn(bytes != 0);
  }

  /** Applies to this target from now on, or to none. */
  void attach(@Nullable Reversible recorded) {
    target = recorded;
    apply();
  }

  private void apply() {
    if (target != null) {
      target.limitHistory(on ? budget : 0);
    }
  }
}
