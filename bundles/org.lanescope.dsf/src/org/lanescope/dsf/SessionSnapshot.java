package org.lanescope.dsf;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.Focus;
import org.lanescope.core.Wave;
import org.lanescope.protocol.EngineEvents;

/**
 * A session at one moment.
 *
 * @param stop the last stop, which is kept while the program runs
 */
public record SessionSnapshot(
    GpuSession.State state, EngineEvents.@Nullable Stopped stop, @Nullable FocusedWave focused) {
  public boolean isStopped() {
    return state == GpuSession.State.STOPPED;
  }

  /** Without a wave to show, a stop leaves the Debug view's selection to the host's debugger. */
  public boolean isStoppedInWave() {
    return isStopped() && focused != null;
  }

  public Optional<Focus> focus() {
    return Optional.ofNullable(focused).map(FocusedWave::focus);
  }

  /** The lane that a wave is seen through: the focused one, unless it is idle in another wave. */
  public int laneFor(Wave wave) {
    int lane = focus().map(Focus::lane).orElse(0);
    if (focus().filter(focus -> focus.wave().equals(wave.id())).isPresent()) {
      return lane;
    }
    return wave.exec()
        .known()
        .map(exec -> exec.has(lane) ? lane : exec.lanes().findFirst().orElse(0))
        .orElse(0);
  }
}
