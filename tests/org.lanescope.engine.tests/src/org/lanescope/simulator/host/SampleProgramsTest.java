package org.lanescope.simulator.host;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.lanescope.core.Architecture;
import org.lanescope.testkit.Hip;
import org.lanescope.testkit.Llvm;

/** The self-checking programs of {@code ../shared}, unmodified, on every architecture. */
class SampleProgramsTest {
  static Stream<Arguments> builds() {
    return Stream.of(
            "assert",
            "calls",
            "div64",
            "diverge",
            "histogram",
            "math",
            "matmul",
            "oob",
            "printf",
            "reduce",
            "scan",
            "stencil",
            "vadd")
        .flatMap(name -> Stream.of(Arguments.of(name, 0), Arguments.of(name, 2)));
  }

  @ParameterizedTest(name = "{0} -O{1}")
  @MethodSource("builds")
  void passesWhenBuiltByClang19(String name, int level) {
    assertPasses(name, Hip.shared(name).optimize(level));
  }

  @Tag("full")
  @ParameterizedTest(name = "{0} -O{1}")
  @MethodSource("builds")
  void passesWhenBuiltByClang22(String name, int level) {
    assertPasses(name, Hip.shared(name).optimize(level).with(Llvm.V22));
  }

  private static void assertPasses(String name, Hip build) {
    Path program = build.arch("gfx90a", "gfx1030").executable();
    List<String> expected = new ArrayList<>(List.of(name + ": PASS (0 wrong)"));
    if (name.equals("printf")) {
      expected.addAll(List.of("item 0 half 0.0 even", "item 33 half 16.5 odd"));
    }
    for (Architecture architecture : List.of(Architecture.GFX90A, Architecture.GFX1030)) {
      Run run = Run.finished(architecture, program);
      // Waves print in any order.
      assertThat((run.out() + run.err()).lines())
          .as("on %s", architecture)
          .containsExactlyInAnyOrderElementsOf(expected);
      assertThat(run.exit().status()).isZero();
    }
  }
}
