package org.lanescope.simulator.vector;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * The types of random kernels, and what can be computed from values of one. In a pattern, each
 * {@code @} is an operand and {@code T} the type. None has a result that C++ leaves open, or that
 * shows the sign or payload of a NaN.
 */
enum RandomType {
  I8,
  U8,
  I16,
  U16,
  I32,
  U32,
  I64,
  U64,
  F16,
  BF16,
  F32,
  F64,
  I16X2,
  U16X2,
  F16X2,
  F32X2;

  private static final List<String> ARITHMETIC = List.of("@ + @", "@ - @", "@ * @", "-@");
  private static final List<String> BITS =
      List.of("@ & @", "@ | @", "@ ^ @", "~@", "@ * @ + @", "@ + @ + @");
  private static final List<String> EXTREMES = List.of("T(MIN(@, @))", "T(MAX(@, @))");
  private static final List<String> INTEGERS =
      List.of(
          "dividend(@) / divisor(@)",
          "dividend(@) % divisor(@)",
          "@ / 7",
          "@ << (@ & (8 * sizeof(T) - 1))",
          "@ >> (@ & (8 * sizeof(T) - 1))",
          "@ >> 4 * sizeof(T)",
          "(@ << 3) + @",
          "@ >> 2 & 0xff",
          "__builtin_popcountl(@)",
          "__builtin_clzl(@ | 1)");
  private static final List<String> INTEGER_PAIRS =
      List.of(
          "@ << (@ & 15)",
          "@ >> (@ & 15)",
          "__builtin_elementwise_add_sat(@, @)",
          "__builtin_elementwise_sub_sat(@, @)");
  private static final List<String> FLOATS =
      List.of("@ / @", "ABS(@)", "fused(@, @, @)", "__builtin_elementwise_floor(@)");
  private static final List<String> WIDE_FLOATS =
      List.of(
          "__builtin_elementwise_sqrt(ABS(@))",
          "__builtin_elementwise_rint(@)",
          "__builtin_elementwise_trunc(@)",
          "@ * T(sizeof(T) == 4 ? 0x1p-125 : 0x1p-1021)");

  List<String> patterns() {
    // The CPU may answer either zero for a minimum or maximum, and adding zero makes both positive.
    List<String> extremes = EXTREMES.stream().map(each -> each + " + T(0)").toList();
    return switch (this) {
      case BF16 -> join(ARITHMETIC, List.of("@ / @"));
      case F16 -> join(ARITHMETIC, FLOATS, extremes);
      case F32, F64 -> join(ARITHMETIC, FLOATS, WIDE_FLOATS, extremes);
      case F16X2, F32X2 -> join(ARITHMETIC, List.of("fused(@, @, @)", "@.yx", "@.xx"), extremes);
      case I16X2, U16X2 -> join(ARITHMETIC, BITS, EXTREMES, INTEGER_PAIRS, List.of("@.yx"));
      default -> join(ARITHMETIC, BITS, EXTREMES, INTEGERS);
    };
  }

  boolean isFloat() {
    return name().contains("F");
  }

  /** The type itself, unless it is a pair. */
  RandomType element() {
    return valueOf(name().replace("X2", ""));
  }

  /** A value of another type that is no pair, as this one. Narrow floats go by way of singles. */
  String converted(RandomType from, String value) {
    if (!isFloat()) {
      String wide = from == F64 ? value : "f32(%s)".formatted(value);
      return from.isFloat()
          ? "truncated<%s>(%s)".formatted(this, wide)
          : "%s(%s)".formatted(this, value);
    }
    boolean narrow = this == F16 || this == BF16 || from == F16 || from == BF16;
    return (narrow ? "%s(f32(%s))" : "%s(%s)").formatted(this, value);
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }

  @SafeVarargs
  private static List<String> join(List<String>... lists) {
    Stream<String> all = Stream.empty();
    for (List<String> list : lists) {
      all = Stream.concat(all, list.stream());
    }
    return all.toList();
  }
}
