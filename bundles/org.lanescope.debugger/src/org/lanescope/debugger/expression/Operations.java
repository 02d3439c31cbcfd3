package org.lanescope.debugger.expression;

import java.util.function.Function;
import java.util.function.LongUnaryOperator;
import java.util.function.Predicate;
import org.lanescope.codeobject.types.Type;
import org.lanescope.core.AddressSpace;
import org.lanescope.core.LanescopeException;

/** Types the operators that compute. */
final class Operations {
  private Operations() {}

  static Term unary(char operator, Term operand) {
    if (operator == '!') {
      Predicate<Lane> holds = Conversions.truth(operand);
      return truth(operand.uniform(), holds.negate());
    }
    Term.Computed number =
        operator == '~' ? Conversions.integer(operand) : Conversions.promoted(operand);
    ScalarType scalar = number.scalar();
    long sign = 1L << (scalar.bytes() * Byte.SIZE - 1);
    LongUnaryOperator change =
        switch (operator) {
          case '~' -> bits -> ~bits;
          case '-' -> scalar.isFloating() ? bits -> bits ^ sign : bits -> -bits;
          default -> bits -> bits;
        };
    return Term.Computed.of(
        number.type(),
        scalar,
        number.uniform(),
        lane -> Value.of(scalar, change.applyAsLong(number.bits().applyAsLong(lane))).bits());
  }

  private static Term truth(boolean uniform, Predicate<Lane> holds) {
    return Term.Computed.of(Types.INT, ScalarType.INT, uniform, lane -> holds.test(lane) ? 1 : 0);
  }

  /** A fault that shows only in some lanes, such as a division by zero, goes to {@code blame}. */
  static Term binary(
      Operator operator, Term left, Term right, Function<String, LanescopeException> blame) {
    boolean uniform = left.uniform() && right.uniform();
    if (operator == Operator.AND) {
      return truth(uniform, Conversions.truth(left).and(Conversions.truth(right)));
    }
    if (operator == Operator.OR) {
      return truth(uniform, Conversions.truth(left).or(Conversions.truth(right)));
    }
    Term.Computed first = Conversions.load(left);
    Term.Computed second = Conversions.load(right);
    if (isPointer(first) && isPointer(second)) {
      return betweenPointers(operator, first, second, blame);
    }
    if (isPointer(first) && (operator == Operator.ADD || operator == Operator.SUBTRACT)) {
      return displace(first, Conversions.integer(right), operator == Operator.ADD ? 1 : -1);
    }
    if (isPointer(second) && operator == Operator.ADD) {
      return displace(second, Conversions.integer(left), 1);
    }
    return arithmetic(operator, Conversions.promoted(left), Conversions.promoted(right), blame);
  }

  private static Term.Computed arithmetic(
      Operator operator,
      Term.Computed left,
      Term.Computed right,
      Function<String, LanescopeException> blame) {
    ScalarType common = ScalarType.common(left.scalar(), right.scalar());
    if (operator.needsIntegers() && common.isFloating()) {
      throw new Mistake("\"" + operator + "\" needs integers, not floating-point numbers");
    }
    Term.Computed first = operator.shifts() ? left : Conversions.to(left, common);
    Term.Computed second = operator.shifts() ? right : Conversions.to(right, common);
    ScalarType result = operator.compares() ? ScalarType.INT : first.scalar();
    return Term.Computed.of(
        Types.of(result),
        result,
        left.uniform() && right.uniform(),
        lane -> {
          try {
            return Arithmetic.apply(operator, first.value(lane), second.value(lane));
          } catch (ArithmeticException e) {
            throw blame.apply(String.valueOf(e.getMessage()));
          }
        });
  }

  private static boolean isPointer(Term term) {
    return term.type().underlying() instanceof Type.Pointer;
  }

  /** As in GNU C, a pointer to void moves by bytes. */
  private static long stride(Term pointer) {
    return Math.max(1, ((Type.Pointer) pointer.type().underlying()).target().size());
  }

  static Term.Computed displace(Term.Computed pointer, Term.Computed elements, int direction) {
    long stride = direction * stride(pointer);
    return Term.Computed.of(
        pointer.type(),
        pointer.scalar(),
        pointer.uniform() && elements.uniform(),
        lane ->
            Value.of(
                    pointer.scalar(),
                    pointer.bits().applyAsLong(lane) + elements.value(lane).asLong() * stride)
                .bits());
  }

  private static Term betweenPointers(
      Operator operator,
      Term.Computed left,
      Term.Computed right,
      Function<String, LanescopeException> blame) {
    if (operator != Operator.SUBTRACT && !operator.compares()) {
      throw new Mistake("Two pointers can only be compared or subtracted");
    }
    Term.Computed result = arithmetic(operator, generic(left), generic(right), blame);
    long stride = stride(left);
    return operator.compares()
        ? result
        : Term.Computed.of(
            Types.of(ScalarType.LONG),
            ScalarType.LONG,
            result.uniform(),
            lane -> result.bits().applyAsLong(lane) / stride);
  }

  private static Term.Computed generic(Term.Computed address) {
    Type target =
        address.type().underlying() instanceof Type.Pointer pointer ? pointer.target() : Type.VOID;
    return Conversions.toPointer(address, Types.pointer(target, AddressSpace.GENERIC));
  }

  static Term conditional(Term test, Term ifTrue, Term ifFalse) {
    Predicate<Lane> holds = Conversions.truth(test);
    boolean uniform = test.uniform() && ifTrue.uniform() && ifFalse.uniform();
    boolean alike = Types.same(ifTrue.type(), ifFalse.type());
    if (alike && Types.scalar(ifTrue.type()).isEmpty()) {
      return new Term.Stored(
          ifTrue.type(), uniform, lane -> (holds.test(lane) ? ifTrue : ifFalse).locate(lane));
    }
    Term.Computed first = Conversions.load(ifTrue);
    Term.Computed second = Conversions.load(ifFalse);
    if (isPointer(first) || isPointer(second)) {
      Type type = generic(isPointer(first) ? first : second).type();
      return choice(type, uniform, holds, generic(first), generic(second));
    }
    if (alike) {
      return choice(first.type(), uniform, holds, first, second);
    }
    ScalarType common =
        ScalarType.common(
            Conversions.promoted(ifTrue).scalar(), Conversions.promoted(ifFalse).scalar());
    return choice(
        Types.of(common),
        uniform,
        holds,
        Conversions.to(first, common),
        Conversions.to(second, common));
  }

  private static Term choice(
      Type type,
      boolean uniform,
      Predicate<Lane> holds,
      Term.Computed first,
      Term.Computed second) {
    return Term.Computed.of(
        type,
        first.scalar(),
        uniform,
        lane -> (holds.test(lane) ? first : second).bits().applyAsLong(lane));
  }
}
