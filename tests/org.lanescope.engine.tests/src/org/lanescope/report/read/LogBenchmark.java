package org.lanescope.report.read;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.lanescope.core.Register;
import org.lanescope.core.Target;
import org.lanescope.core.Wave;
import org.lanescope.core.WaveId;
import org.lanescope.testkit.Checkout;
import org.lanescope.testkit.Command;

/**
 * Prints how long the summary of a large log takes in a 256 MB heap, against md5sum in alternating
 * rounds. With {@code -Dlanescope.hugeLog=true} it also reads 4 GB.
 */
class LogBenchmark {
  private static final long MB = 1_000_000;
  private static final int ROUNDS = 3;
  private static final int OPENED_WAVES = 200;

  @TempDir Path folder;

  @Test
  void summaryAndOpeningWaves() throws IOException {
    Path log = folder.resolve("log");
    // The first two runs build the engine and its start-up cache.
    generate(log, MB, "");
    report(log);
    report(log);
    double plain = measure(log, 400 * MB, "", ROUNDS);
    openWaves(log);
    measure(log, 400 * MB, "2025-01-31T10:00:00.000000Z %4d: ", ROUNDS);
    openWaves(log);
    if (Boolean.getBoolean("lanescope.hugeLog")) {
      System.out.printf(
          "Ten times the log takes %.1f times as long%n", measure(log, 4000 * MB, "", 1) / plain);
      openWaves(log);
    }
  }

  /**
   * Waves of 32 VGPRs and 4 KiB of LDS; with a prefix, of eight ranks that take turns line by line.
   */
  private static long generate(Path log, long bytes, String prefix) throws IOException {
    String wave = MadeWave.of(1, 64, 32, 1024, new Random(1)).text();
    int ranks = prefix.isEmpty() ? 1 : 8;
    String round =
        wave.lines()
            .flatMap(
                line ->
                    IntStream.range(0, ranks)
                        .mapToObj(rank -> prefix.formatted(rank) + line + "\n"))
            .collect(Collectors.joining());
    long rounds = bytes / round.length();
    try (Writer out = Files.newBufferedWriter(log)) {
      for (int rank = 0; rank < ranks; rank++) {
        out.write(prefix.formatted(rank) + MadeWave.FAULT);
      }
      for (long id = 1; id <= rounds; id++) {
        out.write(round.replace("wave_1:", "wave_" + id + ":"));
      }
    }
    return rounds * ranks;
  }

  private static double measure(Path log, long bytes, String prefix, int rounds)
      throws IOException {
    long waves = generate(log, bytes, prefix);
    double[] ours = new double[rounds];
    double[] theirs = new double[rounds];
    for (int round = 0; round < rounds; round++) {
      theirs[round] = seconds(() -> Command.output("md5sum", log));
      ours[round] = seconds(() -> assertThat(report(log)).contains(waves + " waves", "lane 3"));
    }
    Arrays.sort(ours);
    Arrays.sort(theirs);
    System.out.printf(
        "%d MB, %d waves, %s: summary %.2f s, md5sum %.2f s, ratio %.2f%n",
        bytes / MB,
        waves,
        prefix.isEmpty() ? "plain" : "8 ranks with timestamps",
        ours[rounds / 2],
        theirs[rounds / 2],
        ours[rounds / 2] / theirs[rounds / 2]);
    return ours[rounds / 2];
  }

  private static String report(Path log) {
    return Command.output(
        "env",
        "JAVA_TOOL_OPTIONS=-Xmx256m",
        Checkout.root().resolve("releng/lanescope"),
        "report",
        log);
  }

  private static void openWaves(Path log) {
    try (Target target = Logs.processes(log).getLast()) {
      List<Wave> waves = target.waves();
      double[] times =
          new Random(1)
              .ints(OPENED_WAVES, 0, waves.size())
              .mapToDouble(index -> seconds(() -> open(target, waves.get(index).id())))
              .sorted()
              .toArray();
      System.out.printf(
          "  all registers and LDS of a wave: median %.1f ms, slowest %.1f ms%n",
          times[OPENED_WAVES / 2] * 1e3, times[OPENED_WAVES - 1] * 1e3);
    }
  }

  private static void open(Target target, WaveId wave) {
    for (Register register : target.registers(wave)) {
      (register.isVector() ? target.readVector(wave, register) : target.readScalar(wave, register))
          .require(register.name());
    }
    if (Logs.lds(target, wave.value()).bytes().length != 4096) {
      throw new AssertionError("The LDS of wave " + wave + " is incomplete.");
    }
  }

  private static double seconds(Runnable action) {
    long start = System.nanoTime();
    action.run();
    return (System.nanoTime() - start) / 1e9;
  }
}
