package org.lanescope.dbgapi.postmortem;

import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Tag;
import org.lanescope.contract.TargetContract;
import org.lanescope.core.Architecture;
import org.lanescope.core.Target;
import org.lanescope.testkit.WaveKind;

/** The simulator's cores, read by the real library, keep the contract. */
class CoreContractTest {
  private abstract static class Saved extends TargetContract {
    private final WaveKind kind;

    Saved(String architecture, int lanes) {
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
    protected Target openAtTrap() {
      return Cores.open(Cores.ofProbe(kind)).target();
    }
  }

  @Nested
  class Gfx90a extends Saved {
    Gfx90a() {
      super("gfx90a", 64);
    }
  }

  @Nested
  @Tag("full")
  class Gfx942 extends Saved {
    Gfx942() {
      super("gfx942", 64);
    }
  }

  @Nested
  class Gfx1030 extends Saved {
    Gfx1030() {
      super("gfx1030", 32);
    }
  }

  @Nested
  @Tag("full")
  class Gfx1030Wave64 extends Saved {
    Gfx1030Wave64() {
      super("gfx1030", 64);
    }
  }

  @Nested
  @Tag("full")
  class Gfx1100 extends Saved {
    Gfx1100() {
      super("gfx1100", 32);
    }
  }

  @Nested
  @Tag("full")
  class Gfx1100Wave64 extends Saved {
    Gfx1100Wave64() {
      super("gfx1100", 64);
    }
  }

  @Nested
  class Gfx1201 extends Saved {
    Gfx1201() {
      super("gfx1201", 32);
    }
  }

  @Nested
  @Tag("full")
  class Gfx1201Wave64 extends Saved {
    Gfx1201Wave64() {
      super("gfx1201", 64);
    }
  }
}
