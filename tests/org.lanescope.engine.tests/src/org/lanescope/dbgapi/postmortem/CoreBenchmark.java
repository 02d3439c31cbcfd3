package org.lanescope.dbgapi.postmortem;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.LongSupplier;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.lanescope.core.Target;
import org.lanescope.testkit.Command;
import org.lanescope.testkit.Rocm;

/** Prints how long cores take to open, as ratios of medians from alternating rounds. */
class CoreBenchmark {
  private static final int WAVES = 9728;
  private static final int WARM_UP = 3;
  private static final int ROUNDS = 9;

  @TempDir Path folder;

  private static long openAndList(Path core, int waves) {
    long start = System.nanoTime();
    try (Target target = Cores.open(core).target()) {
      assertThat(target.waves()).hasSize(waves);
      return System.nanoTime() - start;
    }
  }

  private static void compare(
      String name, LongSupplier subject, String otherName, LongSupplier other) {
    long[] ours = new long[WARM_UP + ROUNDS];
    long[] theirs = new long[ours.length];
    for (int round = 0; round < ours.length; round++) {
      ours[round] = subject.getAsLong();
      theirs[round] = other.getAsLong();
    }
    System.out.printf(
        "%s: %.1f ms (first round %.1f ms); %s: %.1f ms; ratio %.2f%n",
        name,
        median(ours),
        ours[0] / 1e6,
        otherName,
        median(theirs),
        median(ours) / median(theirs));
  }

  private static double median(long[] nanos) {
    return LongStream.of(nanos).skip(WARM_UP).sorted().toArray()[ROUNDS / 2] / 1e6;
  }

  @Test
  void aFullGpuAgainstTheBareLibrary() throws IOException {
    Path core = Cores.synthetic(folder.resolve("full"), WAVES, 4096);
    Path bare = Rocm.compileFixture("bare-reader");
    compare(
        "Opening and listing " + WAVES + " waves",
        () -> openAndList(core, WAVES),
        "the same calls from C",
        () -> {
          String[] printed = Command.output(bare, core).strip().split(" ");
          assertThat(printed[0]).isEqualTo(String.valueOf(WAVES));
          return Long.parseLong(printed[1]);
        });
  }

  @Test
  void aSparseCoreAgainstASmallOne() {
    Path huge = Cores.synthetic(folder.resolve("huge"), 256, 50L << 30);
    Path small = Cores.synthetic(folder.resolve("small"), 256, 4096);
    compare(
        "An engine with a 256 MB heap on 50 GB",
        () -> runEngine(huge),
        "on 2 MB",
        () -> runEngine(small));
  }

  private static long runEngine(Path core) {
    long start = System.nanoTime();
    Command.output(
        Cores.debugCommand(
            List.of("-Xmx256m"), Rocm.dbgapi(), core, "--batch", "-ex", "info waves"),
        "");
    return System.nanoTime() - start;
  }
}
