package org.lanescope.debugger;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.gson.JsonObject;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lanescope.console.ConsoleDriver;

/** Kernels that fault, hang or stop in two places at once. */
class TroubleTest {
  private static final String SOURCE = "trouble.hip";

  private final ConsoleDriver gpu =
      new ConsoleDriver(ConsoleDriver.fixture(SOURCE).executable(), "gfx90a");

  private static int line(String marker) {
    return ConsoleDriver.line(SOURCE, marker);
  }

  @AfterEach
  void endProgram() {
    gpu.close();
  }

  @ParameterizedTest
  @CsvSource({"wild,wild,MEMORY_VIOLATION,5", "refuted,assert,ASSERT_TRAP,9"})
  void aFaultStopsOnTheUsersLineInTheGuiltyLane(
      String kernel, String marker, String reason, int lane) {
    JsonObject stop = gpu.stop("run " + kernel);
    assertThat(stop.get("reason").getAsString()).isEqualTo(reason);
    assertThat(stop.get("line").getAsInt()).isEqualTo(line(marker));
    assertThat(stop.get("lane").getAsInt()).isEqualTo(lane);
    assertThatThrownBy(() -> gpu.text("step")).hasMessageContaining("faulted");
    assertThat(gpu.json("continue").get("exit").getAsInt()).isEqualTo(134);
  }

  @Test
  void aFaultDuringAStepIsReported() {
    gpu.text("break " + SOURCE + ":" + line("wild"));
    gpu.stop("run wild");
    assertThat(gpu.stop("next").get("reason").getAsString()).isEqualTo("MEMORY_VIOLATION");
  }

  @Test
  void anEndlessKernelCanBeSuspendedAndKilled() {
    gpu.suspendWhen(() -> !gpu.debugger().inspector().target().waves().isEmpty());
    JsonObject stop = gpu.stop("run endless");
    assertThat(stop.get("reason").getAsString()).isEqualTo("SUSPENDED");
    assertThat(stop.get("function").getAsString()).isEqualTo("endless");
    assertThat(gpu.json("kill").get("exit").getAsInt()).isEqualTo(137);
  }

  @Test
  void suspendingALoopAlwaysShowsItsLine() {
    gpu.text("tbreak " + SOURCE + ":" + line("endless"));
    gpu.stop("run endless");
    for (int round = 0; round < 40; round++) {
      // Over a third of this loop belongs to no line.
      gpu.stop("stepi 7");
      gpu.suspendWhen(() -> true);
      JsonObject stop = gpu.stop(round % 2 == 0 ? "continue" : "next");
      assertThat(stop.get("reason").getAsString()).isEqualTo("SUSPENDED");
      assertThat(stop.get("line").getAsInt()).isEqualTo(line("endless"));
    }
  }

  @Test
  void aStepOverABarrierThatCannotCompleteEndsAndSaysWho() {
    gpu.text("break " + SOURCE + ":" + line("stuck"));
    gpu.stop("run stuck");
    JsonObject stop = gpu.stop("next");
    assertThat(stop.get("description").getAsString()).contains("barrier");
    assertThat(stop.get("line").getAsInt()).isEqualTo(line("stuck"));
    assertThat(gpu.column("info waves", "waves", "state")).containsExactly("AT_BARRIER", "STOPPED");
    assertThat(gpu.stop("next").get("description").getAsString()).contains("lacks wave 2");
  }

  @Test
  void aSecondBreakpointHitInTheSameMomentIsNotLost() {
    gpu.text("break " + SOURCE + ":" + line("lower"));
    gpu.text("break " + SOURCE + ":" + line("upper"));
    assertThat(List.of(gpu.lineAfter("run forked"), gpu.lineAfter("continue")))
        .containsExactlyInAnyOrder(line("lower"), line("upper"));
    assertThat(gpu.json("continue").get("exit").getAsInt()).isZero();
  }
}
