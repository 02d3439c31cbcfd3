package org.lanescope.dbgapi.live;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.lanescope.codeobject.CodeObject;
import org.lanescope.console.ConsoleDriver;
import org.lanescope.core.FaultReporting;
import org.lanescope.core.LoadedCodeObject;
import org.lanescope.core.Recording;
import org.lanescope.testkit.Checkout;

/** The console's commands on the live target, which has no shadow stack. */
class LiveJourneyTest {
  @RegisterExtension static final Rigged RIG = new Rigged("gfx90a", 1);

  private static final Path EXAMPLE =
      Checkout.root().resolve("bundles/org.lanescope.examples/example/pairs.hip");
  private static final Path STEPPING = Checkout.fixture("debugger/stepping.hip");
  private static final Path HOST = Checkout.fixture("live/host.hip");

  private static int exampleLine(String text) throws IOException {
    List<String> lines = Files.readAllLines(EXAMPLE);
    return 1
        + IntStream.range(0, lines.size())
            .filter(i -> lines.get(i).contains(text))
            .findFirst()
            .orElseThrow();
  }

  private static ConsoleDriver stoppedAt(Path source, String marker, String arguments) {
    ConsoleDriver gpu = RIG.debug(source);
    gpu.text("tbreak " + Rigged.at(source, marker));
    assertThat(gpu.lineAfter("run " + arguments)).isEqualTo(Checkout.line(source, marker));
    return gpu;
  }

  private static void assertVisits(ConsoleDriver gpu, String command, String... markers) {
    for (String marker : markers) {
      assertThat(gpu.lineAfter(command))
          .as("%s to %s", command, marker)
          .isEqualTo(Checkout.line(STEPPING, marker));
    }
  }

  private static long cells(ConsoleDriver gpu) {
    LoadedCodeObject loaded = gpu.debugger().inspector().target().codeObjects().getFirst();
    return loaded.loadBias()
        + CodeObject.read("host", loaded.image()).symbol("cells").orElseThrow().address();
  }

  @Test
  void exampleIsStoppedInspectedSteppedSavedAndFinished(@TempDir Path folder) throws IOException {
    int line = exampleLine("The breakpoint");
    Path core = folder.resolve("pairs é.core");
    String tile;
    List<String> masks;
    try (ConsoleDriver gpu = RIG.debug(EXAMPLE)) {
      assertThat(gpu.text("break pairs.hip:" + line)).contains("pending until the program loads");
      assertThat(gpu.lineAfter("run")).isEqualTo(line);
      gpu.text(
          "wave "
              + gpu.list("info waves", "waves").stream()
                  .filter(LiveJourneyTest::isFirstOfItsGroup)
                  .findFirst()
                  .orElseThrow()
                  .get("id"));
      assertThat(gpu.value("print $exec")).isEqualTo("0x5555555555555555");
      assertThat(gpu.value("print ((int*)local#0)[1] - ((int*)local#0)[0]")).isIn("11", "-39");
      assertThat(gpu.text("backtrace")).contains("pairs").doesNotContain("incomplete");
      assertThat(gpu.lineAfter("next")).isEqualTo(line + 1);
      assertThat(gpu.lineAfter("next")).isEqualTo(line + 2);
      assertThat(gpu.lineAfter("step")).isEqualTo(exampleLine("int halved"));
      assertThat(gpu.column("backtrace", "frames", "function")).containsExactly("half_of", "pairs");
      assertThat(gpu.lineAfter("finish")).isEqualTo(line + 2);
      masks = placesOf(gpu);
      tile = gpu.text("x/8dw local#0");
      gpu.text("generate-core-file \"" + core + "\"");
      gpu.text("delete");
      assertThat(gpu.text("continue")).isEqualTo("The program exited normally.");
      assertThat(gpu.output()).startsWith("passed");

      gpu.debugger()
          .open(ConsoleDriver.SIMULATOR.open(new Recording.Core(List.of(core), null, List.of())));
      gpu.debugger().begin();
      assertThat(placesOf(gpu)).containsExactlyInAnyOrderElementsOf(masks);
      assertThat(
              gpu.column("info waves", "waves", "id").stream()
                  .map(
                      id -> {
                        gpu.text("wave " + id);
                        return gpu.text("x/8dw local#0");
                      }))
          .contains(tile);
    }
  }

  private static boolean isFirstOfItsGroup(JsonObject wave) {
    return wave.get("waveInGroup").getAsInt() == 0
        && wave.get("reasons").toString().contains("BREAKPOINT");
  }

  private static List<String> placesOf(ConsoleDriver gpu) {
    return gpu.list("info waves", "waves").stream()
        .map(
            wave ->
                Stream.of("workgroup", "waveInGroup", "pc", "exec")
                    .map(wave::get)
                    .toList()
                    .toString())
        .toList();
  }

  @Test
  void nextGoesOverCallsAndABarrier() {
    try (ConsoleDriver gpu = stoppedAt(STEPPING, "call", "")) {
      assertVisits(gpu, "next", "inlined", "fill", "barrier", "test");
      assertThatThrownBy(() -> gpu.text("finish")).hasMessageContaining("nothing to return to");
    }
  }

  @Test
  void stepsFindTheWayOutOfCallsThatNobodySawBeingMade() {
    try (ConsoleDriver gpu = stoppedAt(STEPPING, "triple-first", "")) {
      assertThat(gpu.text("backtrace"))
          .contains("triple", "walk")
          .doesNotContain("may be incomplete");
      assertVisits(gpu, "next", "triple-return");
      assertThat(gpu.stop("next").get("function").getAsString()).isEqualTo("walk");
      gpu.text("tbreak " + Rigged.at(STEPPING, "factorial-base"));
      assertVisits(gpu, "continue", "factorial-base");
      assertVisits(gpu, "finish", "factorial-call", "factorial-call", "recursive");
    }
  }

  @Test
  void watchpointTellsOldAndNewValuesAndIgnoresNeighbours() {
    try (ConsoleDriver gpu = stoppedAt(HOST, "neighbour", "")) {
      gpu.text("set amdgpu precise-memory on");
      assertThat(gpu.text("watch *(int*)" + cells(gpu)))
          .isEqualTo("Watchpoint 2 on *(int*)0x%x.", cells(gpu));
      JsonObject stop = gpu.stop("continue");
      assertThat(stop.get("reason").getAsString()).isEqualTo("WATCHPOINT");
      assertThat(stop.get("description").getAsString())
          .endsWith(
              "old value 0, new value 7; accessed at host.hip:" + Checkout.line(HOST, "first"));
      gpu.text("set var *(int*)" + cells(gpu) + " = 20");
      assertThat(gpu.text("next 9")).contains("old value 20, new value 21");
      assertThat(gpu.column("info breakpoints", "breakpoints", "hits")).containsExactly("2");
      assertThat(gpu.text("continue")).isEqualTo("The program exited normally.");
      assertThat(gpu.list("info breakpoints", "breakpoints")).isEmpty();
    }
  }

  @Test
  void watchpointsAreFewAndForGlobalMemory() {
    try (ConsoleDriver gpu = stoppedAt(HOST, "first", "")) {
      assertThatThrownBy(() -> gpu.text("watch $v0")).hasMessageContaining("Only memory");
      assertThatThrownBy(() -> gpu.text("watch *(int*)local#0"))
          .hasMessageContaining("Only global memory");
      assertThatThrownBy(() -> gpu.text("watch *(int*)16"))
          .hasMessageContaining("no memory at 0x10");
      String watch = "rwatch *(int*)" + cells(gpu);
      assertThatThrownBy(() -> IntStream.range(0, 20).forEach(_ -> gpu.text(watch)))
          .hasMessageContaining("all in use");
      gpu.text("delete");
      gpu.text(watch);
      assertThat(gpu.text("continue")).contains("was accessed; value 7");
      gpu.text("disable");
      assertThat(gpu.text("continue")).isEqualTo("The program exited normally.");
    }
  }

  @Test
  void simulatorRefusesWhatOnlyHardwareHas() {
    try (ConsoleDriver gpu = new ConsoleDriver(RIG.build(HOST), "gfx90a")) {
      gpu.stop("start");
      assertThatThrownBy(() -> gpu.text("detach")).hasMessageContaining("cannot run on alone");
      assertThat(gpu.text("continue")).isEqualTo("The program exited normally.");
    }
  }

  @Test
  void preciseMemoryStopsAtTheFaultingStore() {
    try (ConsoleDriver gpu = RIG.debug(HOST)) {
      gpu.stop("run fault");
      assertThat(((FaultReporting) gpu.debugger().inspector().target()).memoryFaultsAreExact())
          .isFalse();
      gpu.text("kill");
      gpu.text("set amdgpu precise-memory on");
      gpu.text("set amdgpu precise-alu-exceptions on");
      JsonObject stop = gpu.stop("run fault");
      assertThat(gpu.notices())
          .anyMatch(notice -> notice.contains("cannot report arithmetic exceptions precisely"));
      assertThat(((FaultReporting) gpu.debugger().inspector().target()).memoryFaultsAreExact())
          .isTrue();
      assertThat(stop.get("reason").getAsString()).isEqualTo("MEMORY_VIOLATION");
      assertThat(
              gpu.debugger()
                  .inspector()
                  .code()
                  .instructionAt(Long.decode(stop.get("pc").getAsString()))
                  .orElseThrow()
                  .text())
          .contains("store");
      assertThat(gpu.json("continue").get("exit").getAsInt()).isEqualTo(134);
    }
  }
}
