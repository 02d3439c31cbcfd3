package org.lanescope.debugger.data;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.lanescope.testkit.BuildCache;
import org.lanescope.testkit.Checkout;
import org.lanescope.testkit.Command;
import org.lanescope.testkit.WaveKind;

/** One way to compile a fixture that needs none of HIP's headers into a code object. */
public record Build(int clang, WaveKind wave, int level, List<String> flags) {
  private static final int FROM_CONDA = 23;

  public static Build of(int clang, String architecture, int level, String... flags) {
    return new Build(clang, WaveKind.usual(architecture), level, List.of(flags));
  }

  /** Every kind of wave, without and with optimisation. */
  public static Stream<Build> all(int clang) {
    return WaveKind.ALL.stream()
        .flatMap(wave -> Stream.of(0, 2).map(level -> new Build(clang, wave, level, List.of())));
  }

  public Path compile(String fixture) {
    return compile(Checkout.fixture("dwarf/" + fixture));
  }

  public Path compile(Path source) {
    List<String> command = new ArrayList<>(List.of("-x", "hip", "-std=c++20", "-g", "-O" + level));
    command.addAll(
        List.of("-nogpuinc", "-nogpulib", "--cuda-device-only", "--no-gpu-bundle-output"));
    command.addAll(List.of("--offload-arch=" + wave.architecture(), source.toString()));
    command.add("-I" + Checkout.fixture("dwarf"));
    if (!wave.isUsual()) {
      command.add("-mwavefrontsize64");
    }
    command.addAll(flags);
    List<String> inputs =
        List.of(
            clang + " " + command,
            read(source),
            read(Checkout.fixture("dwarf/bare.h")),
            read(Checkout.fixture("dwarf/variables.h")));
    return BuildCache.get(
        "kernels.co",
        inputs,
        output -> {
          command.addAll(0, compiler());
          command.addAll(List.of("-o", output.toString()));
          Command.output(command, "");
        });
  }

  /** Conda's clang comes without a linker. */
  private List<String> compiler() {
    return clang == FROM_CONDA
        ? List.of(
            Command.output(Checkout.root().resolve("releng/clang-23")).strip(),
            "-B" + Command.output("llvm-config-22", "--bindir").strip())
        : List.of("clang++-" + clang);
  }

  private static String read(Path file) {
    try {
      return Files.readString(file);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public String toString() {
    return "clang %d, %s, -O%d %s".formatted(clang, wave, level, String.join(" ", flags)).strip();
  }
}
