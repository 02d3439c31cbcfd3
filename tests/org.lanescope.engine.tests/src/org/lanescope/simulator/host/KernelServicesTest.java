package org.lanescope.simulator.host;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lanescope.testkit.Hip;

/** Kernels that need the runtime, or the host, while they run. */
class KernelServicesTest {
  private static final Hip SERVICES = Hip.fixture("runtime/services.hip").withoutDebugInfo();

  @ParameterizedTest
  @ValueSource(strings = {"cooperative", "heap", "conversation"})
  void scenarioPasses(String scenario) {
    Run.finished(null, SERVICES.optimize(1).executable(), scenario).assertSucceededWith("done\n");
  }

  @Test
  void aCooperativeGridIsResidentWhateverTheLimitOnWaves() {
    try (Run run = new Run(null, 2, List.of(SERVICES.optimize(1).executable(), "cooperative"))) {
      run.advanceUntil(() -> run.exit() != null);
      run.assertSucceededWith("done\n");
    }
  }

  @ParameterizedTest
  @Tag("full")
  @CsvSource({"gfx90a, 0", "gfx1030, 2"})
  void workWithOtherCode(String architecture, int optimization) {
    Path program = SERVICES.arch(architecture).optimize(optimization).executable();
    for (String scenario : List.of("cooperative", "heap")) {
      Run.finished(null, program, scenario).assertSucceededWith("done\n");
    }
  }
}
