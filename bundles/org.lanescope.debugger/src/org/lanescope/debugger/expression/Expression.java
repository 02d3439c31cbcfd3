package org.lanescope.debugger.expression;

import org.lanescope.core.AddressSpace;
import org.lanescope.core.Register;

/** A parsed expression, whose names have not been looked up. */
sealed interface Expression {
  /** The index in the text at which an error in it points. */
  int at();

  record Constant(int at, Value value) implements Expression {}

  record CharacterConstant(int at, byte code) implements Expression {}

  /** A plain or a qualified name. */
  record Name(int at, String name) implements Expression {}

  record RegisterValue(int at, Register register) implements Expression {}

  /** {@code $_lane}. */
  record FocusedLane(int at) implements Expression {}

  /** {@code $_wave}, or {@code $_thread}. */
  record FocusedWave(int at) implements Expression {}

  /** {@code local#offset}. */
  record InSpace(int at, AddressSpace space, Expression offset) implements Expression {}

  /** Only a cast that {@code reinterprets} leaves the address of a class as it is. */
  record Cast(int at, TypeName type, Expression operand, boolean reinterprets)
      implements Expression {}

  /** A type where an expression could stand, as in {@code sizeof(int)}. */
  record OfType(int at, TypeName type) implements Expression {}

  record SizeOf(int at, Expression operand) implements Expression {}

  record Dereference(int at, Expression pointer) implements Expression {}

  record AddressOf(int at, Expression operand) implements Expression {}

  /** {@code .} or {@code ->}: as in GDB, either follows a pointer. */
  record Member(int at, Expression owner, String name) implements Expression {}

  record Index(int at, Expression array, Expression index) implements Expression {}

  /** {@code first@count}. */
  record Repeat(int at, Expression first, Expression count) implements Expression {}

  record Unary(int at, char operator, Expression operand) implements Expression {}

  record Binary(int at, Operator operator, Expression left, Expression right)
      implements Expression {}

  record Conditional(int at, Expression test, Expression ifTrue, Expression ifFalse)
      implements Expression {}

  record Assignment(int at, Expression place, Expression value) implements Expression {}
}
