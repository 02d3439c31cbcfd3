package org.lanescope.simulator.check;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.lanescope.console.ConsoleDriver;
import org.lanescope.core.Address;
import org.lanescope.core.AddressSpace;
import org.lanescope.core.Dim3;
import org.lanescope.core.Finding;

/** Checks as breakpoints, through the console. Waves have 64 lanes. */
class CheckStopsTest {
  private final ConsoleDriver console = new ConsoleDriver(Planted.hip().executable(), "gfx90a");

  @AfterEach
  void end() {
    console.close();
  }

  private JsonObject stopIn(String kernel, String check) {
    console.text("catch " + check);
    return console.stop("run bug " + kernel);
  }

  private List<Finding> findings() {
    return console.debugger().checks().findings();
  }

  @Test
  void aRaceStopsInTheLaneOfTheSecondAccessAndNamesBoth() throws IOException {
    List<Integer> lines = Planted.linesOf("sumWithoutFirstBarrier");
    JsonObject stop = stopIn("sumWithoutFirstBarrier", "race");
    assertThat(stop.get("reason").getAsString()).isEqualTo("FINDING");
    assertThat(stop.get("line").getAsInt()).isEqualTo(lines.getFirst());
    assertThat(console.value("print threadIdx.x")).isEqualTo("128");
    assertThat(console.value("print part[128]")).as("before the write").isEqualTo("0");

    Finding race = findings().getFirst();
    assertThat(race.cell()).isEqualTo(new Address(AddressSpace.LOCAL, 128 * Integer.BYTES));
    assertThat(race.earlier().workItem()).isEqualTo(new Dim3(0, 0, 0));
    assertThat(race.earlier().location().line().line()).isEqualTo(lines.getLast());
    assertThat(console.text("info findings")).contains(race.explanation());
    assertThat(console.text("info program")).contains(race.explanation());

    assertThat(console.json("continue").get("exit").getAsInt()).isZero();
    assertThat(findings())
        .as("two waves in each of two workgroups")
        .map(Finding::count)
        .containsExactly(4L);
  }

  @Test
  void theRaceIsFoundWhenTheOtherWaveComesFirst() throws IOException {
    List<Integer> lines = Planted.linesOf("sumWithoutFirstBarrier");
    console.text("catch race");
    console.text("tbreak planted.hip:" + lines.getFirst());
    console.stop("run bug sumWithoutFirstBarrier");
    console.text("wave 3");
    console.stop("next");
    JsonObject finding = console.stop("continue").getAsJsonObject("finding");
    assertThat(finding.get("action").getAsString()).isEqualTo("read");
    assertThat(finding.get("line").getAsInt()).isEqualTo(lines.getLast());
    assertThat(finding.getAsJsonObject("earlier").get("workItem")).hasToString("[128,0,0]");
  }

  @Test
  void theFocusIsInTheUsersFrameOfAnAtomic() throws IOException {
    JsonObject stop = stopIn("atomicPastEnd", "out-of-bounds");
    assertThat(stop.get("file").getAsString()).endsWith("planted.hip");
    assertThat(stop.get("line").getAsInt()).isEqualTo(Planted.linesOf("atomicPastEnd").getFirst());
    assertThat(stop.get("lane").getAsInt()).isEqualTo(4);
    assertThat(findings().getFirst().summary())
        .contains("0 bytes past the end of hipMalloc #4 (16 bytes");
  }

  @Test
  void aStepEndsAtAFindingAndTheNextGoesOn() throws IOException {
    int line = Planted.linesOf("wordOverTheEnd").getFirst();
    console.text("break planted.hip:" + line);
    console.stop("run bug wordOverTheEnd");
    console.text("catch out-of-bounds");
    JsonObject stop = console.stop("next");
    assertThat(stop.get("description").getAsString()).contains("running 2 bytes over the end");
    assertThat(stop.get("lane").getAsInt()).isEqualTo(2);
    assertThat(console.lineAfter("next")).isGreaterThan(line);
    assertThat(findings()).map(Finding::count).containsExactly(1L);
  }

  @Test
  void aFaultIsOneStopThatCarriesItsFinding() {
    JsonObject stop = stopIn("readFreed", "all");
    assertThat(stop.get("reason").getAsString()).isEqualTo("MEMORY_VIOLATION");
    assertThat(stop.getAsJsonObject("finding").get("kind").getAsString())
        .isEqualTo("use-after-free");
  }

  @Test
  void aBarrierIsShownInAWaveThatWaitsThere() throws IOException {
    JsonObject stop = stopIn("waitsForWhatComesLater", "barrier");
    assertThat(stop.get("line").getAsInt())
        .isEqualTo(Planted.linesOf("waitsForWhatComesLater").getFirst());
    assertThat(stop.get("description").getAsString())
        .contains("never completes: wave 4 (work-items (192,0,0) to (255,0,0))");
    console.text("set var b.flags[0] = 1");
    console.text("set var b.flags[1] = 1");
    assertThat(console.json("continue").get("exit").getAsInt()).isZero();
  }

  @Test
  void theFirstInfinityStopsOnlyOnRequest() throws IOException {
    console.text("catch all");
    assertThat(console.json("run bug divideByZero").has("exit")).isTrue();
    JsonObject stop = stopIn("divideByZero", "nan");
    assertThat(stop.get("line").getAsInt()).isEqualTo(Planted.linesOf("divideByZero").getFirst());
    assertThat(console.value("print divisor")).isEqualTo("0");
    assertThat(stop.get("lane").getAsInt()).isEqualTo(7);
    console.text("kill");
    assertThat(console.json("run mended divideByZero").has("exit")).isTrue();
    assertThat(findings()).isEmpty();
  }

  @Test
  void aCheckIsOnOnlyWhileItsBreakpointIs() {
    assertThat(console.text("catch race")).isEqualTo("Catchpoint 1: check race.");
    console.text("disable 1");
    assertThat(console.json("run bug sharedCounter").has("exit")).isTrue();
    assertThat(console.text("info findings")).isEqualTo("The checks have found nothing.");
    console.text("enable 1");
    console.stop("run bug sharedCounter");
    assertThat(console.column("info breakpoints", "breakpoints", "hits")).containsExactly("1");
  }

  @Test
  void checksThatBeginInsideADispatchFindNothingFalse() throws IOException {
    console.text(
        "tbreak planted.hip:"
            + Planted.linesOf("sumWithoutLoopBarrier").getFirst()
            + " if stride == 32");
    console.stop("run mended sumWithoutLoopBarrier");
    console.text("catch all");
    assertThat(console.json("continue").has("exit")).isTrue();
    assertThat(findings()).isEmpty();
  }

  @Test
  void aWatchpointAndACheckStopAtTheSameInstruction() throws IOException {
    console.text("catch race");
    console.text("tbreak planted.hip:" + Planted.linesOf("workgroupsOverlap").getFirst());
    console.stop("run bug workgroupsOverlap");
    console.text("watch b.out[0]");
    List<String> reasons =
        Stream.generate(() -> console.stop("continue").get("reason").getAsString())
            .limit(3)
            .toList();
    assertThat(reasons).containsExactly("WATCHPOINT", "FINDING", "WATCHPOINT");
  }

  @Test
  void whatTheUserWritesIsDefined() throws IOException {
    console.text("catch uninitialized");
    console.text("tbreak planted.hip:" + Planted.linesOf("addToFresh").getFirst());
    console.stop("run bug addToFresh");
    console.text("set var b.fresh[0] = 1");
    assertThat(console.stop("continue").get("lane").getAsInt()).isEqualTo(1);
  }
}
