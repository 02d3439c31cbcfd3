package org.lanescope.simulator.vector;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.lanescope.isa.Instruction;
import org.lanescope.testkit.Checkout;
import org.lanescope.testkit.Command;
import org.lanescope.testkit.Hip;

/**
 * What the CPU makes of an operation, by the statement of it in {@code vector/reference}.
 *
 * @param width the bits of each of the {@code count} numbers of a result
 * @param fraction 0 for integers
 * @param samples three sources and the result
 */
record Reference(int width, int fraction, int count, int ulps, List<long[]> samples) {
  private static final Map<String, Reference> ALL = compute();

  /**
   * The reference for an instruction. Scalar floats share those of vectors.
   *
   * @param variant empty, or such as {@code " mask"}
   */
  static Optional<Reference> of(Instruction instruction, String architecture, String variant) {
    String name =
        instruction
            .operation()
            .replace("_rtn", "")
            .replaceFirst("^(flat|global|buffer)_(?=atomic)", "");
    if (name.matches("s_.*_f(16|32).*")) {
      String vector = name.replaceFirst("s_", "v_");
      return Optional.ofNullable(ALL.get(vector + variant.replace("scc", "mask")));
    }
    return Optional.ofNullable(
        ALL.getOrDefault(name + " " + architecture + variant, ALL.get(name + variant)));
  }

  static boolean checks(Instruction instruction, String architecture) {
    return Stream.of("", " mask", " scc")
        .anyMatch(variant -> of(instruction, architecture, variant).isPresent());
  }

  /** All NaNs are alike. */
  boolean accepts(long actual, long expected) {
    long ones = -1L >>> (Long.SIZE - width);
    for (int i = 0; i < count; i++) {
      long x = actual >>> i * width & ones;
      long y = expected >>> i * width & ones;
      if (isNan(x) != isNan(y) || !isNan(x) && Long.compareUnsigned(Math.abs(x - y), ulps) > 0) {
        return false;
      }
    }
    return true;
  }

  private boolean isNan(long bits) {
    long magnitudes = (1L << width - 1) - 1;
    return fraction > 0 && (bits & magnitudes) > (magnitudes >> fraction << fraction);
  }

  private static Map<String, Reference> compute() {
    Path program =
        Hip.of(Checkout.fixture("vector/reference/reference.cpp"))
            .withoutDebugInfo()
            .flags("-nogpuinc", "-nogpulib", "--cuda-host-only", "-nostdinc++")
            .flags("-ffp-contract=off", "-fwrapv")
            .executable();
    Map<String, Reference> all = new HashMap<>();
    List<long[]> samples = new ArrayList<>();
    for (String line : Command.output(List.of(program.toString()), "").split("\n")) {
      String[] header = line.split(":");
      if (header.length > 1) {
        int[] shape = Arrays.stream(header).skip(1).mapToInt(Integer::parseInt).toArray();
        samples = new ArrayList<>();
        all.put(header[0], new Reference(shape[0], shape[1], shape[2], shape[3], samples));
      } else {
        samples.add(
            Arrays.stream(line.split(" ")).mapToLong(x -> Long.parseUnsignedLong(x, 16)).toArray());
      }
    }
    return all;
  }
}
