package org.lanescope.dsf;

import org.lanescope.core.Breakpoint;
import org.lanescope.core.ProgramExit;
import org.lanescope.protocol.EngineEvents;

/** Hears an engine on the thread that reads its connection. Each event is ignored by default. */
public interface EngineListener extends EngineEvents {
  @Override
  default void running(Running running) {}

  @Override
  default void stopped(Stopped stopped) {}

  @Override
  default void edited() {}

  @Override
  default void breakpointChanged(Breakpoint breakpoint) {}

  @Override
  default void output(Output output) {}

  @Override
  default void exited(ProgramExit exit) {}

  /** The connection was closed, by either end. Told once, on the thread that noticed it. */
  default void disconnected() {}
}
