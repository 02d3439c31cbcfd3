package org.lanescope.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lanescope.server.HostSession.at;

import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.lanescope.testkit.DriverRig;

/** GDB beside the real ROCdbgapi, on the driver rig. */
class LiveHostDebuggingTest extends HostDebuggingContract {
  private static DriverRig rig;

  @BeforeAll
  static void startRig() {
    rig = DriverRig.start("gfx90a");
    rig.serveThisProcess();
  }

  @AfterAll
  static void stopRig() {
    String refusals = rig.log();
    rig.close();
    assertThat(refusals).as("what the driver has refused").isEmpty();
  }

  @Override
  Map<String, String> rigVariables() {
    return rig.environment();
  }

  @Test
  @Tag("full")
  void everyLineThatFitsADispatchIsNamed() throws InterruptedException {
    assertThat(linesOfAnEagerLaunch())
        .containsExactly(at("first-launch").line(), at("second-launch").line());
  }
}
