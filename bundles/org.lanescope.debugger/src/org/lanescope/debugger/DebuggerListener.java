package org.lanescope.debugger;

import org.jspecify.annotations.Nullable;
import org.lanescope.core.Breakpoint;
import org.lanescope.core.DispatchProgress;
import org.lanescope.core.Finding;
import org.lanescope.core.ProgramExit;
import org.lanescope.core.Scheduling;
import org.lanescope.core.Stop;
import org.lanescope.core.WaveId;

/** What a front end is told, on the debugger's thread. */
public interface DebuggerListener extends DispatchProgress.Listener {
  /** The program runs; {@code stepping} is the one wave that does, or null if all do. */
  default void running(@Nullable WaveId stepping) {}

  /** All waves have come to a stand. What that means has yet to be worked out. */
  default void held() {}

  default void stopped(Stop stop) {}

  /** A breakpoint resolved, or fell pending, because code was loaded or unloaded. */
  default void breakpointChanged(Breakpoint breakpoint) {}

  /** In non-stop mode, waves have stopped or ended since the last stop was told. */
  default void wavesChanged() {}

  default void schedulingChanged(Scheduling scheduling) {}

  /** A check found a bug at a new place. */
  default void found(Finding finding) {}

  /** A finding's count has grown. This is told before a stop, and before the program's end. */
  default void foundAgain(Finding finding) {}

  /** Whole lines from a dynamic printf. */
  default void printed(String text) {
    notice(text.stripTrailing());
  }

  /** Whole sentences for the user. */
  void notice(String message);

  default void exited(ProgramExit exit) {}
}
