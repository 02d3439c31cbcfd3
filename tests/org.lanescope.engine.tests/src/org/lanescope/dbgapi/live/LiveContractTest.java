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
  private abstract static class OnTheRig extends ControlledTargetContract {
    private final Rigged rig;

    OnTheRig(Rigged rig) {
      this.rig = rig;
    }

    @Override
    protected Architecture architecture() {
      return new Architecture(rig.architecture());
    }

    @Override
    protected Program start(ProgramLaunch launch) {
      return rig.start(launch);
    }
  }

  @Nested
  class Gfx90a extends OnTheRig {
    @RegisterExtension static final Rigged RIG = new Rigged("gfx90a", 1);

    Gfx90a() {
      super(RIG);
    }
  }

  @Nested
  @Tag("full")
  class Gfx942 extends OnTheRig {
    @RegisterExtension static final Rigged RIG = new Rigged("gfx942", 1);

    Gfx942() {
      super(RIG);
    }
  }

  @Nested
  @Tag("full")
  class Gfx1030 extends OnTheRig {
    @RegisterExtension static final Rigged RIG = new Rigged("gfx1030", 1);

    Gfx1030() {
      super(RIG);
    }
  }

  @Nested
  @Tag("full")
  class Gfx1100 extends OnTheRig {
    @RegisterExtension static final Rigged RIG = new Rigged("gfx1100", 1);

    Gfx1100() {
      super(RIG);
    }
  }

  @Nested
  @Tag("full")
  class Gfx1201 extends OnTheRig {
    @RegisterExtension static final Rigged RIG = new Rigged("gfx1201", 1);

    Gfx1201() {
      super(RIG);
    }
  }
}
