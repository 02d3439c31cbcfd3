package org.lanescope.dbgapi.live;

import java.nio.file.Path;
import java.util.List;
import org.lanescope.contract.ControlledTargetContract;
import org.lanescope.core.Architecture;
import org.lanescope.core.Program;
import org.lanescope.core.ProgramLaunch;
import org.lanescope.core.ProgramStreams;
import org.lanescope.core.Target;

/**
 * The contract on this machine's first GPU. It is not named as a test, so that only {@code
 * releng/test-gpu} runs it.
 */
class RealGpuContract extends ControlledTargetContract {
  private final LiveGpus gpus = new LiveGpus(null);
  private Architecture architecture;

  @Override
  protected Architecture architecture() {
    if (architecture == null) {
      ProgramLaunch idle =
          new ProgramLaunch(
              List.of("/bin/true"),
              Path.of("/"),
              System.getenv(),
              null,
              0,
              new ProgramStreams.Inherited());
      try (Target target = start(idle).target()) {
        architecture = target.agents().getFirst().architecture();
      }
    }
    return architecture;
  }

  @Override
  protected Program start(ProgramLaunch launch) {
    return gpus.start(launch, null);
  }
}
