package org.lanescope.console;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.gson.JsonObject;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.lanescope.core.ProgramLaunch;
import org.lanescope.testkit.Straggler;

/** "info groups" and its filters. What is expected follows from the fixture's arguments. */
class GroupsTest {
  private static ConsoleDriver stoppedInCallee(int waves, int straggler) {
    var gpu =
        new ConsoleDriver(
            Straggler.BUILD.executable(),
            "gfx90a",
            launch ->
                ConsoleDriver.SIMULATOR
                    .starter()
                    .apply(
                        new ProgramLaunch(
                            launch.command(),
                            launch.directory(),
                            launch.environment(),
                            launch.architecture(),
                            waves,
                            launch.streams())));
    gpu.text("break " + Straggler.place("callee"));
    gpu.stop("run " + Straggler.arguments(waves, straggler));
    return gpu;
  }

  @Test
  void aFullGpuMakesOneStopAndShowsTheWaveThatIsElsewhere() {
    try (ConsoleDriver gpu = stoppedInCallee(Straggler.FULL_GPU, 4711)) {
      assertThat(gpu.column("info groups", "groups", "count")).containsExactly("9727", "1");
      assertThat(gpu.column("info groups", "groups", "function"))
          .containsExactly("settle", "detour");
      assertThat(gpu.column("info groups", "groups", "waves").getLast()).isEqualTo("[4711]");
      assertThat(gpu.text("info groups"))
          .startsWith("9728 resident waves, in 2 groups.")
          .containsPattern("\\* +9727 +stopped: breakpoint +settle at \\S+ +1-4710,4712-9728");
      gpu.text("wave 4711");
      assertThat(gpu.stop("next").get("wave").getAsInt()).isEqualTo(4711);
      assertThat(gpu.column("info groups", "groups", "count")).containsExactly("9727", "1");
    }
  }

  @Test
  void stacksAreMergedFromTheOutermostFrame() {
    try (ConsoleDriver gpu = stoppedInCallee(24, 7)) {
      gpu.text("finish");
      assertThat(gpu.text("info groups"))
          .containsPattern(
              "22 +crowd at "
                  + Straggler.place("call")
                  + "\n22 +settle at "
                  + Straggler.place("callee"))
          .containsPattern("1 +crowd at " + Straggler.place("detour") + "\n1 +detour ");
      JsonObject largest = gpu.list("info groups", "stacks").getFirst();
      JsonObject callee = largest.getAsJsonArray("callees").get(0).getAsJsonObject();
      assertThat(largest.get("line").getAsInt()).isEqualTo(Straggler.line("call"));
      assertThat(callee.get("function").getAsString()).isEqualTo("settle");
      assertThat(callee.get("count").getAsInt()).isEqualTo(22);
      assertThat(callee.getAsJsonArray("callees")).isEmpty();
    }
  }

  @Test
  void filtersCombine() {
    try (ConsoleDriver gpu = stoppedInCallee(24, 7)) {
      assertThat(waves(gpu, "workgroup 1")).containsExactly("[5,6,8]", "[7]");
      assertThat(waves(gpu, "state breakpoint gpu 1 workgroup (1-2, 0)"))
          .containsExactly("[5,6,8,9,10,11,12]");
      assertThat(waves(gpu, "workgroup 0-3 if index % 512 == 130")).containsExactly("[3,11]");
      assertThat(waves(gpu, "gpu 2")).isEmpty();
      assertThat(waves(gpu, "state faulted")).isEmpty();
      assertThat(gpu.column("info waves if index == 700", "waves", "id")).containsExactly("11");
      assertThat(gpu.text("info groups if index == 700"))
          .startsWith("1 of 24 resident waves, in 1 group. 1 wave could not be tested: ")
          .contains("index");
      assertThatThrownBy(() -> waves(gpu, "state asleep")).hasMessageContaining("running, stopped");
      assertThatThrownBy(() -> waves(gpu, "lane 3")).hasMessageContaining("is no filter");
      assertThatThrownBy(() -> waves(gpu, "if")).hasMessageContaining("Write a condition");
      assertThatThrownBy(() -> waves(gpu, "if index = 3")).hasMessageContaining("cannot assign");
    }
  }

  @Test
  void aConditionIsTestedAgainAfterAStepAndAfterAWrite() {
    try (ConsoleDriver gpu = stoppedInCallee(24, 7)) {
      assertThat(waves(gpu, "if settled == 10")).isEmpty();
      gpu.text("next");
      assertThat(waves(gpu, "if settled == 10")).containsExactly("[1]");
      gpu.text("lane 9");
      gpu.text("set var settled = 0");
      assertThat(waves(gpu, "if settled == 10")).isEmpty();
    }
  }

  private static List<String> waves(ConsoleDriver gpu, String filter) {
    return gpu.column("info groups " + filter, "groups", "waves");
  }
}
