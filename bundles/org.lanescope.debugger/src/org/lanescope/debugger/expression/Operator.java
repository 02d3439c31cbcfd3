package org.lanescope.debugger.expression;

import java.util.Arrays;
import java.util.Optional;

/** C's binary operators, and GDB's {@code @}. */
enum Operator {
  OR("||", 0),
  AND("&&", 1),
  BIT_OR("|", 2),
  BIT_XOR("^", 3),
  BIT_AND("&", 4),
  EQUAL("==", 5),
  UNEQUAL("!=", 5),
  LESS("<", 6),
  AT_MOST("<=", 6),
  GREATER(">", 6),
  AT_LEAST(">=", 6),
  SHIFT_LEFT("<<", 7),
  SHIFT_RIGHT(">>", 7),
  REPEAT("@", 8),
  ADD("+", 9),
  SUBTRACT("-", 9),
  MULTIPLY("*", 10),
  DIVIDE("/", 10),
  REMAINDER("%", 10);

  private final String spelling;
  private final int precedence;

  Operator(String spelling, int precedence) {
    this.spelling = spelling;
    this.precedence = precedence;
  }

  static Optional<Operator> spelled(String token) {
    return Arrays.stream(values()).filter(each -> each.spelling.equals(token)).findFirst();
  }

  /** Higher binds more tightly. */
  int precedence() {
    return precedence;
  }

  boolean compares() {
    return precedence == EQUAL.precedence || precedence == LESS.precedence;
  }

  boolean shifts() {
    return precedence == SHIFT_LEFT.precedence;
  }

  boolean needsIntegers() {
    return shifts() || this == REMAINDER || this == BIT_OR || this == BIT_XOR || this == BIT_AND;
  }

  @Override
  public String toString() {
    return spelling;
  }
}
