package org.lanescope.simulator.host;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.lanescope.core.Architecture;
import org.lanescope.testkit.Hip;

/** Seeded random kernels give the same results on the simulator as on the CPU. */
class RandomKernelsTest {
  @ParameterizedTest
  @MethodSource("org.lanescope.simulator.vector.RandomKernels#few")
  void aFewAgreeWithTheCpu(Hip build) {
    assertAgrees(build);
  }

  @Tag("full")
  @ParameterizedTest
  @MethodSource("org.lanescope.simulator.vector.RandomKernels#all")
  void allKindsOfWaveAgreeWithTheCpu(Hip build) {
    assertAgrees(build);
  }

  private static void assertAgrees(Hip build) {
    Run run = Run.finished(new Architecture(build.architectures().getFirst()), build.executable());
    assertThat(run.out() + run.err()).as("%s", build).startsWith("PASS: 0 of ");
  }
}
