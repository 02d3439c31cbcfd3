package org.lanescope.debugger;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lanescope.console.ConsoleDriver;
import org.lanescope.core.LaneMask;
import org.lanescope.core.MaskSample;
import org.lanescope.core.Reading;
import org.lanescope.core.Register;
import org.lanescope.core.Wave;
import org.lanescope.core.WaveId;
import org.lanescope.testkit.Hip;
import org.lanescope.testkit.Llvm;

/** Steps through a fixture whose order of lines is known from its source. */
class SteppingTest {
  private static final String SOURCE = "stepping.hip";

  private static int line(String marker) {
    return ConsoleDriver.line(SOURCE, marker);
  }

  private static ConsoleDriver stoppedAt(String marker, String architecture) {
    return stoppedAt(ConsoleDriver.fixture(SOURCE), marker, architecture);
  }

  private static ConsoleDriver stoppedAt(Hip build, String marker, String architecture) {
    ConsoleDriver gpu = new ConsoleDriver(build.executable(), architecture);
    gpu.text("tbreak " + SOURCE + ":" + line(marker));
    assertThat(gpu.lineAfter("run")).isEqualTo(line(marker));
    return gpu;
  }

  private static void assertVisits(ConsoleDriver gpu, String command, String... markers) {
    for (String marker : markers) {
      assertThat(gpu.lineAfter(command)).as("%s to %s", command, marker).isEqualTo(line(marker));
    }
  }

  private static List<JsonObject> stopsUntilTheWaveEnds(ConsoleDriver gpu, String command) {
    return Stream.generate(() -> gpu.stop(command))
        .limit(1000)
        .takeWhile(stop -> !stop.get("reason").getAsString().equals("WAVE_ENDED"))
        .toList();
  }

  @ParameterizedTest
  @ValueSource(strings = {"gfx90a", "gfx1030"})
  void nextGoesLineByLineOverCallsAndBarriers(String architecture) {
    try (ConsoleDriver gpu = stoppedAt("first", architecture)) {
      assertVisits(gpu, "next", "call", "inlined", "fill", "barrier", "test");
      List<Integer> rest =
          stopsUntilTheWaveEnds(gpu, "next").stream()
              .map(stop -> stop.get("line").getAsInt())
              .toList();
      assertThat(rest)
          .contains(line("even"))
          .doesNotContain(line("odd"), line("upper"))
          .endsWith(line("recursive"), line("store"), line("end"));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"gfx90a", "gfx1030"})
  void stepEntersTheUsersFunctionsAndFinishLeavesThem(String architecture) {
    try (ConsoleDriver gpu = stoppedAt("first", architecture)) {
      assertVisits(gpu, "step", "call", "triple-first");
      assertThat(gpu.column("backtrace", "frames", "function")).containsExactly("triple", "walk");
      assertThat(gpu.column("backtrace", "frames", "line"))
          .last()
          .isEqualTo(String.valueOf(line("call")));
      assertVisits(gpu, "finish", "call");
      assertVisits(gpu, "step", "inlined", "seven-first");
      assertThat(gpu.column("backtrace", "frames", "inlined")).containsExactly("true", "false");
      assertVisits(gpu, "finish", "inlined");
      assertVisits(gpu, "step", "fill", "barrier", "test");
    }
  }

  @ParameterizedTest
  @CsvSource({"gfx90a,0", "gfx1030,0", "gfx90a,2", "gfx1030,2"})
  void steppingStaysOutOfHipsHeaders(String architecture, int level) {
    assertStaysInTheSource(ConsoleDriver.fixture(SOURCE).optimize(level), architecture);
  }

  @Tag("full")
  @ParameterizedTest
  @CsvSource({"gfx90a,0", "gfx1030,0", "gfx90a,2", "gfx1030,2"})
  void steppingStaysOutOfHipsHeadersWithClang22(String architecture, int level) {
    assertStaysInTheSource(
        Hip.fixture("debugger/" + SOURCE).with(Llvm.V22).arch(architecture).optimize(level),
        architecture);
  }

  private static void assertStaysInTheSource(Hip build, String architecture) {
    try (ConsoleDriver gpu = new ConsoleDriver(build.executable(), architecture)) {
      gpu.stop("start");
      List<JsonObject> stops = stopsUntilTheWaveEnds(gpu, "step");
      assertThat(stops)
          .extracting(stop -> stop.get("file").getAsString())
          .allMatch(file -> file.endsWith(SOURCE));
      assertThat(stops)
          .extracting(stop -> stop.get("function").getAsString())
          .contains("walk", "triple", "seven", "factorial");
    }
  }

  @Test
  void theOtherWavesAreHeldUntilABarrierNeedsThem() {
    try (ConsoleDriver gpu = stoppedAt("first", "gfx90a")) {
      List<String> before = gpu.column("info waves", "waves", "pc");
      assertVisits(gpu, "next 4", "barrier");
      assertThat(gpu.column("info waves", "waves", "pc").subList(1, 4))
          .isEqualTo(before.subList(1, 4));
      assertVisits(gpu, "next", "test");
      assertThat(gpu.value("print ((int*)local#0)[127]")).isEqualTo("388");
      assertThat(gpu.column("info waves", "waves", "line").get(1))
          .isEqualTo(String.valueOf(line("barrier")));
      assertThat(gpu.column("info waves", "waves", "pc").subList(2, 4))
          .isEqualTo(before.subList(2, 4));
    }
  }

  @Test
  void nextOverARecursiveCallStaysInItsOwnFrame() {
    try (ConsoleDriver gpu = stoppedAt("factorial-call", "gfx90a")) {
      assertVisits(gpu, "next", "factorial-return");
      assertThat(gpu.column("backtrace", "frames", "function"))
          .containsExactly("factorial", "walk");
    }
  }

  @Test
  void finishLeavesTheFocusedFrame() {
    try (ConsoleDriver gpu = stoppedAt("factorial-base", "gfx1030")) {
      assertThat(gpu.column("backtrace", "frames", "function"))
          .containsExactly("factorial", "factorial", "factorial", "walk");
      gpu.text("up 2");
      assertVisits(gpu, "finish", "recursive");
    }
  }

  @Test
  void aBreakpointInsideACallEndsNext() {
    try (ConsoleDriver gpu = stoppedAt("call", "gfx90a")) {
      gpu.text("break triple");
      JsonObject stop = gpu.stop("next");
      assertThat(stop.get("reason").getAsString()).isEqualTo("BREAKPOINT");
      assertThat(stop.get("line").getAsInt()).isEqualTo(line("triple-first"));
    }
  }

  @Test
  void stepiMovesToTheNextInstructionOfTheListing() {
    try (ConsoleDriver gpu = stoppedAt("fill", "gfx90a")) {
      for (String address : gpu.column("disassemble $pc,+40", "instructions", "address")) {
        assertThat(gpu.value("print $pc")).isEqualTo(address);
        gpu.stop("stepi");
      }
    }
  }

  @Test
  void nextiNeverEntersACall() {
    try (ConsoleDriver gpu = stoppedAt("call", "gfx90a")) {
      while (gpu.lineAfter("nexti") != line("fill")) {
        assertThat(gpu.column("backtrace", "frames", "function")).doesNotContain("triple");
      }
    }
  }

  @Test
  void theMaskHistorySeesThroughSpills() {
    try (ConsoleDriver gpu = stoppedAt("even", "gfx90a")) {
      Inspector inspector = gpu.debugger().inspector();
      int steps = 0;
      while (!gpu.stop("stepi").get("line").toString().equals(String.valueOf(line("recursive")))
          && steps++ < 500) {
        Wave wave = inspector.wave(new WaveId(1));
        MaskSample now = inspector.maskHistory().of(wave, Register.EXEC).getLast();
        if (now.location().line() != null && now.location().line().line() == line("even")) {
          assertThat(now.mask()).isEqualTo(Reading.of(new LaneMask(0x5555555555555555L, 64)));
        }
      }
      assertThat(inspector.maskHistory().of(inspector.wave(new WaveId(1)), Register.EXEC))
          .hasSize(32)
          .anyMatch(MaskSample::spilling);
    }
  }

  @Test
  void withoutDebugInformationAStepIsOneInstruction() {
    try (ConsoleDriver gpu =
        new ConsoleDriver(
            ConsoleDriver.fixture(SOURCE).withoutDebugInfo().executable(), "gfx90a")) {
      gpu.text("break triple");
      gpu.text("break " + SOURCE + ":" + line("even"));
      assertThat(gpu.stop("run").get("line").isJsonNull()).isTrue();
      assertThat(gpu.notices()).anyMatch(notice -> notice.contains("-g"));
      assertThat(gpu.column("backtrace", "frames", "function")).containsExactly("triple", "walk");
      String second = gpu.column("disassemble $pc,+32", "instructions", "address").get(1);
      assertThat(gpu.stop("step").get("pc").getAsString()).isEqualTo(second);
      assertThat(gpu.stop("finish").get("function").getAsString()).isEqualTo("walk");
    }
  }
}
