package org.lanescope.debugger.data;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.lanescope.console.ConsoleDriver;
import org.lanescope.testkit.Checkout;
import org.lanescope.testkit.Command;
import org.lanescope.testkit.Llvm;

/** The first stop in a code object of 50 MB with DWARF, against the same kernel on its own. */
class LargeCodeObjectBenchmark {
  private static final long SIZE = 50_000_000;

  @TempDir Path folder;

  private record Seconds(double elapsed, double working) {}

  @Test
  void firstStop() throws IOException {
    Path kernel =
        object(
            "variables.hip",
            "-x",
            "hip",
            "-nogpuinc",
            "--cuda-device-only",
            "--offload-arch=gfx90a");
    Path filler = object("filler.cpp", "--target=amdgcn-amd-amdhsa", "-mcpu=gfx90a", "-O1");
    Llvm.V19.run("llvm-objcopy", "--remove-section=.note", filler);
    Path small = link(kernel, filler, 0);
    long once = Files.size(link(kernel, filler, 1));
    long perCopy = Files.size(link(kernel, filler, 2)) - once;
    Path large = link(kernel, filler, (int) Math.ceilDiv(SIZE - once, perCopy) + 1);

    String line = "variables.h:" + Checkout.line(Checkout.fixture("dwarf/variables.h"), "bottom");
    firstStop(small, line);
    // A breakpoint on a line reads every line table, and one on a name every unit.
    for (String place : List.of(line, "descend")) {
      Seconds base = firstStop(small, place);
      Seconds more = firstStop(large, place);
      System.out.printf(
          "First stop at %s: %.2f s in %.2f MB, and %.2f s more in %.1f MB (%.2f s more of the"
              + " debugger's thread)%n",
          place,
          base.elapsed(),
          Files.size(small) / 1e6,
          more.elapsed() - base.elapsed(),
          Files.size(large) / 1e6,
          more.working() - base.working());
    }
  }

  private static Seconds firstStop(Path code, String place) {
    Path launcher = Launched.launcher();
    ThreadMXBean threads = ManagementFactory.getThreadMXBean();
    long start = System.nanoTime();
    long worked = threads.getCurrentThreadCpuTime();
    try (ConsoleDriver gpu = new ConsoleDriver(launcher, "gfx90a")) {
      gpu.text("break " + place);
      gpu.stop("run '" + code + "' variables 64 0");
      assertThat(gpu.column("backtrace", "frames", "function"))
          .startsWith("descend")
          .endsWith("variables");
      assertThat(gpu.value("print depth")).isEqualTo("0");
      return new Seconds(
          (System.nanoTime() - start) / 1e9, (threads.getCurrentThreadCpuTime() - worked) / 1e9);
    }
  }

  private Path object(String fixture, String... flags) {
    Path text = folder.resolve(fixture + ".s");
    List<String> command =
        new ArrayList<>(
            List.of(Llvm.V19.command("clang++"), "-std=c++20", "-g", "-nogpulib", "-S"));
    command.addAll(List.of(flags));
    command.addAll(List.of(Checkout.fixture("dwarf/" + fixture).toString(), "-o", text.toString()));
    Command.output(command, "");
    Path object = folder.resolve(fixture + ".o");
    Llvm.V19.run("clang", "--target=amdgcn-amd-amdhsa", "-mcpu=gfx90a", "-c", text, "-o", object);
    return object;
  }

  private Path link(Path kernel, Path filler, int copies) {
    Path code = folder.resolve(copies + ".co");
    List<Object> arguments = new ArrayList<>(List.of("-shared", "-o", code, kernel));
    arguments.addAll(Collections.nCopies(copies, filler));
    Llvm.V19.run("ld.lld", arguments.toArray());
    return code;
  }
}
