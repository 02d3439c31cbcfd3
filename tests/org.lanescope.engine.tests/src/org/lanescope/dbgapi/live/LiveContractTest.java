package org.lanescope.dbgapi.live;

import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.lanescope.contract.ControlledTargetContract;
import org.lanescope.core.Architecture;
import org.lanescope.core.Program;
import org.lanescope.core.ProgramLaunch;

/** The live target keeps the contract, with the real library on the driver rig. */
class LiveContractTest {
  @Nested
  class Gfx90a extends ControlledTargetContract {
    @RegisterExtension static final Rigged RIG = new Rigged("gfx90a", 1);

    @Override
    protected Architecture architecture() {
      return Architecture.GFX90A;
    }

    @Override
    protected Program start(ProgramLaunch launch) {
      return RIG.start(launch);
    }
  }

  @Nested
  @Tag("full")
  class Gfx1030 extends ControlledTargetContract {
    @RegisterExtension static final Rigged RIG = new Rigged("gfx1030", 1);

    @Override
    protected Architecture architecture() {
      return Architecture.GFX1030;
    }

    @Override
    protected Program start(ProgramLaunch launch) {
      return RIG.start(launch);
    }
  }
}
