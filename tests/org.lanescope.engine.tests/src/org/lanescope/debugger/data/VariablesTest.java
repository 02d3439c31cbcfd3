package org.lanescope.debugger.data;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.lanescope.core.Reading;
import org.lanescope.core.Wave;
import org.lanescope.testkit.Command;

/** Compares the variables of every frame, in every lane, with the same code run on the CPU. */
class VariablesTest {
  private final Set<String> wrong = new TreeSet<>();
  private final Set<String> unavailable = new TreeSet<>();
  private final Set<String> right = new TreeSet<>();

  static Stream<Build> usualBuilds() {
    return Stream.of(
        Build.of(19, "gfx90a", 0),
        Build.of(22, "gfx1030", 0),
        Build.of(19, "gfx1030", 2),
        Build.of(22, "gfx90a", 2),
        Build.of(
            19, "gfx90a", 2, "-gdwarf-4", "-Xoffload-linker", "--compress-debug-sections=zlib"));
  }

  static Stream<Build> allBuilds() {
    return Stream.concat(
        Stream.of(19, 22, 23).flatMap(Build::all),
        Stream.of(
            Build.of(22, "gfx942", 0, "-gdwarf-4"),
            Build.of(19, "gfx1100", 1),
            Build.of(22, "gfx90a", 3)));
  }

  @ParameterizedTest
  @MethodSource("usualBuilds")
  void valuesAreRightOrOptimisedOut(Build build) {
    int lanes = build.wave().lanes();
    List<Deque<String>> expected = onTheCpu(lanes);
    try (Launched gpu =
        new Launched(build, "variables.hip", "variables", lanes).breakAtCheckpoints()) {
      Optional<Wave> stop = gpu.resume(gpu.enter("variables"));
      for (; stop.isPresent(); stop = gpu.resume(stop.get())) {
        Wave wave = stop.get();
        wave.exec()
            .require("EXEC")
            .lanes()
            .forEach(lane -> compare(gpu, wave, lane, expected.get(lane).remove()));
      }
    }
    assertThat(expected).as("checkpoints that the GPU missed").allMatch(Deque::isEmpty);
    assertThat(wrong).isEmpty();
    if (build.level() == 0) {
      assertThat(unavailable).isEmpty();
    }
    assertThat(right).hasSizeGreaterThan(build.level() == 0 ? 60 : 25);
  }

  @Tag("full")
  @ParameterizedTest
  @MethodSource("allBuilds")
  void soTheyAreWithEveryCompilerAndWave(Build build) {
    valuesAreRightOrOptimisedOut(build);
  }

  /** For each lane, a line for each checkpoint that it passes. */
  private static List<Deque<String>> onTheCpu(int lanes) {
    List<Deque<String>> checkpoints = new ArrayList<>();
    Stream.<Deque<String>>generate(ArrayDeque::new).limit(lanes).forEach(checkpoints::add);
    for (String line : Command.output(Launched.launcher(), lanes).lines().toList()) {
      checkpoints.get(Integer.parseInt(line.substring(0, line.indexOf('|')))).add(line);
    }
    return checkpoints;
  }

  /** The last frame is the kernel's, which the CPU does not have. */
  private void compare(Launched gpu, Wave wave, int lane, String checkpoint) {
    String[] fields = checkpoint.split("\\|");
    for (int level = 0; level < fields.length / 2 - 1; level++) {
      StackFrame frame = gpu.frame(wave, level);
      String[] paths = fields[2 * level + 1].split(", ");
      String[] values = fields[2 * level + 2].split(" ");
      for (int i = 0; i < paths.length; i++) {
        String what = paths[i] + " of (" + fields[2 * level + 1] + ")";
        switch (Datum.read(frame, lane, paths[i])) {
          case Reading.Known<String>(String value) ->
              (value.equals(values[i]) ? right : wrong).add(what);
          case Reading.Unavailable<String>(String reason) -> unavailable.add(what + ": " + reason);
        }
      }
    }
  }
}
