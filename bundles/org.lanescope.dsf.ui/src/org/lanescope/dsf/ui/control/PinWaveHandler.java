package org.lanescope.dsf.ui.control;

import java.util.ArrayList;
import java.util.List;
import org.eclipse.swt.widgets.Shell;
import org.lanescope.core.Focus;
import org.lanescope.core.WaveId;
import org.lanescope.dsf.EngineSession;
import org.lanescope.protocol.Overview;

/** Pins the focused wave, or unpins it. */
public final class PinWaveHandler extends SuspendedSessionHandler {
  @Override
  void execute(EngineSession session, Overview overview, Shell shell) {
    Focus focus = session.snapshot().focus().orElse(null);
    if (focus != null) {
      List<WaveId> pinned = new ArrayList<>(overview.arrangement().pinned());
      if (!pinned.remove(focus.wave())) {
        pinned.add(focus.wave());
      }
      Sessions.showRefusal(session.engine().arrange(overview.arrangement().withPinned(pinned)));
    }
  }
}
