package org.lanescope.debugger;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.ControlledTarget;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.PreciseReporting;

/** The precise modes that the user wants. Like breakpoints, they outlive a run of the program. */
public final class Precision {
  private final Map<PreciseReporting.Mode, Boolean> wanted = new HashMap<>();
  private @Nullable PreciseReporting target;

  Precision() {}

  /** Throws {@link LanescopeException} if the program's GPU lacks the mode. */
  public void set(PreciseReporting.Mode mode, boolean on) {
    if (target != null) {
      target.setPrecise(mode, on);
    }
    wanted.put(mode, on);
  }

  private boolean isOn(PreciseReporting.Mode mode) {
    return wanted.getOrDefault(mode, false);
  }

  /** Turns a mode on for the programs to come, unless the user has set it since. */
  void askOnce(PreciseReporting.Mode mode) {
    wanted.putIfAbsent(mode, true);
  }

  /** A mode that the GPU lacks is no reason not to debug on it. */
  void attach(ControlledTarget next, DebuggerListener listener) {
    target = next instanceof PreciseReporting precise ? precise : null;
    for (PreciseReporting.Mode mode : PreciseReporting.Mode.values()) {
      try {
        set(mode, isOn(mode));
      } catch (LanescopeException e) {
        wanted.put(mode, false);
        listener.notice(e.getMessage());
      }
    }
  }

  void detach() {
    target = null;
  }
}
