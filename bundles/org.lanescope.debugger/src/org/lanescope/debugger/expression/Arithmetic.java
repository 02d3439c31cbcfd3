package org.lanescope.debugger.expression;

import org.lanescope.core.LanescopeException;

/** C's operators, with its usual conversions. */
final class Arithmetic {
  private Arithmetic() {}

  static Value unary(char operator, Value operand) {
    ScalarType type = ScalarType.common(operand.type(), ScalarType.INT);
    return switch (operator) {
      case '!' -> truth(!operand.isTrue());
      case '-' ->
          type.isFloating()
              ? Value.ofFloating(type, -operand.asDouble())
              : Value.of(type, -operand.asLong());
      case '~' -> binary("^", operand, Value.of(type, -1));
      default -> operand.to(type);
    };
  }

  static Value binary(String operator, Value left, Value right) {
    if (isAddress(left) && !isAddress(right) && (operator.equals("+") || operator.equals("-"))) {
      return displace(left, operator.equals("+") ? right.asLong() : -right.asLong());
    }
    if (isAddress(right) && !isAddress(left) && operator.equals("+")) {
      return displace(right, left.asLong());
    }
    if (left.pointee() != null && right.pointee() != null && operator.equals("-")) {
      return Value.of(ScalarType.LONG, (left.bits() - right.bits()) / left.pointee().bytes());
    }
    boolean shift = operator.equals("<<") || operator.equals(">>");
    ScalarType type =
        ScalarType.common(
            left.type(), shift && !right.type().isFloating() ? ScalarType.INT : right.type());
    return type.isFloating()
        ? floating(operator, type, left.to(type).asDouble(), right.to(type).asDouble())
        : integer(operator, type, left.to(type).asLong(), right.to(type).asLong());
  }

  static Value truth(boolean condition) {
    return Value.of(ScalarType.INT, condition ? 1 : 0);
  }

  private static boolean isAddress(Value value) {
    return value.space() != null || value.pointee() != null;
  }

  private static Value displace(Value address, long elements) {
    int size = address.pointee() == null ? 1 : address.pointee().bytes();
    return new Value(
        address.type(), address.bits() + elements * size, address.space(), address.pointee(), true);
  }

  private static Value integer(String operator, ScalarType type, long left, long right) {
    if (right == 0 && (operator.equals("/") || operator.equals("%"))) {
      throw new LanescopeException("Division by zero.");
    }
    boolean signed = type.isSigned();
    int order = signed ? Long.compare(left, right) : Long.compareUnsigned(left, right);
    return switch (operator) {
      case "+" -> Value.of(type, left + right);
      case "-" -> Value.of(type, left - right);
      case "*" -> Value.of(type, left * right);
      case "/" -> Value.of(type, signed ? left / right : Long.divideUnsigned(left, right));
      case "%" -> Value.of(type, signed ? left % right : Long.remainderUnsigned(left, right));
      case "&" -> Value.of(type, left & right);
      case "|" -> Value.of(type, left | right);
      case "^" -> Value.of(type, left ^ right);
      case "<<" -> Value.of(type, left << shiftCount(type, right));
      case ">>" ->
          Value.of(
              type, signed ? left >> shiftCount(type, right) : left >>> shiftCount(type, right));
      default -> compare(operator, order, 0);
    };
  }

  private static long shiftCount(ScalarType type, long count) {
    int bits = type.bytes() * Byte.SIZE;
    if (count < 0 || count >= bits) {
      throw new LanescopeException(
          "A value of "
              + bits
              + " bits cannot be shifted by "
              + count
              + ". For 64 bits, write 1L or cast to long.");
    }
    return count;
  }

  private static Value floating(String operator, ScalarType type, double left, double right) {
    return switch (operator) {
      case "+" -> Value.ofFloating(type, left + right);
      case "-" -> Value.ofFloating(type, left - right);
      case "*" -> Value.ofFloating(type, left * right);
      case "/" -> Value.ofFloating(type, left / right);
      default -> compare(operator, left, right);
    };
  }

  private static Value compare(String operator, double left, double right) {
    return truth(
        switch (operator) {
          case "==" -> left == right;
          case "!=" -> left != right;
          case "<" -> left < right;
          case "<=" -> left <= right;
          case ">" -> left > right;
          case ">=" -> left >= right;
          default ->
              throw new LanescopeException(
                  "This operator needs integers, not floating-point numbers.");
        });
  }
}
