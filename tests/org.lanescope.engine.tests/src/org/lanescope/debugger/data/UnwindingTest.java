package org.lanescope.debugger.data;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.lanescope.core.Bytes;
import org.lanescope.core.CallTracking;
import org.lanescope.core.DecodedInstruction;
import org.lanescope.core.InstructionKind;
import org.lanescope.core.Reading;
import org.lanescope.core.Register;
import org.lanescope.core.Wave;
import org.lanescope.debugger.unwind.CallFrame;
import org.lanescope.debugger.unwind.Unwinder;

/**
 * Steps through real calls. At each instruction the callers must be those of the simulator's shadow
 * stack, and their registers those that the wave had when it made the calls.
 */
class UnwindingTest {
  /** Few enough that some lanes are never on, and hold only what is spilled into them. */
  private static final int WORK_ITEMS = 7;

  private static final List<Register> ALWAYS_RECOVERED =
      List.of(Register.EXEC, Register.sgpr(32), Register.sgpr(33));

  /** For each call that the wave is inside, outermost first, its registers on entering. */
  private final List<Map<Register, Bytes>> atCalls = new ArrayList<>();

  private final Set<List<Long>> checked = new HashSet<>();

  static Stream<Build> usualBuilds() {
    return Stream.of(Build.of(19, "gfx90a", 0), Build.of(22, "gfx1100", 2, "-g0"));
  }

  static Stream<Build> allBuilds() {
    return Stream.of(19, 22, 23).flatMap(Build::all).filter(build -> build.wave().isUsual());
  }

  @ParameterizedTest
  @MethodSource("usualBuilds")
  void callersAndTheirRegistersAreRightAtEveryInstruction(Build build) {
    try (Launched gpu = new Launched(build, "variables.hip", "variables", WORK_ITEMS)) {
      Unwinder unwinder = new Unwinder(gpu.target(), gpu.inspector().code());
      Wave wave = gpu.enter("variables");
      int deepest = 0;
      int registerInterval = build.level() == 0 ? 16 : 1;
      while (instruction(gpu, wave).kind() != InstructionKind.END) {
        wave = gpu.driver().step(wave.id());
        List<Long> shadow = ((CallTracking) gpu.target()).returnAddresses(wave.id());
        deepest = Math.max(deepest, shadow.size());
        if (shadow.size() > atCalls.size()) {
          atCalls.add(registersOf(gpu, unwinder.innermost(wave)));
        }
        atCalls.subList(shadow.size(), atCalls.size()).clear();
        if (checked.add(List.of(wave.pc().require("The pc"), (long) shadow.size()))) {
          check(
              unwinder,
              wave,
              shadow,
              checked.size() % registerInterval == 0,
              instruction(gpu, wave).toString());
        }
      }
      assertThat(deepest).isEqualTo(5);
    }
  }

  @Tag("full")
  @ParameterizedTest
  @MethodSource("allBuilds")
  void soTheyAreWithEveryCompiler(Build build) {
    callersAndTheirRegistersAreRightAtEveryInstruction(build);
  }

  private void check(
      Unwinder unwinder, Wave wave, List<Long> shadow, boolean withRegisters, String where) {
    CallFrame frame = unwinder.innermost(wave);
    for (int level = 0; level < shadow.size(); level++) {
      Reading<CallFrame> caller = unwinder.callerOf(frame);
      assertThat(caller.map(CallFrame::address)).as(where).isEqualTo(Reading.of(shadow.get(level)));
      frame = caller.require("The caller");
      if (withRegisters && level < 2) {
        checkRegisters(frame, atCalls.get(shadow.size() - 1 - level), where + ", caller " + level);
      }
    }
    assertThat(unwinder.isOutermost(frame)).as(where).isTrue();
  }

  private static void checkRegisters(CallFrame frame, Map<Register, Bytes> expected, String where) {
    expected.forEach(
        (register, value) -> {
          Bytes recovered = frame.register(register, 0, value.length());
          for (int at = 0; at < value.length(); at += Integer.BYTES) {
            Reading<Long> word = recovered.slice(at, Integer.BYTES).unsigned();
            boolean counts = word.known().isPresent() || ALWAYS_RECOVERED.contains(register);
            if (counts && !word.equals(value.slice(at, Integer.BYTES).unsigned())) {
              assertThat(word)
                  .as("%s: byte %d of %s", where, at, register)
                  .isEqualTo(value.slice(at, Integer.BYTES).unsigned());
            }
          }
        });
  }

  private static Map<Register, Bytes> registersOf(Launched gpu, CallFrame frame) {
    Map<Register, Bytes> registers = new HashMap<>();
    int lanes = frame.wave().size();
    for (Register register : gpu.target().registers(frame.wave().id())) {
      if (register.index() < 48 && !register.equals(Register.PC)) {
        int bytes = register.bits(lanes) / Byte.SIZE * (register.isVector() ? WORK_ITEMS + 2 : 1);
        registers.put(register, frame.register(register, 0, bytes));
      }
    }
    return registers;
  }

  private static DecodedInstruction instruction(Launched gpu, Wave wave) {
    return gpu.inspector().code().instructionAt(wave.pc().require("The pc")).orElseThrow();
  }
}
