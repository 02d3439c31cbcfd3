package org.lanescope.dbgapi.live;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.lanescope.console.ConsoleDriver;
import org.lanescope.debugger.RunControlContract;
import org.lanescope.testkit.Checkout;

/** Run control through the real ROCdbgapi. */
@Tag("full")
class LiveRunControlTest extends RunControlContract {
  @RegisterExtension static final Rigged RIG = new Rigged("gfx90a", 1);

  @Override
  protected ConsoleDriver open() {
    return RIG.debug(Checkout.fixture("debugger/" + SOURCE));
  }

  @Override
  protected int crowd() {
    return 140;
  }

  @Test
  void withoutPreciseMemoryTheWritersLaneIsNotGuessed() {
    runTo("first", "");
    gpu.text("watch total");
    assertThat(gpu.text("continue"))
        .contains("lane unavailable", "precise-memory", "old value 0, new value 5")
        .doesNotContain("accessed at");
  }
}
