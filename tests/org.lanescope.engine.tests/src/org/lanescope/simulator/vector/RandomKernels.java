package org.lanescope.simulator.vector;

import static java.util.stream.Collectors.joining;
import static org.lanescope.simulator.vector.RandomType.BF16;
import static org.lanescope.simulator.vector.RandomType.F16;
import static org.lanescope.simulator.vector.RandomType.F16X2;
import static org.lanescope.simulator.vector.RandomType.F32;
import static org.lanescope.simulator.vector.RandomType.F32X2;
import static org.lanescope.simulator.vector.RandomType.F64;
import static org.lanescope.simulator.vector.RandomType.I16;
import static org.lanescope.simulator.vector.RandomType.I16X2;
import static org.lanescope.simulator.vector.RandomType.I32;
import static org.lanescope.simulator.vector.RandomType.I64;
import static org.lanescope.simulator.vector.RandomType.I8;
import static org.lanescope.simulator.vector.RandomType.U16;
import static org.lanescope.simulator.vector.RandomType.U16X2;
import static org.lanescope.simulator.vector.RandomType.U32;
import static org.lanescope.simulator.vector.RandomType.U64;
import static org.lanescope.simulator.vector.RandomType.U8;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.lanescope.testkit.BuildCache;
import org.lanescope.testkit.Checkout;
import org.lanescope.testkit.Hip;
import org.lanescope.testkit.Llvm;
import org.lanescope.testkit.WaveKind;

/**
 * Writes a program of random kernels, for the harness in the fixture {@code vector/random.h}. Each
 * has twelve variables of three types, and assignments, branches, loops and atomics.
 */
final class RandomKernels {
  private static final int VARIABLES = 12;
  private static final int CELLS = 4;
  private static final int STATEMENTS = 7;
  private static final Pattern OPERAND = Pattern.compile("@");

  private static final List<List<RandomType>> MIXES =
      List.of(
          List.of(I32, U32, F32),
          List.of(F16, F32, I16),
          List.of(I64, U64, U32),
          List.of(F64, F32, I64),
          List.of(BF16, F32, U16),
          List.of(I8, U8, U16),
          List.of(F16X2, F16, U16X2),
          List.of(F32X2, I16X2, I32),
          List.of(F64, F16, U64),
          List.of(I16, U16, U8));

  /** The CPU can flush only all its floats, and the GPU is asked to flush only singles. */
  private static final List<List<RandomType>> FLUSHING_MIXES =
      List.of(List.of(F32, F32, I32), List.of(F32, U32, F32));

  /** Updates whose order does not matter. The floats that are added are small and whole. */
  private static final List<String> ATOMICS =
      List.of(
          "add, u32",
          "add, u64",
          "min, i32",
          "max, u32",
          "min, i64",
          "max, u64",
          "or, u32",
          "xor, u64",
          "xor, u32",
          "add, f32",
          "add, f64",
          "max, f32",
          "max, f64");

  private final Random random;
  private final List<RandomType> types;
  private final List<String> atomics;

  private RandomKernels(Random random, List<RandomType> types) {
    this.random = random;
    this.types = types;
    atomics = IntStream.range(0, CELLS).mapToObj(_ -> pick(ATOMICS)).toList();
  }

  /** The builds for a quick run: a kernel of each mix, on CDNA and on RDNA. */
  static Stream<Hip> few() {
    return Stream.of(
        program(1, MIXES.size(), false).arch("gfx942").optimize(2),
        program(2, MIXES.size(), false).arch("gfx1201").with(Llvm.V22).optimize(2));
  }

  /**
   * For every kind of wave: both compilers, no optimisation, and flushing, each with a new seed.
   */
  static Stream<Hip> all() {
    List<Hip> builds = new ArrayList<>();
    for (WaveKind kind : WaveKind.ALL) {
      long seed = 100L * (WaveKind.ALL.indexOf(kind) + 1);
      int kernels = (kind.isUsual() ? 4 : 2) * MIXES.size();
      builds.add(program(seed, kernels, false).wave(kind).optimize(2));
      builds.add(program(seed + 1, kernels, false).wave(kind).with(Llvm.V22).optimize(2));
      if (kind.isUsual()) {
        builds.add(program(seed + 2, MIXES.size(), false).wave(kind));
        builds.add(program(seed + 3, MIXES.size(), true).wave(kind).optimize(2));
      }
    }
    return builds.stream();
  }

  /** A build of a program that prints PASS if the GPU and the CPU agree. */
  static Hip program(long seed, int kernels, boolean flushing) {
    Random random = new Random(seed);
    List<List<RandomType>> mixes = flushing ? FLUSHING_MIXES : MIXES;
    StringBuilder source = new StringBuilder();
    source.append("#include \"%s\"\n".formatted(Checkout.fixture("vector/random.h")));
    StringBuilder main = new StringBuilder("int main() {\n");
    main.append(flushing ? "flushing = true;\nflush_denormals_on_cpu();\n" : "");
    for (int i = 0; i < kernels; i++) {
      source.append(new RandomKernels(random, mixes.get(i % mixes.size())).kernel("Kernel" + i));
      main.append("CHECK(Kernel%d);\n".formatted(i));
    }
    String text = source.append(main).append("return verdict();\n}\n").toString();
    Path file = BuildCache.get("random.hip", List.of(text), to -> Files.writeString(to, text));
    Hip build =
        Hip.of(file)
            .withoutDebugInfo()
            .flags("-nogpuinc", "-nogpulib", "-ffp-contract=off", "-fwrapv", "-w")
            .flags("-munsafe-fp-atomics");
    return flushing ? build.flags("-fgpu-flush-denormals-to-zero") : build;
  }

  private String kernel(String name) {
    return """
    struct %s {
    static constexpr Space space = %s;
    static constexpr Shape shapes[] = {%s};
    INLINE BOTH static void compute(u64* io, Cells* shared) {
    %s%s%s}
    };
    """
        .formatted(
            name,
            pick(List.of("GLOBAL", "LDS", "FLAT")),
            eachVariable("shape<%2$s>, "),
            eachVariable("%2$s v%1$d = from_bits<%2$s>(io[%1$d]);\n"),
            statements(STATEMENTS, 2),
            eachVariable("io[%1$d] = to_bits(v%1$d);\n"));
  }

  private String eachVariable(String format) {
    return IntStream.range(0, VARIABLES)
        .mapToObj(i -> format.formatted(i, typeOf(i)))
        .collect(joining());
  }

  private String statements(int count, int nesting) {
    return IntStream.range(0, count).mapToObj(_ -> statement(nesting)).collect(joining());
  }

  private String statement(int nesting) {
    int choice = random.nextInt(nesting == 0 ? 6 : 9);
    if (choice < 5) {
      int variable = random.nextInt(VARIABLES);
      return "v%d = %s;\n".formatted(variable, computed(typeOf(variable), 2));
    }
    return switch (choice) {
      case 5 -> atomic();
      case 6, 7 ->
          "if (%s) {\n%s} else {\n%s}\n"
              .formatted(condition(), statements(2, nesting - 1), statements(1, nesting - 1));
      default ->
          "for (u32 n = %s & 3; n; n--) {\n%sif (%s) break;\n%s}\n"
              .formatted(converted(U32, 0), statement(nesting - 1), condition(), statement(0));
    };
  }

  private String atomic() {
    int cell = random.nextInt(CELLS);
    String atomic = atomics.get(cell);
    String value = atomic.contains(" f") ? converted(U8, 0) : converted(I64, 0);
    return "ATOMIC(%s, %d, %s);\n".formatted(atomic, cell, value);
  }

  private String condition() {
    RandomType type = pick(types).element();
    String relation = pick(List.of("<", "<=", "==", "!=", ">=", ">", "<", ">"));
    return "%s(%s %s %s)"
        .formatted(pick(List.of("", "!")), value(type, 1), relation, value(type, 0));
  }

  private String value(RandomType type, int depth) {
    if (depth > 0 && random.nextInt(4) != 0) {
      return computed(type, depth);
    }
    if (random.nextInt(8) == 0) {
      List<String> constants =
          type.isFloat() ? List.of("0.5f", "-4.f", "3.25f", "1000.f") : List.of("1", "-3", "100");
      return "%s(%s(%s))".formatted(type, type.element(), pick(constants));
    }
    return types.contains(type) ? variable(type) : converted(type, 0);
  }

  /** Every step is cast, since the CPU would keep narrow floats and integers wider. */
  private String computed(RandomType type, int depth) {
    int choice = random.nextInt(10);
    if (choice < 2) {
      return converted(type, depth - 1);
    }
    String pattern = pick(type.patterns()).replaceAll("\\bT\\b", type.toString());
    Matcher operands = OPERAND.matcher(choice == 2 ? condition() + " ? @ : @" : pattern);
    return "%s(%s)".formatted(type, operands.replaceAll(_ -> value(type, depth - 1)));
  }

  private String converted(RandomType type, int depth) {
    RandomType element = type.element();
    if (element != type) {
      return "(%s{%s, %s})".formatted(type, converted(element, depth), converted(element, 0));
    }
    RandomType from = pick(types);
    String value = depth > 0 ? computed(from, depth) : variable(from);
    String part = from.element() == from ? "" : pick(List.of(".x", ".y"));
    return type.converted(from.element(), value + part);
  }

  private String variable(RandomType type) {
    return "v"
        + pick(IntStream.range(0, VARIABLES).filter(i -> typeOf(i) == type).boxed().toList());
  }

  private RandomType typeOf(int variable) {
    return types.get(variable % types.size());
  }

  private <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
