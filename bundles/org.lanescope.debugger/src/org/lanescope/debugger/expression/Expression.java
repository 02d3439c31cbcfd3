package org.lanescope.debugger.expression;

import org.lanescope.core.AddressSpace;
import org.lanescope.core.Register;

/** A parsed expression. */
sealed interface Expression {
  record Constant(Value value) implements Expression {}

  record RegisterValue(Register register) implements Expression {}

  /** {@code $_lane}. */
  record FocusedLane() implements Expression {}

  /** {@code $_wave}, or {@code $_thread}. */
  record FocusedWave() implements Expression {}

  /** {@code local#offset}. */
  record InSpace(AddressSpace space, Expression offset) implements Expression {}

  record Cast(ScalarType type, boolean pointer, Expression operand) implements Expression {}

  record Dereference(Expression pointer) implements Expression {}

  record Unary(char operator, Expression operand) implements Expression {}

  record Binary(String operator, Expression left, Expression right) implements Expression {}

  record Assignment(Expression place, Expression value) implements Expression {}
}
