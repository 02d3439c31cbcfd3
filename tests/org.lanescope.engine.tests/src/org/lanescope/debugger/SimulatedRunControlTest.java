package org.lanescope.debugger;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.gson.JsonObject;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.lanescope.console.ConsoleDriver;
import org.lanescope.core.LineOccupancy;
import org.lanescope.testkit.Hip;

/** Run control on the simulator, which also watches LDS and knows what has finished. */
class SimulatedRunControlTest extends RunControlContract {
  @Override
  protected ConsoleDriver open() {
    return new ConsoleDriver(
        Hip.fixture("debugger/" + SOURCE).arch("gfx90a").executable(), "gfx90a");
  }

  @Override
  protected int crowd() {
    return 140;
  }

  @Test
  void aWatchedArrayInLdsNamesTheElementAndEndsWithItsWorkgroup() {
    runTo("first", "workgroup 2");
    gpu.text("watch tile work-item 64-127");
    JsonObject stop = gpu.stop("continue");
    assertThat(gpu.value("print item")).isEqualTo("320");
    assertThat(stop.get("description").getAsString())
        .contains("tile[64]", "lanes 0-63", "new value " + gpu.value("print v"), at("fill"));
    gpu.text("break plane");
    gpu.stop("continue");
    assertThat(gpu.notices()).contains("Watchpoint 2 is deleted, as its workgroup has ended.");
  }

  @Test
  void aReadWatchpointNamesTheReadersAndTakesACondition() {
    runTo("first", "workgroup 1");
    gpu.text("rwatch tile[127] if item == 194");
    assertThat(gpu.text("continue")).contains("it was accessed", at("even"));
    assertThat(gpu.value("print item")).isEqualTo("194");
  }

  @Test
  void aStepEndsAtAWatchedWriteButNotAtOneThatChangesNothing() {
    runTo("fill", "workgroup 0 work-item 0");
    gpu.text("watch tile[1]");
    gpu.text("set var tile[2] = 71");
    gpu.text("watch *(int*)local#8");
    JsonObject stop = gpu.stop("next");
    assertThat(gpu.value("print tile[2]")).isEqualTo("71");
    assertThat(stop.getAsJsonArray("watched")).hasSize(1);
    assertThat(stop.get("lane").getAsInt()).isEqualTo(1);
  }

  @Test
  void theOtherWavesThatMetAConditionAreListed() {
    gpu.text("break " + at("fill") + " if item == 3 || item == 500");
    assertThat(gpu.text("run")).contains("matched in lane 3; also in wave 8 (lane 52)");
  }

  @Test
  void aFinishedWorkItemIsSaidToBe() {
    gpu.text("break " + at("store") + " workgroup 139");
    gpu.stop("run 140");
    assertThat(gpu.json("work-item 0").get("status").getAsString()).isEqualTo("FINISHED");
  }

  @Test
  void aNonStopRunEndsWhenOnlyAShownWaveIsLeft() {
    gpu.text("set non-stop on");
    gpu.text("break " + at("store") + " workgroup 0");
    String first = gpu.stop("run").get("wave").getAsString();
    gpu.advanceUntil(() -> gpu.debugger().inspector().target().waves().size() == 2);
    gpu.text("delete");
    gpu.text("wave " + (first.equals("1") ? 2 : 1));
    assertThat(gpu.text("continue")).contains("no wave can run", "Wave " + first + " of");
    assertThat(gpu.json("continue -a").has("exit")).isTrue();
  }

  @Test
  void theLanesAtALineAreCounted() {
    runTo("even", "");
    Inspector inspector = gpu.debugger().inspector();
    assertThat(
            new WorkItems(inspector)
                .atLineOf(inspector.wave(gpu.console().focus().orElseThrow().wave()))
                .map(LineOccupancy::label))
        .contains("32 of 64 lanes; 256 lanes in 8 waves");
  }

  @Test
  void aDynamicPrintfConvertsAsCDoesAndGivesReasons() {
    gpu.text(
        "dprintf "
            + at("fill")
            + " if item == 41,\"[%5d|%-4x|%.2f|%c|%%|%d]\", v, item, item / 8.0, 65, nothing");
    gpu.text("run");
    assertThat(gpu.notices())
        .anyMatch(line -> line.matches("\\[   -1\\|29  \\|5.12\\|A\\|%\\|<.*nothing.*>]"));
  }

  @Test
  void malformedCommandsNameTheirCure() {
    runTo("fill", "");
    gpu.text("break sift");
    Map.ofEntries(
            Map.entry("break sift if", "after \"if\""),
            Map.entry("break sift workgroup 3-1", "is no filter"),
            Map.entry("break sift workgroup x", "needs coordinates"),
            Map.entry("condition 9 v", "no breakpoint 9"),
            Map.entry("condition 2 v = 1", "=="),
            Map.entry("ignore 2 many", "a count"),
            Map.entry("filter 2 lane 3", "workgroup X,Y,Z"),
            Map.entry("dprintf sift", "format in quotes"),
            Map.entry("dprintf sift,\"%d %d\",v", "needs 2 arguments"),
            Map.entry("dprintf sift,\"%n\",v", "no conversion"),
            Map.entry("watch v", "global memory or LDS"),
            Map.entry("work-item 1,2,3,4", "no coordinates"),
            Map.entry("set scheduler-locking replay", "off, on or step"),
            Map.entry("continue 3", "-a"))
        .forEach(
            (command, cure) ->
                assertThatThrownBy(() -> gpu.text(command), "%s", command)
                    .hasMessageContaining(cure));
    assertThat(gpu.column("info breakpoints", "breakpoints", "condition")).containsExactly("null");
  }
}
