package org.lanescope.dbgapi.live;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.lanescope.core.SetupCheck;
import org.lanescope.core.TargetChoice;
import org.lanescope.testkit.DriverRig;
import org.lanescope.testkit.Hip;
import org.lanescope.testkit.Rocm;

/**
 * Which target a launch gets, and what the doctor says, on machines with and without a usable GPU.
 */
class ChoosingTest {
  private final Path program = Hip.fixture("live/host.hip").arch("gfx90a").executable();

  private static Child finished(Map<String, String> environment, int status, Object... arguments)
      throws Exception {
    try (Child engine = Child.lanescope(environment, arguments)) {
      assertThat(engine.awaitStatus()).as(engine.err()).isEqualTo(status);
      return engine;
    }
  }

  @Test
  void usableGpuIsChosen() throws Exception {
    try (DriverRig rig = DriverRig.start("gfx90a")) {
      Child engine =
          finished(
              rig.environment(),
              0,
              "debug",
              "--batch",
              "--precise-memory",
              "-ex",
              "run",
              program,
              "fault");
      assertThat(engine.err()).contains("Running on the GPU (", "gfx90a");
      assertThat(engine.out()).contains("memory violation");
      rig.serveThisProcess();
      assertThat(new LiveGpus(Rocm.dbgapi()).check(null))
          .extracting(SetupCheck::subject)
          .containsExactly("ROCdbgapi", "/dev/kfd", "ptrace", "GPU");
      assertThat(new LiveGpus(Rocm.dbgapi()).check(null).getLast().finding())
          .contains("(gfx90a) can be debugged");
      assertThat(new LiveGpus(null).check("/no/such/rocm").getFirst())
          .satisfies(
              check -> assertThat(check.status()).isEqualTo(SetupCheck.Status.PROBLEM),
              check -> assertThat(check.cure()).contains("--dbgapi"));
    }
  }

  @Test
  void unusableGpuIsNeverSimulatedUnasked() throws Exception {
    try (DriverRig rig = DriverRig.start("gfx90a")) {
      rig.denyAccess();
      Child refused = finished(rig.environment(), 1, "debug", "--batch", "-ex", "run", program);
      assertThat(refused.err())
          .contains("lack permission to open /dev/kfd", "usermod", "--target simulator");
      assertThat(refused.out()).isEmpty();
      assertThat(finished(rig.environment(), 1, "doctor").out())
          .containsPattern("ok +ROCdbgapi +Version 0.77")
          .containsPattern("problem +/dev/kfd")
          .contains("usermod");
    }
  }

  @Test
  void withoutAGpuTheSimulatorIsChosenAndNamed() throws Exception {
    assumeFalse(new LiveGpus(null).arePresent(), "This machine has a GPU.");
    Child engine =
        finished(Map.of(), 0, "debug", "--batch", "--json", "-ex", "run", program, "status");
    assertThat(engine.err()).contains("Running on the simulator, as this machine has no AMD GPU.");
    assertThat(engine.out().lines()).singleElement().asString().contains("\"exit\":42");
    assertThat(new LiveGpus(Rocm.dbgapi()).check(null))
        .extracting(SetupCheck::status)
        .contains(SetupCheck.Status.WARNING);
    assertThatThrownBy(() -> TargetChoice.named("cpu")).hasMessageContaining("simulator, gpu");
  }

  @Test
  void ptraceScopesAreExplained() {
    assertThat(new PtraceScope(0).check().cure()).isNull();
    assertThat(new PtraceScope(1).check().cure()).contains("sysctl kernel.yama.ptrace_scope=0");
    assertThat(new PtraceScope(3).check().status()).isEqualTo(SetupCheck.Status.PROBLEM);
  }
}
