package org.lanescope.debugger.expression;

/** C's operators, on operands that have had its usual conversions. */
final class Arithmetic {
  private Arithmetic() {}

  /**
   * The bits of the result. Only a shift has operands of two types.
   *
   * @throws ArithmeticException if C leaves the result undefined and no wrapping is natural
   */
  static long apply(Operator operator, Value left, Value right) {
    ScalarType type = left.type();
    return type.isFloating()
        ? floating(operator, type, left.asDouble(), right.asDouble())
        : Value.of(type, integer(operator, type, left.asLong(), right.asLong())).bits();
  }

  private static long integer(Operator operator, ScalarType type, long left, long right) {
    boolean signed = type.isSigned();
    return switch (operator) {
      case ADD -> left + right;
      case SUBTRACT -> left - right;
      case MULTIPLY -> left * right;
      case DIVIDE -> signed ? left / divisor(right) : Long.divideUnsigned(left, divisor(right));
      case REMAINDER ->
          signed ? left % divisor(right) : Long.remainderUnsigned(left, divisor(right));
      case BIT_AND -> left & right;
      case BIT_OR -> left | right;
      case BIT_XOR -> left ^ right;
      case SHIFT_LEFT -> left << shiftCount(type, right);
      case SHIFT_RIGHT ->
          signed ? left >> shiftCount(type, right) : left >>> shiftCount(type, right);
      default ->
          compare(
              operator, signed ? Long.compare(left, right) : Long.compareUnsigned(left, right), 0);
    };
  }

  private static long divisor(long number) {
    if (number == 0) {
      throw new ArithmeticException("Division by zero");
    }
    return number;
  }

  private static long shiftCount(ScalarType type, long count) {
    int bits = type.bytes() * Byte.SIZE;
    if (count < 0 || count >= bits) {
      throw new ArithmeticException(
          "A value of %d bits cannot be shifted by %d. For 64 bits, write 1L or cast to long"
              .formatted(bits, count));
    }
    return count;
  }

  /** A double has the bits to spare for rounding twice to give what the narrower type would. */
  private static long floating(Operator operator, ScalarType type, double left, double right) {
    return switch (operator) {
      case ADD -> Value.ofFloating(type, left + right).bits();
      case SUBTRACT -> Value.ofFloating(type, left - right).bits();
      case MULTIPLY -> Value.ofFloating(type, left * right).bits();
      case DIVIDE -> Value.ofFloating(type, left / right).bits();
      default -> compare(operator, left, right);
    };
  }

  private static long compare(Operator operator, double left, double right) {
    boolean holds =
        switch (operator) {
          case EQUAL -> left == right;
          case UNEQUAL -> left != right;
          case LESS -> left < right;
          case AT_MOST -> left <= right;
          case GREATER -> left > right;
          case AT_LEAST -> left >= right;
          default -> throw new IllegalArgumentException(operator + " does not compare");
        };
    return holds ? 1 : 0;
  }
}
