package org.lanescope.simulator.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.lanescope.console.ConsoleDriver;
import org.lanescope.core.Architecture;
import org.lanescope.core.CheckKind;
import org.lanescope.core.Dim3;
import org.lanescope.core.KernelRun;
import org.lanescope.core.KernelSource;
import org.lanescope.core.ProgramLaunch;
import org.lanescope.core.ProgramStreams;
import org.lanescope.debugger.Debugger;
import org.lanescope.simulator.alone.LoneKernel;
import org.lanescope.simulator.check.Planted.Mark;
import org.lanescope.testkit.Checkout;
import org.lanescope.testkit.Command;
import org.lanescope.testkit.DeviceLibraries;
import org.lanescope.testkit.Llvm;

/** On the OpenCL kernels, the checks and Oclgrind find the same kinds of bug on the same lines. */
@Tag("full")
class OclgrindComparisonTest {
  private static final Path SOURCE = Checkout.fixture("checks/planted.cl");
  private static final Pattern LINE = Pattern.compile("At line (\\d+) ");
  private static final Map<String, String> KINDS =
      Map.of(
          "^Invalid (read|write)", "out-of-bounds",
          "data race", "race",
          "[Uu]ninitialized", "uninitialized",
          "divergence", "barrier");

  static Stream<String> kernels() throws IOException {
    return Planted.marks("planted.cl").stream().map(Mark::kernel).distinct();
  }

  @ParameterizedTest
  @MethodSource("kernels")
  void bothFindTheBugAndNeitherItsTwin(String kernel, @TempDir Path folder) throws IOException {
    Assumptions.assumeTrue(
        Files.exists(Path.of("/usr/bin/oclgrind-kernel")), "Oclgrind is not installed");
    List<Mark> planted =
        Planted.marks("planted.cl").stream().filter(mark -> mark.kernel().equals(kernel)).toList();
    Set<Mark> theirs = oclgrind(kernel, 1, folder);
    assertThat(theirs).containsAll(planted);
    assertThat(lanescope(kernel, 1)).containsExactlyInAnyOrderElementsOf(planted);
    assertThat(oclgrind(kernel, 0, folder)).isEmpty();
    assertThat(lanescope(kernel, 0)).isEmpty();
  }

  private static Set<Mark> lanescope(String kernel, int bug) {
    var run =
        new KernelRun(
            new KernelSource(
                SOURCE.toString(),
                Llvm.V19.command("clang"),
                List.of("--rocm-device-lib-path=" + DeviceLibraries.folder())),
            kernel,
            new Dim3(2, 1, 1),
            new Dim3(128, 1, 1),
            0,
            List.of("i32[256]=iota", "i32[256]=0", Integer.toString(bug)),
            List.of());
    var streams = new ProgramStreams.Piped(OutputStream.nullOutputStream(), System.err);
    var launch =
        new ProgramLaunch(
                List.of(SOURCE.toString()),
                Checkout.root(),
                System.getenv(),
                new Architecture("gfx90a"),
                0,
                streams)
            .withKernel(run);
    try (Debugger debugger = new Debugger(ConsoleDriver.SIMULATOR.disassemblers(), _ -> {})) {
      CheckKind.all().forEach(debugger.breakpoints()::check);
      debugger.attach(LoneKernel.start(run, launch).target(), false);
      debugger.begin();
      while (debugger.isAlive()) {
        debugger.advance();
      }
      return debugger.checks().findings().stream()
          .flatMap(
              found ->
                  found.acts().stream()
                      .map(
                          act ->
                              new Mark(found.kind().label(), kernel, act.location().line().line())))
          .collect(Collectors.toSet());
    }
  }

  private static Set<Mark> oclgrind(String kernel, int bug, Path folder) throws IOException {
    String description =
        String.join(
            "\n",
            SOURCE.toString(),
            kernel,
            "256 1 1",
            "128 1 1",
            "<size=1024 range=0:1:255>",
            "<size=1024 fill=0>",
            "<size=4> " + bug,
            "");
    Path file = Files.writeString(folder.resolve("kernel.sim"), description);
    Command.Result result =
        Command.run(
            List.of(
                "oclgrind-kernel",
                "--data-races",
                "--uninitialized",
                "--build-options",
                "-cl-opt-disable",
                file.toString()),
            "");
    assertThat(result.status()).as(result.err()).isZero();
    Set<Mark> marks = new HashSet<>();
    String kind = "unknown";
    for (String line : result.err().lines().toList()) {
      for (Map.Entry<String, String> known : KINDS.entrySet()) {
        kind = Pattern.compile(known.getKey()).matcher(line).find() ? known.getValue() : kind;
      }
      Matcher place = LINE.matcher(line);
      if (place.find()) {
        marks.add(new Mark(kind, kernel, Integer.parseInt(place.group(1))));
      }
    }
    return marks;
  }
}
