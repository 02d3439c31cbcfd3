package org.lanescope.simulator;

import org.junit.jupiter.api.Nested;
import org.lanescope.contract.ControlledTargetContract;
import org.lanescope.core.Architecture;
import org.lanescope.core.Program;
import org.lanescope.core.ProgramLaunch;
import org.lanescope.simulator.host.SimulatedProgram;

/** The simulator, with the stand-in runtime, keeps the contract on each architecture. */
class SimulatorContractTest {
  private abstract static class Simulated extends ControlledTargetContract {
    @Override
    protected Program start(ProgramLaunch launch) {
      return SimulatedProgram.start(launch);
    }
  }

  @Nested
  class Gfx90a extends Simulated {
    @Override
    protected Architecture architecture() {
      return Architecture.GFX90A;
    }
  }

  @Nested
  class Gfx1030 extends Simulated {
    @Override
    protected Architecture architecture() {
      return Architecture.GFX1030;
    }
  }
}
