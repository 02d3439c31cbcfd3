package org.lanescope.simulator.host;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lanescope.core.Architecture;
import org.lanescope.testkit.Checkout;

/** The HIP calls, through a program that checks their results itself. */
class HipCallsTest {
  private final Path program = Run.scenarios().executable();

  @ParameterizedTest
  @ValueSource(
      strings = {
        "copies",
        "arguments",
        "symbols",
        "pinned",
        "streams",
        "errors",
        "threads",
        "forks",
        "units"
      })
  void scenarioPasses(String scenario) {
    Run.finished(null, program, scenario).assertSucceededWith("done\n");
  }

  @ParameterizedTest
  @CsvSource({"gfx90a, 9.0 wave64", "gfx1030, 10.3 wave32"})
  void describesTheChosenDevice(String architecture, String description) {
    Run.finished(new Architecture(architecture), program, "describe")
        .assertSucceededWith(architecture + " " + description + "\ndone\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"gfx90a", "gfx1030"})
  void devicePrintfMatchesTheHostsAndKeepsItsPlace(String architecture) {
    Run run = Run.finished(new Architecture(architecture), program, "print");
    String onHost = run.out().substring(0, run.out().indexOf("--\n"));
    assertThat(onHost).hasLineCount(3);
    run.assertSucceededWith(onHost + "--\n" + onHost + "--\ndone\n");
  }

  @Test
  void theUserHearsOfEachKindOfFailureOnce() {
    assertThat(Run.finished(null, program, "errors").notices())
        .satisfiesOnlyOnce(
            notice ->
                assertThat(notice)
                    .contains("hipLaunchKernel", "hipErrorInvalidConfiguration", "2048"))
        .satisfiesOnlyOnce(
            notice -> assertThat(notice).startsWith("hipMemcpy returned hipErrorInvalidValue"));
  }

  @Test
  void aMissingCallIsNamed() {
    Run run = Run.finished(null, program, "array");
    assertThat(run.err()).contains("hipFreeArray", "does not provide");
    assertThat(run.out()).isEmpty();
    assertThat(run.exit().status()).isEqualTo(1);
  }

  @Test
  void aStrayStoreIsReportedAndAbortsTheProgram() {
    Run run = Run.finished(null, program, "stray");
    int line = Checkout.line(Checkout.fixture("runtime/scenarios.hip"), "stray-store");
    assertThat(run.err())
        .contains(
            "memory violation",
            "kernel store_at",
            "workgroup (1,0,0), work-item (6,0,0)",
            "hipMalloc #1",
            "scenarios.hip:" + line);
    assertThat(run.exit().status()).isEqualTo(134);
    assertThat(run.exit().explanation()).contains("store_at");
  }

  @Test
  void aFailedAssertionPrintsItsTextAndAborts() {
    Run run = Run.finished(null, program, "assert");
    Path source = Checkout.fixture("runtime/scenarios.hip");
    assertThat(run.err())
        .contains("called from insist at " + source + ":" + Checkout.line(source, "insist"));
    assertThat(run.err())
        .containsSubsequence("threadIdx.x != forbidden", "assert trap", "work-item (9,0,0)");
    assertThat(run.exit().status()).isEqualTo(134);
  }
}
