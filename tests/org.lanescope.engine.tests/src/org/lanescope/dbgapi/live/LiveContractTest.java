package org.lanescope.dbgapi.live;

import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Nested;
import org.lanescope.contract.ControlledTargetContract;
import org.lanescope.core.Architecture;
import org.lanescope.core.Program;
import org.lanescope.core.ProgramLaunch;
import org.lanescope.testkit.DriverRig;

/** The live target keeps the contract, with the real library on the driver rig. */
class LiveContractTest {
  private abstract static class OnRig extends ControlledTargetContract {
    private static DriverRig rig;

    @AfterAll
    static void stopRig() {
      if (rig != null) {
        rig.close();
        rig = null;
      }
    }

    @Override
    protected Program start(ProgramLaunch launch) {
      if (rig == null) {
        rig = DriverRig.start(architecture().name());
        rig.serveThisProcess();
      }
      return Rigged.start(rig, launch);
    }
  }

  @Nested
  class Gfx90a extends OnRig {
    @Override
    protected Architecture architecture() {
      return Architecture.GFX90A;
    }
  }

  @Nested
  class Gfx1030 extends OnRig {
    @Override
    protected Architecture architecture() {
      return Architecture.GFX1030;
    }
  }
}
