package org.lanescope.testkit;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The self-checking programs of {@code ../shared}. A test is skipped when they are absent. */
public final class SamplePrograms {
  public static final List<String> NAMES =
      List.of(
          "assert calls div64 diverge histogram math matmul oob printf reduce scan stencil vadd"
              .split(" "));

  /** One way to compile them. */
  public record Build(WaveKind kind, Llvm llvm, int optimization) {
    public Path executable(String name) {
      List<Path> sources = NAMES.stream().map(each -> file(each + ".hip")).toList();
      return new HipSuite(file("check.h"), sources)
          .executables(llvm, kind, optimization)
          .resolve(name);
    }

    @Override
    public String toString() {
      return "%s, %s -O%d".formatted(kind, llvm, optimization);
    }
  }

  private SamplePrograms() {}

  /** Every kind of wave, from each compiler, at -O0 and -O2. */
  public static List<Build> builds() {
    List<Build> builds = new ArrayList<>();
    for (WaveKind kind : WaveKind.ALL) {
      for (Llvm llvm : Llvm.values()) {
        builds.add(new Build(kind, llvm, 0));
        builds.add(new Build(kind, llvm, 2));
      }
    }
    return builds;
  }

  private static Path file(String name) {
    return Checkout.shared("programs/" + name);
  }
}
