package org.lanescope.simulator.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lanescope.core.CheckKind;
import org.lanescope.core.Finding;
import org.lanescope.simulator.check.Planted.Mark;
import org.lanescope.testkit.Llvm;
import org.lanescope.testkit.SamplePrograms;
import org.lanescope.testkit.WaveKind;

/** Every planted bug is found on its line, and nothing else is found. */
class PlantedBugsTest {
  private static final List<String> FATAL =
      List.of("beforeStart", "privatePastEnd", "readFreed", "writeFreed", "waitsForWhatComesLater");

  @ParameterizedTest
  @CsvSource({"gfx90a, 0", "gfx1100, 2"})
  void findsEachBugAndPassesItsTwin(String architecture, int level) throws IOException {
    Path program = Planted.hip().arch(architecture).optimize(level).executable();
    List<Finding> findings = new ArrayList<>(Planted.run(program, architecture, "bug").findings());
    FATAL.forEach(
        name -> findings.addAll(Planted.run(program, architecture, "bug " + name).findings()));
    List<Mark> marks = Planted.marks("planted.hip");
    Planted.Outcome twins = Planted.run(program, architecture, "mended");

    SoftAssertions softly = new SoftAssertions();
    softly.assertThat(twins.status()).isZero();
    softly.assertThat(twins.findings()).map(Finding::explanation).as("in the twins").isEmpty();
    softly
        .assertThat(
            findings.stream()
                .filter(found -> marks.stream().noneMatch(mark -> isAt(found, mark, marks))))
        .map(Finding::explanation)
        .as("on no marked line")
        .isEmpty();
    softly
        .assertThat(
            marks.stream()
                .filter(mark -> survives(mark, level))
                .filter(mark -> findings.stream().noneMatch(found -> isAt(found, mark, marks))))
        .as("not found")
        .isEmpty();
    softly.assertAll();
  }

  @Tag("full")
  @ParameterizedTest
  @CsvSource({
    "gfx90a, 2",
    "gfx942, 0",
    "gfx942, 2",
    "gfx1030, 0",
    "gfx1030, 2",
    "gfx1100, 0",
    "gfx1201, 0",
    "gfx1201, 2"
  })
  void doesSoInEveryOtherBuild(String architecture, int level) throws IOException {
    findsEachBugAndPassesItsTwin(architecture, level);
  }

  @Tag("full")
  @ParameterizedTest
  @CsvSource({"gfx90a, 0", "gfx942, 2", "gfx1030, 2", "gfx1100, 0", "gfx1201, 2"})
  void findsNothingInTheSamplePrograms(String architecture, int level) {
    var build = new SamplePrograms.Build(WaveKind.usual(architecture), Llvm.V19, level);
    for (String name : SamplePrograms.NAMES) {
      Planted.Outcome outcome = Planted.run(build.executable(name), architecture, "");
      assertThat(outcome.findings()).map(Finding::explanation).as(name).isEmpty();
      assertThat(outcome.status()).as(name).isZero();
    }
  }

  private static boolean survives(Mark mark, int level) {
    return !mark.kind().equals("nan") && (level > 0 || !mark.kernel().equals("fenceLeftOut"));
  }

  /** Both accesses of a race must be on lines of the mark's kernel. */
  private static boolean isAt(Finding finding, Mark mark, List<Mark> marks) {
    List<Integer> lines =
        (finding.kind() == CheckKind.RACE ? finding.acts() : List.of(finding.act()))
            .stream()
                .map(act -> act.location().line())
                .map(
                    line -> line != null && line.fileName().equals("planted.hip") ? line.line() : 0)
                .toList();
    return finding.kind().label().equals(mark.kind())
        && lines.contains(mark.line())
        && lines.stream()
            .allMatch(line -> marks.contains(new Mark(mark.kind(), mark.kernel(), line)));
  }
}
