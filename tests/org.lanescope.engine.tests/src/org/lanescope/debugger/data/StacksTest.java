package org.lanescope.debugger.data;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.lanescope.codeobject.dwarf.Variable;
import org.lanescope.codeobject.types.Type;
import org.lanescope.console.ConsoleDriver;
import org.lanescope.core.CallStack;
import org.lanescope.core.CodeLocation;
import org.lanescope.core.CoreWriting;
import org.lanescope.core.Reading;
import org.lanescope.core.Recording;
import org.lanescope.core.Register;
import org.lanescope.core.Target;
import org.lanescope.core.Wave;
import org.lanescope.core.WaveLane;
import org.lanescope.debugger.Inspector;
import org.lanescope.isa.IsaDisassembler;
import org.lanescope.snapshot.Snapshots;
import org.lanescope.testkit.Checkout;
import org.lanescope.testkit.Hip;

/** What stacks and scopes show, on the simulator and in what is saved from it. */
class StacksTest {
  private static final Build PLAIN = Build.of(19, "gfx90a", 0);
  private static final Build OPTIMISED = Build.of(22, "gfx90a", 2);

  private static int line(String fixture, String marker) {
    return Checkout.line(Checkout.fixture("dwarf/" + fixture), marker);
  }

  private static Launched launch(Build build, String kernel) {
    return new Launched(build, "variables.hip", kernel, 8).breakAtCheckpoints();
  }

  private static Wave runTo(Launched gpu, String marker) {
    Wave wave = gpu.driver().runToStop();
    while (gpu.inspector().stacks().locationOf(wave).orElseThrow().line().line()
        != line("variables.h", marker)) {
      wave = gpu.resume(wave).orElseThrow();
    }
    return wave;
  }

  private static List<String> functions(Inspector inspector, Wave wave) {
    CallStack stack = inspector.stacks().of(wave);
    assertThat(stack.shortfall()).isNull();
    return stack.frames().stream().map(frame -> frame.location().function()).toList();
  }

  @Test
  void aLambdaHasAReadableNameAndSeesItsCapturesAndTypes() {
    try (Launched gpu = launch(PLAIN, "variables")) {
      Wave wave = runTo(gpu, "in-lambda");
      String method = "shapes::Box<float, 2>::scaled";
      assertThat(functions(gpu.inspector(), wave))
          .containsExactly(
              method
                  + "::(lambda at variables.h:"
                  + line("variables.h", "lambda")
                  + ")::operator()",
              method,
              "compose",
              "everything",
              "variables");
      Scope scope = gpu.frame(wave, 0).scope();
      assertThat(scope.parameters()).extracting(Variable::name).containsExactly("cell");
      assertThat(scope.locals())
          .extracting(variable -> variable.name() + ": " + variable.type().name())
          .containsExactly(
              "next: float", "total: float &", "bias: int", "this: const shapes::Box<float, 2> *");
      assertThat(scope.variable("factor")).as("not captured").isEmpty();
      assertThat(scope.type("T").map(Type::name)).contains("float");
      assertThat(scope.type("Flags").map(Type::size)).contains(8L);
      assertThat(scope.type("shapes::Box<float,2>").map(Type::name))
          .contains("shapes::Box<float, 2>");
      assertThat(scope.type("Triple").map(Type::size)).contains(16L);
      assertThat(scope.type("Missing")).isEmpty();
    }
  }

  @Test
  void aCoreAndASnapshotHaveEachFramesOwnVariables(@TempDir Path folder) {
    try (Launched gpu = launch(PLAIN, "variables")) {
      Wave wave = runTo(gpu, "bottom");
      while (functions(gpu.inspector(), wave).size() < 5
          || !functions(gpu.inspector(), wave).get(0).equals("descend")) {
        wave = gpu.resume(wave).orElseThrow();
      }
      Path core = folder.resolve("core");
      ((CoreWriting) gpu.target()).writeCore(core);
      Snapshots.save(List.of(gpu.target()), folder.resolve("snapshot"));
      assertRecursion(
          ConsoleDriver.SIMULATOR.open(new Recording.Core(List.of(core), null, List.of())));
      assertRecursion(Snapshots.open(folder.resolve("snapshot")));
    }
  }

  private static void assertRecursion(Recording.Opened recording) {
    try (Target target = recording.processes().getFirst()) {
      Inspector inspector = Inspector.of(target, IsaDisassembler::of);
      inspector.code().update();
      Wave wave = target.waves().getFirst();
      assertThat(functions(inspector, wave))
          .containsExactly("descend", "descend", "descend", "everything", "variables");
      for (int level = 0; level < 3; level++) {
        assertThat(Datum.read(inspector.stacks().frame(wave, level), 5, "depth"))
            .isEqualTo(Reading.of("0" + level + "000000"));
      }
    }
  }

  @Test
  void registersAreThoseOfTheFocusedFrame() {
    try (ConsoleDriver gpu = new ConsoleDriver(Launched.launcher(), "gfx90a")) {
      gpu.text("break variables.h:" + line("variables.h", "bottom"));
      gpu.stop("run '" + PLAIN.compile("variables.hip") + "' variables 8 0");
      String framePointer = gpu.value("print/x $s33");
      gpu.text("frame 1");
      // A function's frame begins where its caller's stack ends.
      assertThat(gpu.value("print/x $s32")).isEqualTo(framePointer);
      assertThat(Long.decode(gpu.column("info registers s33", "registers", "value").getFirst()))
          .isLessThan(Long.decode(framePointer));
      assertThat(gpu.text("info registers v0")).contains("unavailable", "did not save it");
      gpu.text("set var $s34 = 1234");
      gpu.text("frame 0");
      gpu.text("delete");
      gpu.stop("finish");
      assertThat(gpu.value("print/d $s34")).isEqualTo("1234");
    }
  }

  @Tag("full")
  @Test
  void aManagedVariableIsTheOneThatTheHostChanged() {
    try (ConsoleDriver gpu =
        new ConsoleDriver(Hip.fixture("dwarf/managed.hip").executable(), "gfx90a")) {
      gpu.text("break increase");
      gpu.stop("run");
      assertThat(gpu.value("print total")).isEqualTo("41");
    }
  }

  @Test
  void optimisedCodeSaysNothingOfAnInactiveLane() {
    try (Launched gpu = launch(OPTIMISED, "variables")) {
      Wave wave = runTo(gpu, "negative");
      StackFrame frame = gpu.frame(wave, 0);
      assertThat(Datum.read(frame, 0, "sign")).isEqualTo(Reading.of("ffffffff"));
      assertThat(wave.exec().require("EXEC").has(2)).isFalse();
      assertThat(Datum.read(frame, 2, "sign").describe(String::valueOf)).contains("inactive lane");
    }
  }

  @Test
  void anOverwrittenReturnAddressEndsTheStack() {
    try (Launched gpu = launch(PLAIN, "variables")) {
      Wave wave = runTo(gpu, "bottom");
      for (int lane = 0; lane < 8; lane++) {
        gpu.target().writeVector(new WaveLane(wave.id(), lane), Register.vgpr(40), 8);
      }
      CallStack stack = gpu.inspector().stacks().of(wave);
      assertThat(stack.frames()).hasSize(1);
      assertThat(stack.shortfall()).contains("follows no call");
    }
  }

  @Test
  void aDeepStackEndsAtTheLimit() {
    try (Launched gpu = launch(OPTIMISED, "deep")) {
      Wave wave = gpu.driver().runToStop();
      CallStack stack = gpu.inspector().stacks().of(wave);
      assertThat(stack.frames()).hasSize(513);
      assertThat(stack.shortfall()).contains("limit of 512 calls");
      assertThat(gpu.frame(wave, 512).read(Register.sgpr(100), 0))
          .isEqualTo(gpu.frame(wave, 0).read(Register.sgpr(100), 0));
    }
  }

  @Test
  void aFaultInCodeOfNoLineIsShownNearALine() {
    try (Launched gpu = launch(OPTIMISED, "merged")) {
      Wave wave = gpu.driver().runToStop();
      assertThat(wave.hasFaulted()).isTrue();
      CodeLocation location = gpu.inspector().stacks().locationOf(wave).orElseThrow();
      assertThat(location.toString()).startsWith("merged near variables.hip:");
      assertThat(location.line().line())
          .isBetween(line("variables.hip", "before-merged"), line("variables.hip", "last-merged"));
    }
  }
}
