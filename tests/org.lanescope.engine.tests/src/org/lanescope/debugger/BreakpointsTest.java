package org.lanescope.debugger;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lanescope.console.ConsoleDriver;

/** Where breakpoints resolve, and which stops they make. */
class BreakpointsTest {
  private static final String SOURCE = "stepping.hip";

  private static int line(String marker) {
    return ConsoleDriver.line(SOURCE, marker);
  }

  private static ConsoleDriver debug(String architecture) {
    return new ConsoleDriver(ConsoleDriver.fixture(SOURCE).executable(), architecture);
  }

  @ParameterizedTest
  @CsvSource({
    "gfx90a,even,0x5555555555555555,0",
    "gfx90a,odd,0xaaaaaaaaaaaaaaaa,1",
    "gfx1030,even,0x55555555,0",
    "gfx1030,odd,0xaaaaaaaa,1"
  })
  void aBranchStopsWithItsOwnLanesActive(
      String architecture, String marker, String exec, int firstLane) {
    try (ConsoleDriver gpu = debug(architecture)) {
      gpu.text("break " + SOURCE + ":" + line(marker));
      assertThat(gpu.stop("run").get("lane").getAsInt()).isEqualTo(firstLane);
      assertThat(gpu.column("info waves", "waves", "exec")).containsOnly(exec);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"gfx90a", "gfx1030"})
  void everyLineOutsideTheBranchesStopsWithAllLanesActive(String architecture) {
    try (ConsoleDriver gpu = debug(architecture)) {
      List<String> markers =
          List.of("first", "call", "inlined", "fill", "barrier", "test", "recursive", "store");
      markers.forEach(marker -> gpu.text("break " + SOURCE + ":" + line(marker)));
      for (String marker : markers) {
        JsonObject stop = gpu.stop(marker.equals("first") ? "run" : "continue");
        assertThat(stop.get("line").getAsInt()).isEqualTo(line(marker));
        assertThat(stop.get("function").getAsString()).isEqualTo("walk");
        assertThat(gpu.value("print ~$exec")).as(marker).isEqualTo("0");
      }
    }
  }

  @Test
  void allWavesAtABreakpointMakeOneStopForEachLaunch() {
    try (ConsoleDriver gpu = debug("gfx90a")) {
      gpu.text("break walk");
      assertThat(gpu.lineAfter("run")).isEqualTo(line("first"));
      assertThat(gpu.lineAfter("continue")).isEqualTo(line("first"));
      assertThat(gpu.json("continue").get("exit").getAsInt()).isZero();
      assertThat(gpu.output()).isEqualTo("results 394 -4\n");
    }
  }

  @Test
  void kernelEntryStopsOnceForEachDispatch() {
    try (ConsoleDriver gpu = debug("gfx1030")) {
      gpu.text("catch kernel");
      assertThat(gpu.stop("run").get("reason").getAsString()).isEqualTo("KERNEL_ENTRY");
      assertThat(gpu.lineAfter("continue")).isEqualTo(line("first"));
      assertThat(gpu.json("continue").has("exit")).isTrue();
    }
  }

  @Test
  void onlyWavesWithALaneInTheBranchStop() {
    try (ConsoleDriver gpu = debug("gfx90a")) {
      gpu.text("break " + SOURCE + ":" + line("upper"));
      gpu.stop("run");
      assertThat(gpu.column("info lanes", "lanes", "workItem")).first().isEqualTo("[64,0,0]");
    }
  }

  @Test
  void aLineWithoutCodeMovesDownWithinItsFunction() {
    try (ConsoleDriver gpu = debug("gfx90a")) {
      gpu.text("break " + SOURCE + ":" + line("comment"));
      gpu.text("break " + SOURCE + ":" + line("triple-head"));
      assertThat(gpu.lineAfter("run")).isEqualTo(line("triple-first"));
      assertThat(gpu.lineAfter("continue")).isEqualTo(line("fill"));
      assertThat(gpu.text("info breakpoints"))
          .contains("so the breakpoint is at line " + line("fill"));
    }
  }

  @Test
  void whatCannotResolveStaysPendingAndSaysWhy() {
    try (ConsoleDriver gpu = debug("gfx90a")) {
      gpu.text("break " + SOURCE + ":" + line("host"));
      gpu.text("break other.hip:3");
      gpu.text("break main");
      gpu.text("break *0x1234");
      assertThat(gpu.json("run").has("exit")).isTrue();
      assertThat(String.join("\n", gpu.notices()))
          .contains(
              "never set",
              "has no GPU code",
              "comes from other.hip",
              "function named main",
              "starts at 0x1234");
    }
  }

  @Test
  void anInlinedFunctionAndAnAddressCanBeNamed() {
    try (ConsoleDriver gpu = debug("gfx90a")) {
      gpu.text("tbreak seven");
      assertThat(gpu.lineAfter("run")).isEqualTo(line("seven-first"));
      String address = gpu.column("disassemble $pc,+64", "instructions", "address").get(3);
      gpu.text("break *" + address);
      assertThat(gpu.stop("continue").get("pc").getAsString()).isEqualTo(address);
      assertThat(gpu.column("info breakpoints", "breakpoints", "id")).containsExactly("2");
    }
  }

  @Test
  void aFileOfTheSameNameInAnotherProjectDoesNotMatch(@TempDir Path other) throws IOException {
    Path namesake = Files.writeString(other.resolve(SOURCE), "// Another program.\n");
    try (ConsoleDriver gpu = debug("gfx90a")) {
      gpu.text("break " + namesake + ":" + line("even"));
      gpu.text("break \"/moved/déjà vu/" + SOURCE + "\":" + line("store"));
      assertThat(gpu.lineAfter("run")).isEqualTo(line("store"));
    }
  }

  @Test
  void aStopIsTheSameOnEveryRun() {
    try (ConsoleDriver gpu = debug("gfx1030")) {
      gpu.text("break " + SOURCE + ":" + line("upper"));
      gpu.stop("run");
      String first = gpu.text("info waves") + gpu.text("info registers");
      gpu.stop("run");
      assertThat(gpu.text("info waves") + gpu.text("info registers")).isEqualTo(first);
    }
  }
}
