package org.lanescope.debugger.expression;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lanescope.console.ConsoleDriver;
import org.lanescope.core.Recording;
import org.lanescope.debugger.Debugger;
import org.lanescope.debugger.Inspector;
import org.lanescope.snapshot.Snapshots;
import org.lanescope.testkit.Hip;
import org.lanescope.testkit.Llvm;

/** Compares variables and expressions, in every lane, with the same code run on the CPU. */
class AgainstTheCpuTest {
  @TempDir Path folder;

  private Particles compareAll(Hip build, String architecture) throws IOException {
    try (ConsoleDriver gpu = new ConsoleDriver(build.executable(), architecture)) {
      Particles particles = Particles.runToDeepest(gpu, folder);
      do {
        particles.compare(gpu.debugger().inspector());
      } while (gpu.json("continue").has("stop"));
      assertThat(particles.itemsCompared()).isEqualTo(Particles.ITEMS);
      return particles;
    }
  }

  @Test
  void unoptimisedValuesAreAllRight() throws IOException {
    compareAll(Particles.fixture(), "gfx1030").assertAllRight();
  }

  @Tag("full")
  @ParameterizedTest
  @CsvSource({"V19,gfx90a", "V22,gfx90a", "V22,gfx1030"})
  void soAreThoseOfTheOtherBuilds(Llvm llvm, String architecture) throws IOException {
    compareAll(Particles.fixture().with(llvm), architecture).assertAllRight();
  }

  @Tag("full")
  @ParameterizedTest
  @CsvSource({"V19,gfx90a", "V19,gfx1030", "V22,gfx90a", "V22,gfx1030"})
  void optimisedValuesAreRightOrUnavailable(Llvm llvm, String architecture) throws IOException {
    Particles particles = compareAll(Particles.fixture().with(llvm).optimize(2), architecture);
    System.out.printf(
        "%s, %s, -O2: %.0f%% available%n", llvm, architecture, 100 * particles.shareRight());
    assertThat(particles.wrong()).isEmpty();
    assertThat(particles.shareRight()).isPositive();
  }

  @Tag("full")
  @Test
  void aCoreHasThemAllAndASnapshotAllButTheBuffers() throws IOException {
    Path core = folder.resolve("core");
    Path snapshot = folder.resolve("stop.lanescope");
    try (ConsoleDriver gpu = new ConsoleDriver(Particles.fixture().executable(), "gfx90a")) {
      Particles.runToDeepest(gpu, folder);
      gpu.text("generate-core-file " + core);
      gpu.text("snapshot " + snapshot);
    }
    compareIn(ConsoleDriver.SIMULATOR.open(new Recording.Core(List.of(core), null, List.of())))
        .assertAllRight();
    Particles saved = compareIn(Snapshots.open(snapshot));
    assertThat(saved.wrong()).isEmpty();
    assertThat(saved.unavailable())
        .hasSize(2)
        .allSatisfy(each -> assertThat(each).contains("samples", "a core holds all memory"));
  }

  private Particles compareIn(Recording.Opened recording) throws IOException {
    try (Debugger debugger = new Debugger(ConsoleDriver.SIMULATOR.disassemblers(), _ -> {})) {
      debugger.open(recording);
      Inspector inspector = debugger.inspector();
      Evaluator evaluator =
          new Evaluator(debugger, inspector.focusOn(inspector.target().waves().getFirst()));
      assertThat(evaluator.show("launches", Format.NATURAL)).isEqualTo("41");
      assertThatThrownBy(() -> evaluator.evaluate("launches = 1"))
          .hasMessageContaining("neither run nor changed");
      return new Particles(folder.resolve("expected")).compare(inspector);
    }
  }
}
