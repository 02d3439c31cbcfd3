package org.lanescope.dbgapi.postmortem;

import org.junit.jupiter.api.Nested;
import org.lanescope.contract.TargetContract;
import org.lanescope.core.Architecture;
import org.lanescope.core.Target;

/** The simulator's cores, read by the real library, keep the contract. */
class CoreContractTest {
  private abstract static class Saved extends TargetContract {
    @Override
    protected Target openAtTrap() {
      return Cores.open(Cores.ofProbe(architecture())).target();
    }
  }

  @Nested
  class Gfx90a extends Saved {
    @Override
    protected Architecture architecture() {
      return Architecture.GFX90A;
    }
  }

  @Nested
  class Gfx1030 extends Saved {
    @Override
    protected Architecture architecture() {
      return Architecture.GFX1030;
    }
  }
}
