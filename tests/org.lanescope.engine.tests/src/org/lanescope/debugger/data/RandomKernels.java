package org.lanescope.debugger.data;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/**
 * Writes kernels that share functions and {@code __shared__} variables of few sizes, so that they
 * are easy to confuse. As in shared.hip, a variable that is used gets the number in its name.
 */
final class RandomKernels {
  static final int KERNELS = 3;

  private static final int FUNCTIONS = 3;
  private static final List<String> TYPES = List.of("char", "short", "int", "long");
  private static final List<Integer> LENGTHS = List.of(1, 1, 2, 3, 4, 17, 32, 32, 64, 65);

  private final Random random;
  private final StringBuilder text = new StringBuilder("#include \"bare.h\"\n");
  private final List<Array> globals = new ArrayList<>();
  private int count;

  private record Array(String name, int number, int length) {}

  private RandomKernels(Random random) {
    this.random = random;
  }

  static String source(Random random) {
    RandomKernels writer = new RandomKernels(random);
    for (int left = random.nextInt(3); left > 0; left--) {
      writer.globals.add(writer.declare());
    }
    for (int i = 0; i < FUNCTIONS; i++) {
      String kind = random.nextBoolean() ? "noinline" : "always_inline";
      writer.define("static __device__ __attribute__((%s)) void f%d".formatted(kind, i), i, "");
    }
    for (int i = 0; i < KERNELS; i++) {
      writer.define(
          "KERNEL void kernel" + i, FUNCTIONS, "asm volatile(\"s_nop 13\" ::: \"memory\");");
    }
    return writer.text.toString();
  }

  private void define(String heading, int callable, String end) {
    text.append(heading).append("(int* numbers) {\n");
    for (int left = random.nextInt(end.isEmpty() ? 2 : 5); left > 0; left--) {
      Array array = declare();
      if (random.nextInt(6) > 0) {
        use(array);
      }
    }
    globals.stream().filter(_ -> random.nextInt(4) == 0).forEach(this::use);
    for (int callee = 0; callee < callable; callee++) {
      if (random.nextInt(3) == 0) {
        text.append("f%d(numbers);\n".formatted(callee));
      }
    }
    text.append(end).append("}\n");
  }

  private Array declare() {
    String name = "xyz".substring(random.nextInt(3)) + ++count;
    Array array = new Array(name, count, LENGTHS.get(random.nextInt(LENGTHS.size())));
    text.append(
        "__shared__ %s %s[%d];\n"
            .formatted(TYPES.get(random.nextInt(TYPES.size())), name, array.length));
    return array;
  }

  /** Where every index is a constant, the optimiser may split the array. */
  private void use(Array array) {
    String index = random.nextBoolean() ? "numbers[1] > 1000" : "0";
    text.append(
        """
        %1$s[%3$d] = numbers[2];
        %1$s[%4$s] = %2$d + (numbers[3] > 1000);
        asm volatile("" ::: "memory");
        numbers[%2$d + 64] = %1$s[0] + %1$s[%3$d];
        """
            .formatted(array.name, array.number, array.length - 1, index));
  }
}
