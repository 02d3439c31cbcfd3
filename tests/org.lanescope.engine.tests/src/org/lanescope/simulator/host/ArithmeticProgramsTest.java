package org.lanescope.simulator.host;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lanescope.core.Architecture;
import org.lanescope.testkit.Hip;
import org.lanescope.testkit.Llvm;
import org.lanescope.testkit.WaveKind;

/** Checks the vector ALU against the CPU, with programs that run the same source on both. */
class ArithmeticProgramsTest {
  @ParameterizedTest
  @ValueSource(strings = {"integers", "floats"})
  void optimisedCodeAgreesWithTheCpu(String name) {
    assertPasses(fixture(name).optimize(2).arch("gfx90a", "gfx1030"));
  }

  @Tag("full")
  @ParameterizedTest(name = "{0} {1} -O{2}")
  @CsvSource({
    "integers,V19,0", "integers,V22,0", "integers,V22,2",
    "floats,V19,0", "floats,V22,0", "floats,V22,2"
  })
  void otherBuildsAgreeWithTheCpu(String name, Llvm llvm, int level) {
    assertPasses(fixture(name).with(llvm).optimize(level).arch("gfx90a", "gfx1030"));
  }

  @Tag("full")
  @ParameterizedTest(name = "{0} {1}")
  @CsvSource({"integers,V19", "integers,V22", "floats,V19", "floats,V22"})
  void theNewerArchitecturesAgreeWithTheCpu(String name, Llvm llvm) {
    assertPasses(fixture(name).with(llvm).optimize(2).arch("gfx942", "gfx1100", "gfx1201"));
  }

  @ParameterizedTest
  @CsvSource({"gfx90a,64", "gfx1030,32"})
  void theCompilersScanAddsInLaneOrder(String architecture, int waveSize) {
    assertPasses(
        fixture("scan")
            .optimize(2)
            .wave(new WaveKind(architecture, waveSize))
            .flags("-DWAVE_SIZE=" + waveSize, "-mllvm", "-amdgpu-atomic-optimizer-strategy=DPP"));
  }

  @Tag("full")
  @ParameterizedTest
  @CsvSource({"gfx942,64", "gfx1030,64", "gfx1100,32", "gfx1100,64", "gfx1201,32", "gfx1201,64"})
  void soItDoesInTheOtherWaves(String architecture, int waveSize) {
    theCompilersScanAddsInLaneOrder(architecture, waveSize);
  }

  private static Hip fixture(String name) {
    return Hip.fixture("vector/" + name + ".hip")
        .withoutDebugInfo()
        .flags("-ffp-contract=off", "-fwrapv");
  }

  private static void assertPasses(Hip build) {
    for (String architecture : build.architectures()) {
      Run run = Run.finished(new Architecture(architecture), build.executable());
      assertThat(run.out() + run.err()).as("on %s", architecture).startsWith("PASS: 0 of ");
      assertThat(run.exit().status()).isZero();
    }
  }
}
