package org.lanescope.codeobject.location;

/** The operations of an expression that compute with integers. */
enum Arithmetic {
  ABS,
  NEGATE,
  NOT,
  AND,
  OR,
  XOR,
  PLUS,
  MINUS,
  MULTIPLY,
  SHIFT_LEFT,
  DIVIDE,
  MODULO,
  SHIFT_RIGHT,
  SHIFT_RIGHT_SIGNED,
  EQUAL,
  NOT_EQUAL,
  LESS,
  LESS_OR_EQUAL,
  GREATER,
  GREATER_OR_EQUAL;

  boolean isUnary() {
    return compareTo(NOT) <= 0;
  }

  boolean isComparison() {
    return compareTo(EQUAL) >= 0;
  }

  /** Whether the low bits of the result depend on how wide the operands are. */
  boolean dependsOnWidth() {
    return this == ABS || compareTo(DIVIDE) >= 0;
  }

  /** A unary operation takes the right operand. */
  long apply(long left, long right, NumberType type) {
    if (type.kind() == NumberType.Kind.FLOAT) {
      throw new Unavailable("its location computes with floating-point numbers");
    }
    if (right == 0 && (this == DIVIDE || this == MODULO)) {
      throw new Unavailable("its location divides by zero");
    }
    boolean unsigned = type.kind() == NumberType.Kind.UNSIGNED;
    boolean shiftsAllOut = Long.compareUnsigned(right, type.bits()) >= 0;
    int spare = Long.SIZE - type.bits();
    int order = unsigned ? Long.compareUnsigned(left, right) : Long.compare(left, right);
    return switch (this) {
      case ABS -> unsigned ? right : Math.abs(right);
      case NEGATE -> -right;
      case NOT -> ~right;
      case AND -> left & right;
      case OR -> left | right;
      case XOR -> left ^ right;
      case PLUS -> left + right;
      case MINUS -> left - right;
      case MULTIPLY -> left * right;
      case SHIFT_LEFT -> shiftsAllOut ? 0 : left << right;
      case DIVIDE -> unsigned ? Long.divideUnsigned(left, right) : left / right;
      case MODULO ->
          type.kind() == NumberType.Kind.SIGNED
              ? left % right
              : Long.remainderUnsigned(left, right);
      case SHIFT_RIGHT -> shiftsAllOut ? 0 : left << spare >>> spare >>> right;
      case SHIFT_RIGHT_SIGNED -> left << spare >> spare >> (shiftsAllOut ? Long.SIZE - 1 : right);
      case EQUAL -> truth(order == 0);
      case NOT_EQUAL -> truth(order != 0);
      case LESS -> truth(order < 0);
      case LESS_OR_EQUAL -> truth(order <= 0);
      case GREATER -> truth(order > 0);
      case GREATER_OR_EQUAL -> truth(order >= 0);
    };
  }

  private static long truth(boolean condition) {
    return condition ? 1 : 0;
  }
}
