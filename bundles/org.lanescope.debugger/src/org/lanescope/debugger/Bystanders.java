package org.lanescope.debugger;

import java.util.List;
import org.lanescope.core.Target;
import org.lanescope.core.Wave;
import org.lanescope.core.WaveState;

/** Tells, sparingly, what becomes of the waves that run on during a stop in non-stop mode. */
final class Bystanders {
  private static final Census UNTOLD = new Census(-1, -1);

  private final Target target;
  private final DebuggerListener listener;
  private Census told = UNTOLD;
  private boolean exceptionTold;

  private record Census(int resident, long running) {}

  Bystanders(Target target, DebuggerListener listener) {
    this.target = target;
    this.listener = listener;
  }

  void beginStop() {
    told = UNTOLD;
    exceptionTold = false;
  }

  /** Waves fault in crowds, so only the first is named. */
  void tellException(Wave wave) {
    if (!exceptionTold) {
      exceptionTold = true;
      listener.notice("Wave %s has stopped: %s.".formatted(wave.id(), Culprits.describe(wave)));
    }
  }

  void tellChanges() {
    List<Wave> waves = target.waves();
    var now =
        new Census(
            waves.size(), waves.stream().filter(wave -> wave.state() == WaveState.RUNNING).count());
    if (!now.equals(told)) {
      told = now;
      listener.wavesChanged();
    }
  }
}
