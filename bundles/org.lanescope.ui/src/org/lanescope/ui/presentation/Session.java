package org.lanescope.ui.presentation;

import java.util.Optional;
import java.util.OptionalInt;
import org.lanescope.core.Finding;
import org.lanescope.core.Focus;
import org.lanescope.core.SourceLine;
import org.lanescope.core.WaveId;
import org.lanescope.protocol.Engine;

/** What the views need of a debug session. */
public interface Session {
  /** Never to be called on the UI thread. */
  Engine engine();

  /** Whether it shows a recording, in which nothing can be edited. */
  default boolean isReadOnly() {
    return false;
  }

  /** Asks for the focus to move, and returns at once. Without a lane, the session picks one. */
  void focusOn(WaveId wave, OptionalInt lane);

  /** Likewise, to a frame, which a move to another wave would not keep. */
  void focusOn(Focus focus);

  /** What a check found at the last stop. */
  Optional<Finding> finding();

  /** Opens an editor at a line, and returns at once. */
  void showSource(SourceLine line);
}
