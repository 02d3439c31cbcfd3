package org.lanescope.console;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.lanescope.core.LanescopeException;

/**
 * What the console's commands show and change. Expected values follow from the fixture's source.
 */
class ConsoleTest {
  private final ConsoleDriver gpu =
      new ConsoleDriver(ConsoleDriver.fixture("stepping.hip").executable(), "gfx90a");

  @AfterEach
  void endProgram() {
    gpu.close();
  }

  private void stopAt(String marker) {
    gpu.text("break stepping.hip:" + ConsoleDriver.line("stepping.hip", marker));
    gpu.stop("run");
  }

  @Test
  void listsWavesLanesAndTheDispatch() {
    stopAt("even");
    assertThat(gpu.column("info waves", "waves", "workgroup"))
        .containsExactly("[0,0,0]", "[0,0,0]", "[1,0,0]", "[1,0,0]");
    assertThat(gpu.column("info threads", "waves", "waveInGroup"))
        .containsExactly("0", "1", "0", "1");
    assertThat(gpu.column("info waves", "waves", "reasons")).containsOnly("[\"BREAKPOINT\"]");
    assertThat(gpu.column("info dispatches", "dispatches", "kernel")).containsExactly("walk");
    assertThat(gpu.column("info agents", "agents", "architecture")).containsExactly("gfx90a");
    assertThat(gpu.list("info queues", "queues")).hasSize(1);
    gpu.text("wave 2:3");
    assertThat(gpu.list("info lanes", "lanes").get(3))
        .hasToString("{\"lane\":3,\"active\":false,\"workItem\":[67,0,0]}");
    assertThat(gpu.value("print $_lane")).isEqualTo("3");
  }

  @Test
  void examinesAndEditsLds() {
    stopAt("even");
    assertThat(gpu.json("x/4dw local#0").get("values")).hasToString("[\"7\",\"10\",\"13\",\"16\"]");
    assertThat(gpu.text("x/2xh local#4")).isEqualTo("local#0x4:  0x000a  0x0000");
    assertThat(gpu.value("print ((int*)local#0)[127]")).isEqualTo("388");
    assertThat(gpu.json("x/2dw local#508").get("values")).hasToString("[\"388\",null]");
    gpu.text("delete");
    gpu.text("break stepping.hip:" + ConsoleDriver.line("stepping.hip", "even"));
    gpu.stop("continue");
    gpu.text("set var *(int*)local#508 = 500");
    gpu.text("continue");
    assertThat(gpu.output()).contains("results 506 -4");
  }

  @Test
  void readsAndWritesOneLaneOfARegister() {
    stopAt("call");
    gpu.text("break *" + gpu.column("disassemble triple", "instructions", "address").getFirst());
    gpu.stop("continue");
    // The calling convention passes the first argument, here the work-item, in v0.
    assertThat(gpu.column("lane apply all print/d $v0", "values", "value"))
        .isEqualTo(IntStream.range(0, 64).mapToObj(String::valueOf).toList());
    gpu.text("lane 5");
    gpu.text("set var $v0 = -1.5");
    assertThat(gpu.value("print/f $v0")).isEqualTo("-1.5");
    assertThat(gpu.value("p/x $v0")).isEqualTo("0xbfc00000");
    assertThat(gpu.text("info registers v0 exec")).contains("0xbfc00000", "0xffffffffffffffff");
    gpu.text("lane 6");
    assertThat(gpu.value("print/t $v0")).isEqualTo("110");
  }

  @Test
  void showsSourceAndInstructionsAtTheFocus() {
    stopAt("even");
    assertThat(gpu.text("frame")).contains("walk at stepping.hip", "value = tile[127 - item];");
    assertThat(gpu.text("list")).contains("@barrier", "@odd");
    assertThat(gpu.text("disassemble"))
        .startsWith("walk:")
        .contains("=> " + gpu.value("print $pc") + ": ", "s_endpgm");
    assertThat(gpu.text("disassemble triple"))
        .startsWith("triple:")
        .contains("s_setpc_b64")
        .doesNotContain("=>");
  }

  @Test
  void runsAgainWithOtherArgumentsAndTheSameBreakpoints() {
    stopAt("store");
    assertThat(gpu.lineAfter("run 'a b' $HOME"))
        .isEqualTo(ConsoleDriver.line("stepping.hip", "store"));
    gpu.text("disable 1");
    assertThat(gpu.json("continue").get("exit").getAsInt()).isEqualTo(2);
    assertThat(gpu.output()).contains("argument [a b]", "argument [$HOME]");
  }

  @Test
  void helpExplainsEveryCommandWithAnExample() {
    List<String> names =
        gpu.text("help")
            .lines()
            .takeWhile(line -> !line.isBlank())
            .map(line -> line.replaceFirst("[\\[A-Z].*", "").strip())
            .toList();
    assertThat(names).contains("break", "info waves", "set history-limit", "quit");
    for (String name : names) {
      assertThat(gpu.text("help " + name)).contains("Example: " + name);
    }
  }

  @Test
  void saysWhatToDoBeforeTheProgramRuns() {
    for (String command :
        List.of("continue", "step", "info waves", "print $v0", "backtrace", "kill")) {
      assertThatThrownBy(() -> gpu.text(command))
          .isInstanceOf(LanescopeException.class)
          .hasMessageContaining("run");
    }
  }

  @Test
  void namesWhatIsWrongWithACommand() {
    stopAt("even");
    Map<String, String> complaints =
        Map.ofEntries(
            Map.entry("frobnicate", "Unknown command"),
            Map.entry("info nothing", "info waves"),
            Map.entry("dis", "could mean"),
            Map.entry("wave 99", "not resident"),
            Map.entry("lane 64", "0 to 63"),
            Map.entry("up", "no frame 1"),
            Map.entry("finish", "outermost"),
            Map.entry("print $v999", "its last is v"),
            Map.entry("print itme", "no variable"),
            Map.entry("print/z 1", "no format"),
            Map.entry("x/1dw 16", "unavailable"),
            Map.entry("x/999999dw local#0", "at most"),
            Map.entry("set var $s0 = 1L << 40", "does not fit"),
            Map.entry("delete 7", "no breakpoint 7"),
            Map.entry("break walk if $v0 = 1", "cannot assign"),
            Map.entry("lane apply all step", "cannot be applied"));
    complaints.forEach(
        (command, complaint) ->
            assertThatThrownBy(() -> gpu.text(command))
                .as(command)
                .isInstanceOf(LanescopeException.class)
                .hasMessageContaining(complaint));
  }
}
