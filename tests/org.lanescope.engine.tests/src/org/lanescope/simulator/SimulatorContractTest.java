package org.lanescope.simulator;

import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Tag;
import org.lanescope.contract.ControlledTargetContract;
import org.lanescope.core.Architecture;
import org.lanescope.core.Program;
import org.lanescope.core.ProgramLaunch;
import org.lanescope.simulator.host.SimulatedProgram;
import org.lanescope.testkit.WaveKind;

/** The simulator, with the stand-in runtime, keeps the contract on each architecture. */
class SimulatorContractTest {
  private abstract static class Simulated extends ControlledTargetContract {
    private final WaveKind kind;

    Simulated(String architecture, int lanes) {
      kind = new WaveKind(architecture, lanes);
    }

    @Override
    protected WaveKind kind() {
      return kind;
    }

    @Override
    protected Architecture architecture() {
      return new Architecture(kind.architecture());
    }

    @Override
    protected Program start(ProgramLaunch launch) {
      return SimulatedProgram.start(launch);
    }
  }

  @Nested
  class Gfx90a extends Simulated {
    Gfx90a() {
      super("gfx90a", 64);
    }
  }

  @Nested
  @Tag("full")
  class Gfx942 extends Simulated {
    Gfx942() {
      super("gfx942", 64);
    }
  }

  @Nested
  class Gfx1030 extends Simulated {
    Gfx1030() {
      super("gfx1030", 32);
    }
  }

  @Nested
  @Tag("full")
  class Gfx1030Wave64 extends Simulated {
    Gfx1030Wave64() {
      super("gfx1030", 64);
    }
  }

  @Nested
  @Tag("full")
  class Gfx1100 extends Simulated {
    Gfx1100() {
      super("gfx1100", 32);
    }
  }

  @Nested
  @Tag("full")
  class Gfx1100Wave64 extends Simulated {
    Gfx1100Wave64() {
      super("gfx1100", 64);
    }
  }

  @Nested
  class Gfx1201 extends Simulated {
    Gfx1201() {
      super("gfx1201", 32);
    }
  }

  @Nested
  @Tag("full")
  class Gfx1201Wave64 extends Simulated {
    Gfx1201Wave64() {
      super("gfx1201", 64);
    }
  }
}
