package org.lanescope.debugger;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.gson.JsonObject;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.lanescope.console.ConsoleDriver;

/**
 * Breakpoints and scheduling, as every target that runs must have them. Which values are negative
 * comes from the fixture's own run on the CPU.
 */
public abstract class RunControlContract {
  public static final String SOURCE = "lanes.hip";
  private static final int GROUP = 128;
  private static final int WAVE = 64;

  protected ConsoleDriver gpu;

  /** A session on the fixture, with waves of 64. */
  protected abstract ConsoleDriver open();

  /** How many workgroups are too many to be resident together. */
  protected abstract int crowd();

  @BeforeEach
  void start() {
    gpu = open();
  }

  @AfterEach
  void end() {
    gpu.close();
  }

  protected static int line(String marker) {
    return ConsoleDriver.line(SOURCE, marker);
  }

  protected static String at(String marker) {
    return SOURCE + ":" + line(marker);
  }

  protected void runTo(String marker, String clauses) {
    gpu.text("tbreak " + at(marker) + " " + clauses);
    assertThat(gpu.lineAfter("run")).isEqualTo(line(marker));
  }

  protected List<JsonObject> stopsUntilExit(String first) {
    List<JsonObject> stops = new ArrayList<>();
    for (JsonObject answer = gpu.json(first); answer.has("stop"); answer = gpu.json("continue")) {
      JsonObject stop = answer.getAsJsonObject("stop");
      stop.addProperty("item", Integer.parseInt(gpu.value("print item")));
      stops.add(stop);
      assertThat(stops).hasSizeLessThan(100);
    }
    return stops;
  }

  /** "ITEM:VALUE" for each negative value, once the program has ended. */
  private List<String> negativesOnTheCpu() {
    return gpu.output().lines().filter(line -> line.matches("\\d+:-\\d+")).toList();
  }

  private static String reason(JsonObject stop) {
    return stop.get("reason").getAsString();
  }

  private List<String> pcsOfOthers() {
    String own = gpu.value("print $_wave");
    return gpu.list("info waves", "waves").stream()
        .filter(wave -> !wave.get("id").getAsString().equals(own))
        .map(wave -> wave.get("id") + " at " + wave.get("pc"))
        .toList();
  }

  @Test
  void aConditionStopsInEachWaveThatMeetsItAndListsTheLanes() {
    gpu.text("break " + at("fill") + " if blockIdx.x == 3 && v < 0");
    List<JsonObject> stops = stopsUntilExit("run");
    List<Integer> matched = new ArrayList<>();
    for (JsonObject stop : stops) {
      JsonObject own = stop.getAsJsonArray("matches").get(0).getAsJsonObject();
      assertThat(own.get("wave")).isEqualTo(stop.get("wave"));
      assertThat(own.getAsJsonArray("lanes").get(0)).isEqualTo(stop.get("lane"));
      int first = stop.get("item").getAsInt() / WAVE * WAVE;
      own.getAsJsonArray("lanes").forEach(lane -> matched.add(first + lane.getAsInt()));
    }
    assertThat(matched)
        .hasSizeGreaterThan(stops.size())
        .containsExactlyInAnyOrderElementsOf(
            negativesOnTheCpu().stream()
                .map(negative -> Integer.valueOf(negative.split(":", -1)[0]))
                .filter(item -> item / GROUP == 3)
                .toList());
  }

  @Test
  void aConditionThatIsSetAtAStopIsPutToTheWavesThatStandThere() {
    gpu.text("break " + at("fill"));
    gpu.stop("run");
    String shown = gpu.value("print item");
    gpu.text("condition 1 item == 300 || item == " + shown);
    assertThat(stopsUntilExit("continue"))
        .extracting(stop -> stop.get("item").getAsInt())
        .containsExactly(300);
  }

  @Test
  void aConditionIsAskedOnlyOfActiveLanes() {
    gpu.text("break " + at("even") + " if item == 7");
    gpu.text("break " + at("odd") + " if item == 8 || item == 9");
    assertThat(stopsUntilExit("run"))
        .extracting(stop -> stop.get("item").getAsInt())
        .containsExactly(9);
  }

  @Test
  void aConditionThatCannotBeEvaluatedStopsAndSaysWhy() {
    gpu.text("break " + at("fill") + " if missing > 0");
    assertThat(gpu.stop("run").get("conditionError").getAsString()).contains("missing");
    assertThat(gpu.text("info program")).contains("cannot be evaluated", "missing");
    gpu.text("condition 1 item == 200");
    gpu.text("break " + at("store") + " if *(int*)16 > 0");
    assertThat(stopsUntilExit("continue"))
        .anyMatch(stop -> stop.get("description").getAsString().contains("0x10"));
  }

  @Test
  void filtersPickAWorkgroupAndWorkItemsInThreeDimensions() {
    runTo("plane", "workgroup 1,2 work-item 3-4,9");
    assertThat(Stream.of("blockIdx.x", "blockIdx.y", "threadIdx.x", "threadIdx.y"))
        .map(name -> gpu.value("print " + name))
        .containsExactly("1", "2", "3", "9");
    assertThat(gpu.text("info program")).contains("matched in lanes 11-12");
  }

  @Test
  void anIgnoreCountPassesSoManyArrivals() {
    gpu.text("break " + at("round"));
    gpu.text("filter 1 workgroup 2 work-item 70");
    gpu.text("ignore 1 2");
    gpu.stop("run");
    assertThat(gpu.value("print round")).isEqualTo("2");
    assertThat(gpu.column("info breakpoints", "breakpoints", "hits")).containsExactly("3");
    assertThat(gpu.json("continue").has("exit")).isTrue();
  }

  @Test
  void aDynamicPrintfPrintsOnceForEachLaneEvenAroundStops() {
    gpu.text("dprintf " + at("fill") + " if v < 0,\"%d:%V\\n\", item, v");
    gpu.text("break " + at("fill") + " workgroup 1");
    gpu.text("break " + at("call") + " workgroup 2");
    assertThat(stopsUntilExit("run")).isNotEmpty();
    assertThat(gpu.notices().stream().flatMap(String::lines).filter(line -> line.matches("\\d.*")))
        .isNotEmpty()
        .containsExactlyInAnyOrderElementsOf(negativesOnTheCpu());
  }

  @Test
  void stepsTakeTheBranchOfTheFocusedLane() {
    runTo("test", "workgroup 0 work-item 5");
    List<JsonObject> stops = Stream.generate(() -> gpu.stop("next")).limit(3).toList();
    assertThat(stops).extracting(stop -> stop.get("lane").getAsInt()).containsOnly(5);
    assertThat(stops)
        .extracting(stop -> stop.get("line").getAsInt())
        .startsWith(line("odd"))
        .contains(line("store"))
        .doesNotContain(line("even"));
  }

  @Test
  void aStepFromAnInactiveLaneGoesToWhereItIsActiveAgain() {
    runTo("even", "workgroup 0 work-item 4");
    gpu.text("lane 5");
    JsonObject stop = gpu.stop("step");
    assertThat(stop.get("lane").getAsInt()).isEqualTo(5);
    assertThat(stop.get("line").getAsInt()).isIn(line("odd"), line("store") - 1, line("store"));
  }

  @Test
  void untilLeavesALoopAndAdvanceRunsToALine() {
    runTo("round", "if item == 6 && round == 1");
    while (gpu.lineAfter("until") < line("test")) {
      assertThat(gpu.json("frame").get("line").getAsInt()).isGreaterThan(line("round"));
    }
    assertThat(gpu.text("advance " + line("atomic"))).contains("reached " + at("atomic"));
    assertThat(gpu.value("print item")).isEqualTo("300");
    assertThat(gpu.list("info breakpoints", "breakpoints")).isEmpty();
    assertThatThrownBy(() -> gpu.text("advance nowhere")).hasMessageContaining("nowhere");
  }

  @Test
  void lockingOnResumesOneWaveAndEndsAtABarrier() {
    runTo("first", "");
    List<String> before = pcsOfOthers();
    gpu.text("set scheduler-locking on");
    assertThat(gpu.lineAfter("advance " + line("fill"))).isEqualTo(line("fill"));
    assertThat(gpu.text("continue")).contains("waits at a barrier");
    assertThat(pcsOfOthers()).isNotEmpty().isEqualTo(before);
    assertThat(gpu.json("continue -a").has("exit")).isTrue();
  }

  @Test
  void lockingOffLetsAnotherWaveEndAStep() {
    runTo("first", "workgroup 0");
    gpu.text("set scheduler-locking off");
    String own = gpu.value("print $_wave");
    gpu.text("break " + at("fill") + " workgroup 0 if $_wave != " + own);
    JsonObject stop =
        Stream.generate(() -> gpu.stop("next"))
            .limit(5)
            .filter(each -> !reason(each).equals("STEP"))
            .findFirst()
            .orElseThrow();
    assertThat(reason(stop)).isEqualTo("BREAKPOINT");
    assertThat(stop.get("wave").getAsString()).isNotEqualTo(own);
  }

  @Test
  void inNonStopModeTheOtherWavesFinishWhileOneIsLookedAt() {
    gpu.text("set non-stop on");
    runTo("store", "if item == 70");
    assertThat(gpu.json("info program").getAsJsonObject("stop").get("othersRun").getAsBoolean())
        .isTrue();
    gpu.advanceUntil(() -> gpu.debugger().inspector().target().waves().size() == 1);
    assertThat(gpu.value("print item")).isEqualTo("70");
    assertThat(gpu.lineAfter("next")).isEqualTo(line("store") + 1);
    assertThatThrownBy(() -> gpu.debugger().triage()).hasMessageContaining("non-stop");
    assertThat(reason(gpu.stop("interrupt"))).isEqualTo("SUSPENDED");
    assertThat(gpu.debugger().hasWork()).isFalse();
    assertThat(gpu.json("continue").has("exit")).isTrue();
  }

  @Test
  void inNonStopModeEachWaveHasItsOwnStop() {
    gpu.text("set non-stop on");
    gpu.text("break " + at("store"));
    assertThat(stopsUntilExit("run"))
        .extracting(stop -> stop.get("item").getAsInt())
        .containsExactlyInAnyOrder(0, 64, 128, 192, 256, 320, 384, 448);
  }

  @Test
  void aWorkItemIsFoundOrRunToPastBreakpoints() {
    int last = crowd() * GROUP - 1;
    gpu.text("break " + at("call"));
    gpu.stop("run " + crowd());
    assertThat(gpu.json("work-item 69 workgroup 1").get("lane").getAsInt()).isEqualTo(5);
    assertThat(gpu.value("print blockIdx.x * 128 + threadIdx.x")).isEqualTo("197");
    assertThat(gpu.text("work-item " + last))
        .contains("not resident", "not yet started", "advance work-item " + last);
    assertThat(gpu.json("work-item 0,1").get("status").getAsString()).isEqualTo("OUTSIDE");
    assertThat(reason(gpu.stop("advance work-item " + last))).isEqualTo("KERNEL_ENTRY");
    assertThat(gpu.value("print blockIdx.x * 128 + threadIdx.x")).isEqualTo(String.valueOf(last));
    gpu.text("delete");
    gpu.text("set scheduler-locking on");
    gpu.stop("advance " + line("fill"));
    gpu.stop("next 2");
    assertThat(reason(gpu.stop("continue"))).isEqualTo("WAVE_ENDED");
    assertThat(gpu.text("work-item " + last)).containsAnyOf("has finished", "no kernel");
  }

  @Test
  void aWatchpointNamesTheWriterAndBothValues() {
    runTo("first", "");
    gpu.text("set amdgpu precise-memory on");
    gpu.text("watch out[201]");
    JsonObject stop = gpu.stop("continue");
    assertThat(reason(stop)).isEqualTo("WATCHPOINT");
    assertThat(gpu.value("print item")).isEqualTo("201");
    JsonObject watched = stop.getAsJsonArray("watched").get(0).getAsJsonObject();
    assertThat(watched.get("name").getAsString()).isEqualTo("out[201]");
    assertThat(watched.get("old").getAsString()).isEqualTo("0");
    assertThat(watched.get("new").getAsString()).isEqualTo(gpu.value("print v"));
    assertThat(watched.get("line").getAsInt()).isEqualTo(line("store"));
    assertThat(stop.get("description").getAsString())
        .contains("by wave " + stop.get("wave") + ", lane 9");
  }

  @Test
  void aWatchedAtomicIsPutDownToTheUsersLine() {
    runTo("first", "");
    gpu.text("set amdgpu precise-memory on");
    gpu.text("watch total");
    assertThat(gpu.text("continue"))
        .contains("lane 44: old value 0, new value 5", "accessed at " + at("atomic"));
  }
}
