package org.lanescope.dsf.ui.control;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.eclipse.swt.widgets.Shell;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.Focus;
import org.lanescope.core.WaveId;
import org.lanescope.dsf.EngineSession;
import org.lanescope.protocol.Overview;

/** Focuses the wave that has the least company, and when repeated that of the next larger group. */
public final class SmallestGroupHandler extends SuspendedSessionHandler {
  private @Nullable Overview visited;
  private int visits;

  @Override
  void execute(EngineSession session, Overview overview, Shell shell) {
    List<WaveId> firstWaves =
        overview.dispatches().stream()
            .flatMap(dispatch -> dispatch.groups().stream())
            .sorted(Comparator.comparingInt(Overview.WaveGroup::count))
            .map(group -> group.first().wave().id())
            .toList();
    if (firstWaves.isEmpty()) {
      return;
    }
    Optional<WaveId> focused = session.snapshot().focus().map(Focus::wave);
    boolean repeated =
        overview.equals(visited) && focused.equals(Optional.of(firstWaves.get(visits)));
    visits = repeated ? (visits + 1) % firstWaves.size() : 0;
    visited = overview;
    Sessions.showRefusal(session.focusOn(firstWaves.get(visits)));
  }
}
