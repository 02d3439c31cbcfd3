package org.lanescope.simulator.host;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.lanescope.core.Architecture;
import org.lanescope.testkit.Hip;
import org.lanescope.testkit.Llvm;
import org.lanescope.testkit.SamplePrograms;
import org.lanescope.testkit.WaveKind;

/** The self-checking programs of {@code ../shared}, unmodified, on every architecture. */
class SampleProgramsTest {
  /** Each program once, so that each kind of wave, compiler and level has a turn. */
  static Stream<Arguments> diagonal() {
    return IntStream.range(0, SamplePrograms.NAMES.size())
        .mapToObj(
            i ->
                Arguments.of(
                    SamplePrograms.NAMES.get(i),
                    WaveKind.ALL.get(i % WaveKind.ALL.size()),
                    i % 3 == 0 ? Llvm.V22 : Llvm.V19,
                    i / 2 % 2 * 2));
  }

  @ParameterizedTest(name = "{0} on {1}, {2} -O{3}")
  @MethodSource("diagonal")
  void passes(String name, WaveKind kind, Llvm llvm, int level) {
    assertPasses(name, kind, Hip.shared(name).wave(kind).with(llvm).optimize(level).executable());
  }

  static Stream<Arguments> matrix() {
    return SamplePrograms.builds().stream()
        .flatMap(build -> SamplePrograms.NAMES.stream().map(name -> Arguments.of(name, build)));
  }

  @Tag("full")
  @ParameterizedTest(name = "{0} on {1}")
  @MethodSource("matrix")
  void passesInEveryBuild(String name, SamplePrograms.Build build) {
    assertPasses(name, build.kind(), build.executable(name));
  }

  private static void assertPasses(String name, WaveKind kind, Path program) {
    List<String> expected = new ArrayList<>(List.of(name + ": PASS (0 wrong)"));
    if (name.equals("printf")) {
      expected.addAll(List.of("item 0 half 0.0 even", "item 33 half 16.5 odd"));
    }
    Run run = Run.finished(new Architecture(kind.architecture()), program);
    // Waves print in any order.
    assertThat((run.out() + run.err()).lines()).containsExactlyInAnyOrderElementsOf(expected);
    assertThat(run.exit().status()).isZero();
  }
}
