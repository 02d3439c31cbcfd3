package org.lanescope.dbgapi.live;

import java.util.HashMap;
import java.util.Map;
import org.lanescope.core.Program;
import org.lanescope.core.ProgramLaunch;
import org.lanescope.testkit.DriverRig;
import org.lanescope.testkit.Rocm;

/** Puts programs on a driver rig. */
final class Rigged {
  private Rigged() {}

  /** Starts a program under the live target, in this JVM, which the rig must be serving. */
  static Program start(DriverRig rig, ProgramLaunch launch) {
    Map<String, String> environment = new HashMap<>(launch.environment());
    environment.putAll(rig.environment());
    return new LiveGpus(Rocm.dbgapi())
        .start(
            new ProgramLaunch(
                launch.command(), launch.directory(), environment, null, 0, launch.streams()),
            null);
  }
}
