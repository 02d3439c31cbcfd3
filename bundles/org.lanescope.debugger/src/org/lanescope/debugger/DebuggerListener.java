package org.lanescope.debugger;

import org.jspecify.annotations.Nullable;
import org.lanescope.core.Breakpoint;
import org.lanescope.core.ProgramExit;
import org.lanescope.core.Stop;
import org.lanescope.core.WaveId;

/** What a front end is told, on the debugger's thread. */
public interface DebuggerListener {
  /** The program runs; {@code stepping} is the one wave that does, or null if all do. */
  void running(@Nullable WaveId stepping);

  void stopped(Stop stop);

  /** A breakpoint resolved, or fell pending, because code was loaded or unloaded. */
  void breakpointChanged(Breakpoint breakpoint);

  /** Whole sentences for the user. */
  void notice(String message);

  void exited(ProgramExit exit);
}
