package org.lanescope.console;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lanescope.core.Completions;
import org.lanescope.core.Focus;
import org.lanescope.core.WaveId;
import org.lanescope.debugger.expression.Evaluator;
import org.lanescope.debugger.expression.Particles;
import org.lanescope.fuzz.ExpressionFuzzer;

/** The console's data commands, stopped in work-item 7 of the fixture of nested templates. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class ValueCommandsTest {
  private static final String DEEP = Particles.SOURCE + ":" + Particles.line("deep");

  private final ConsoleDriver gpu = stoppedInItem7();

  private static ConsoleDriver start() {
    return new ConsoleDriver(Particles.fixture().executable(), "gfx90a");
  }

  private static ConsoleDriver stoppedInItem7() {
    ConsoleDriver gpu = start();
    gpu.text("break " + DEEP);
    gpu.stop("run");
    gpu.text("wave 1:7");
    return gpu;
  }

  @AfterAll
  void end() {
    gpu.close();
  }

  @Test
  void aConditionLandsOnTheOneLaneThatStandsOut() {
    try (ConsoleDriver user = start()) {
      user.text("break " + DEEP + " if blockIdx.x == 3 && v < 0");
      assertThat(user.stop("run").get("lane").getAsInt()).isEqualTo(17);
      assertThat(user.value("print blockIdx")).isEqualTo("{x = 3, y = 0, z = 0}");
      assertThat(user.value("print v")).isEqualTo("-800");
      assertThat(user.column("backtrace", "frames", "function"))
          .hasSize(5)
          .endsWith("simulate", "advance")
          .noneMatch(name -> name.startsWith("_Z"));
      assertThat(user.column("lane apply all print v", "values", "value"))
          .hasSize(64)
          .startsWith("22", "24");
      assertThat(user.column("lane summary v", "outliers", "lane")).containsExactly("17");
      assertThat(user.json("continue").get("exit").getAsInt()).isZero();
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '`',
      value = {
        "0;print threadIdx;{x = 7, y = 0, z = 0}",
        "0;print blockDim.x * gridDim.x + warpSize + $_lane;551",
        "0;print *samples@3;{10, 11, 12}",
        "0;print *(float (*)[2])(samples + 1);{11, 12}",
        "0;print row;local#0x38",
        "0;print *(int*)local#0x38 == *row && row == (int*)local#0x38;1",
        "0;print/x *row@2;{0x15, 0x3e1}",
        "0;print ::launches + launches;82",
        "2;print (sim::Named)particle;{id = 7, tag = \"ph\"}",
        "2;print particle.flags;{kind = 7, offset = -43, hot = false, phase = Phase::Gas, wide ="
            + " 7516192773}",
        "2;print particle.path.terms[1];{terms = {7.5, -1.875}}",
        "2;print particle.tag[1];104 'h'",
        "2;print (sim::Charge)-1;NEGATIVE",
        "2;print SHIFT;2",
        "2;print sizeof(sim::Series<double, 2>);16",
        "2;print particle.next->next->mass;unavailable",
        "3;print place;{x = 7, y = 1.5, z = -2, w = 3.5}",
        "3;print colour;{x = 7, y = 2, z = 250}",
        "3;print place[3];3.5",
        "3;print pair;{x = 0.5, y = 7}",
        "4;print rows[7];{21, 993}",
        "3;print grid;{{1, 2, 3}, {4, -7, 6}}",
        "3;print marks;(SEEN | LOST)",
        "3;print huge;10141204801825835211973625643008",
        "3;print (unsigned&)body.energy == body.energy_bits;1",
        "3;print *&cell;-7",
        "3;x/s parity;odd",
        "3;whatis field;type = sim::Field<sim::Particle<double, 3> >",
        "3;whatis &grid[1];type = short (*)[3]",
        "3;whatis narrow + 1.0f;type = float",
        "3;ptype body.charge;type = enum sim::Charge : int {NEGATIVE = -1, NEUTRAL = 0, POSITIVE ="
            + " 1}"
      })
  void showsValuesAsTheSourceHasThem(int frame, String command, String shown) {
    gpu.text("frame " + frame);
    if (shown.equals("unavailable")) {
      assertThatThrownBy(() -> gpu.text(command)).hasMessageContaining("is unavailable");
    } else {
      assertThat(gpu.text(command)).isEqualTo(shown);
    }
  }

  @Test
  void showsBasesAndLayouts() {
    gpu.text("frame 2");
    assertThat(gpu.value("print particle"))
        .startsWith(
            "{<sim::Named> = {id = 7, tag = \"ph\"}, <sim::Weighted<double>> = {mass = 1.875, id ="
                + " -7}, path = ")
        .contains(
            "charge = NEUTRAL, energy = 7.5, energy_bits = 1089470464, next = private_lane#0x");
    assertThat(gpu.text("ptype particle.flags"))
        .contains("struct sim::Flags {  // 8 bytes", "    int offset : 7;  // at 0");
    assertThat(gpu.value("print *samples@480")).endsWith(", ...}").hasSizeLessThan(1000);
    assertThat(gpu.value("print *(samples - 1)@2")).matches("\\{unavailable \\(.*\\), 10}");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "sample + smaple;9;In scope are",
        "particle.id;9;Base::id",
        "particle.flags.cold;15;It has kind, offset",
        "particle + 1;9;Expected a number",
        "(Nothing*)row;1;Unknown type",
        "item / (item - 7);5;Division by zero",
        "&particle.flags.kind;0;has an address",
        "samples[sample];7;Expected an integer",
        "twice(1);5;cannot be called"
      })
  void aBadExpressionHasACaretUnderItsFault(String text, int index, String complaint) {
    gpu.text("frame 2");
    assertThatThrownBy(() -> gpu.text("print " + text))
        .hasMessageContaining(complaint)
        .hasMessageEndingWith("\n  " + text + "\n  " + " ".repeat(index) + "^");
  }

  @Test
  void listsEachFramesOwnVariables() {
    gpu.text("frame 0");
    assertThat(gpu.text("info args")).contains("distance = 14");
    assertThat(gpu.text("info locals").lines()).contains("v = 20", "steps = -1", "calls = 1");
    assertThat(gpu.text("backtrace full"))
        .containsSubsequence("#0", "v = 20", "#1", "doubled = 14", "#4", "item = 7");
  }

  @Test
  void appliesCommandsToLanesAndWaves() {
    gpu.text("frame 0");
    assertThat(gpu.text("lane apply 1 5-6 print distance").lines())
        .containsExactly("Lane 1 (1,0,0): 2", "Lane 5 (5,0,0): 10", "Lane 6 (6,0,0): 12");
    assertThat(gpu.column("lane apply 0-1 print 8 / $_lane", "values", "value"))
        .containsExactly("null", "8");
    assertThat(gpu.column("wave apply 1-2 print threadIdx.x", "values", "value"))
        .containsExactly("0", "64");
    assertThat(gpu.text("thread apply 2 lane apply 0-1 print distance"))
        .isEqualTo("Wave 2, workgroup (0,0,0):\n  Lane 0 (64,0,0): 128\n  Lane 1 (65,0,0): 130");
    assertThat(gpu.value("print $_wave * 100 + $_lane")).isEqualTo("107");
    assertThatThrownBy(() -> gpu.text("lane apply 64 print v")).hasMessageContaining("no lane 64");
    assertThatThrownBy(() -> gpu.text("wave apply all next"))
        .hasMessageContaining("cannot be applied");
  }

  @Test
  void sumsUpOverAWorkgroup() {
    gpu.text("frame 0");
    assertThat(gpu.text("workgroup summary distance").lines())
        .containsExactly(
            "96 distinct values in 96 active lanes, with no outlier.",
            "minimum  wave 1:0   work-item (0,0,0)   0",
            "maximum  wave 2:31  work-item (95,0,0)  190");
    assertThat(gpu.column("workgroup summary 1 / (distance - 140)  * 0", "outliers", "lane"))
        .containsExactly("6");
    assertThat(gpu.column("lane summary $_lane == 9 ? threadIdx : blockIdx", "outliers", "lane"))
        .containsExactly("9");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "info lo;5;locals",
        "print 1 + str;10;strength",
        "p particle.next->fl;17;flags",
        "lane apply all print particle.path.terms[item % 3].t;51;terms",
        "break 12 if blockI;12;blockIdx",
        "print $exe;6;$exec"
      })
  void completes(String line, int start, String word) {
    gpu.text("frame 2");
    assertThat(gpu.console().complete(line)).isEqualTo(new Completions(start, List.of(word)));
  }

  @Test
  void anAssignmentChangesOneLaneAndTheProgramGoesOnWithIt() {
    try (ConsoleDriver user = stoppedInItem7()) {
      user.text("frame 3");
      for (String change :
          List.of(
              "body.flags.offset = -3",
              "body.flags.phase = sim::Phase::Solid",
              "wrapped = 0.1",
              "brain = 3",
              "place.y *= 3",
              "other.path = body.path",
              "field.row = &item")) {
        user.text("set var " + change);
      }
      assertThat(user.value("print body.flags"))
          .isEqualTo(
              "{kind = 7, offset = -3, hot = false, phase = Phase::Solid, wide = 7516192773}");
      assertThat(user.value("print/x wrapped")).isEqualTo("0x2e66");
      assertThat(user.value("print/x brain")).isEqualTo("0x4040");
      assertThat(user.value("print other.path.terms[1].terms[0] + *field.row")).isEqualTo("14.5");
      assertThat(user.column("lane apply 6-8 print place.y", "values", "value"))
          .containsExactly("1.5", "4.5", "1.5");
      user.text("wave 1:0");
      user.text("set var steps = 1000");
      user.text("delete");
      user.text("continue");
      // Item 0 adds up its steps, its mass, its calls, the "e" of "even" and the launches.
      assertThat(user.output()).contains("first: " + (1000 + 1 + 1 + 'e' + 41));
    }
  }

  @Test
  void anyJumbleOfTokensHasAValueOrAMessage() {
    String[] tokens =
        ("body body.path grid place row samples parity huge wrapped cell field body.flags.kind 0 1"
                + " -1 2.5 1L<<62 'a' $v1 threadIdx local# sim::Phase::Gas Body ( ) [ ] [1] . -> .x"
                + " .next .terms * * & + - / % << < > == && ? : @ @3 ! ~ sizeof (int) (float*) (Body*)"
                + " (void*) (char&) (int[2]) (half) :: ' static_cast<")
            .split(" ", -1);
    Evaluator evaluator = new Evaluator(gpu.debugger().inspector(), new Focus(new WaveId(1), 7, 3));
    Random random = new Random(5);
    long valued =
        IntStream.range(0, Integer.getInteger("lanescope.jumbles", 3000))
            .mapToObj(
                _ ->
                    random
                        .ints(1 + random.nextInt(5), 0, tokens.length)
                        .mapToObj(index -> tokens[index])
                        .collect(Collectors.joining(" ")))
            .filter(text -> ExpressionFuzzer.exercise(evaluator, text))
            .count();
    assertThat(valued).isGreaterThan(100);
  }

  @Test
  void aDisplayIsShownAtEachStopInItsScope() {
    try (ConsoleDriver user = start()) {
      user.text("display/x steps");
      user.text("tbreak " + Particles.SOURCE + ":" + Particles.line("kernel"));
      assertThat(user.text("run")).doesNotContain("steps =");
      user.text("tbreak " + DEEP);
      assertThat(user.text("continue")).contains("1: /x steps = 0x");
      user.text("undisplay 1");
      assertThat(user.text("stepi")).doesNotContain("steps =");
    }
  }
}
