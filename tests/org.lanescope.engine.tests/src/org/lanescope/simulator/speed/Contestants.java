package org.lanescope.simulator.speed;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.lanescope.testkit.BuildCache;
import org.lanescope.testkit.Checkout;
import org.lanescope.testkit.Command;
import org.lanescope.testkit.Hip;
import org.lanescope.testkit.Llvm;

/** Runs the kernels of {@code tests/fixtures/speed}, each of which checks its results. */
final class Contestants {
  private static final Pattern VERIFIED = Pattern.compile("verified (\\d+) ([\\d.]+)");
  static final String LANESCOPE = Checkout.root().resolve("releng/lanescope").toString();

  /** A kernel, its size, and how often it is launched. */
  record Job(String kernel, int size, int repeats) {
    List<String> arguments() {
      return List.of(kernel, Integer.toString(size), Integer.toString(repeats));
    }
  }

  /** The work that was done, in the kernel's own unit, and the seconds that count for it. */
  record Timing(double work, double seconds) {
    double rate() {
      return work / seconds;
    }
  }

  private record Outcome(double work, double launchSeconds, double wholeSeconds, String errors) {
    Timing whole() {
      return new Timing(work, wholeSeconds);
    }

    Timing launches() {
      return new Timing(work, launchSeconds);
    }
  }

  private Contestants() {}

  static Hip hip(int level) {
    return Hip.fixture("speed/on-hip.hip").optimize(level);
  }

  /** The whole of the command counts: the script, Java's start, and the program's own checks. */
  static Timing lanescope(int level, Job job) {
    return run(plain(level), job).whole();
  }

  /** Java compiles on the same core, as on a machine that has only one. */
  static Timing lanescopeOnOneCore(Job job) {
    return runOn(allowedCores().getFirst(), job).whole();
  }

  /**
   * A separate run on each core, all at once: what the machine gives work that shares nothing.
   * Cores that are threads of one processor core give much less than their number.
   */
  static Timing lanescopeOnEachCore(Job job) {
    long start = System.nanoTime();
    List<CompletableFuture<Outcome>> runs =
        allowedCores().stream()
            .map(
                core ->
                    CompletableFuture.supplyAsync(
                        () -> runOn(core, job), Thread::startVirtualThread))
            .toList();
    double work = runs.stream().mapToDouble(each -> each.join().work()).sum();
    return new Timing(work, (System.nanoTime() - start) / 1e9);
  }

  private static Outcome runOn(int core, Job job) {
    return run(joined(List.of("taskset", "--cpu-list", Integer.toString(core)), plain(2)), job);
  }

  /** As under the debugger, Java's compiler has the other cores. */
  static Timing lanescopeOnOneThread(Job job) {
    List<String> prefix = List.of("env", "JDK_JAVA_OPTIONS=-XX:ActiveProcessorCount=1");
    return run(joined(prefix, plain(2)), job).whole();
  }

  static Timing lanescopeWithChecks(int level, Job job) {
    return run(List.of(LANESCOPE, "run", "--check", "all", hip(level).executable().toString()), job)
        .whole();
  }

  /** Only the launches count. */
  static Timing oclgrindWithRaces(Job job) {
    return run(List.of("oclgrind", "--data-races", openCl().toString()), job).launches();
  }

  static Timing debugger(Job job) {
    List<String> command =
        List.of(
            LANESCOPE,
            "debug",
            "--target",
            "simulator",
            "--batch",
            "-ex",
            "break unused",
            "-ex",
            "run",
            hip(2).executable().toString());
    return run(command, job).whole();
  }

  /** The most that the engine or the program had resident. */
  static double peakMegabytes(Job job) {
    String errors = run(joined(List.of("time", "--format=%M"), plain(2)), job).errors();
    return Long.parseLong(errors.lines().toList().getLast()) / 1024.0;
  }

  /** Only the launches count. */
  static Timing oclgrind(Job job) {
    return run(List.of("oclgrind", openCl().toString()), job).launches();
  }

  /** Only the launches count. The first run of a kernel includes compiling it. */
  static Timing pocl(Job job) {
    return run(List.of(openCl().toString()), job).launches();
  }

  private static List<String> plain(int level) {
    return List.of(LANESCOPE, "run", hip(level).executable().toString());
  }

  private static Outcome run(List<String> command, Job job) {
    long start = System.nanoTime();
    Command.Result result = Command.run(joined(command, job.arguments()), "");
    double seconds = (System.nanoTime() - start) / 1e9;
    Matcher line = VERIFIED.matcher(result.out());
    assertThat(result.status() == 0 && line.find()).as("%s %s: %s", command, job, result).isTrue();
    return new Outcome(
        Double.parseDouble(line.group(1)),
        Double.parseDouble(line.group(2)),
        seconds,
        result.err());
  }

  private static Path openCl() {
    Path source = Checkout.fixture("speed/on-opencl.cpp");
    Path kernels = source.resolveSibling("kernels.cl");
    String define = "-DKERNELS=\"" + kernels + "\"";
    return BuildCache.get(
        "on-opencl",
        List.of(define, read(source), read(source.resolveSibling("cases.h"))),
        output -> Llvm.V19.run("clang++", "-O2", define, source, "-lOpenCL", "-o", output));
  }

  private static List<Integer> allowedCores() {
    String status = read(Path.of("/proc/self/status"));
    String digits = status.replaceFirst("(?s).*Cpus_allowed:\\s*([\\da-f,]+).*", "$1");
    BigInteger mask = new BigInteger(digits.replace(",", ""), 16);
    return IntStream.range(0, mask.bitLength()).filter(mask::testBit).boxed().toList();
  }

  private static String read(Path file) {
    try {
      return Files.readString(file);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static List<String> joined(List<String> first, List<String> second) {
    List<String> all = new ArrayList<>(first);
    all.addAll(second);
    return all;
  }
}
