package org.lanescope.debugger.expression;

import java.util.function.Function;
import java.util.function.Supplier;
import org.lanescope.codeobject.types.Type;

/** Turns the text of an expression into a {@link Term} for a scope. It reads no value to do so. */
final class Binder {
  private final Source source;
  private final Names names;

  /** Gives the size of the wave, and the count after an {@code @}, which is part of a type. */
  private final Lane lane;

  Binder(String text, Lane lane) {
    this.source = new Source(text);
    this.names = new Names(lane.site());
    this.lane = lane;
  }

  Expression parse() {
    return Parser.parse(source, names::isType);
  }

  Term bind() {
    return bind(parse());
  }

  /** The type that the text names, or that of its value. */
  Type type() {
    Expression expression = Parser.parseTypeOrExpression(source, names::isType);
    return typeOf(expression);
  }

  private Type typeOf(Expression expression) {
    return expression instanceof Expression.OfType named
        ? resolve(named.type())
        : bind(expression).type();
  }

  /**
   * Does something with an expression's term, and points at the expression if that is a mistake.
   */
  <T> T with(Expression expression, Function<Term, T> use) {
    Term term = bind(expression);
    return pointingAt(expression.at(), () -> use.apply(term));
  }

  Term bind(Expression expression) {
    return pointingAt(expression.at(), () -> translate(expression));
  }

  private <T> T pointingAt(int index, Supplier<T> action) {
    try {
      return action.get();
    } catch (Mistake e) {
      throw source.error(index, e.complaint());
    }
  }

  private Type resolve(TypeName name) {
    return pointingAt(name.at(), () -> names.require(name));
  }

  private Term translate(Expression expression) {
    return switch (expression) {
      case Expression.Constant(int _, Value value) ->
          Term.Computed.constant(Types.of(value), value.type(), value.bits());
      case Expression.CharacterConstant(int _, byte code) ->
          Term.Computed.constant(Types.CHARACTER, ScalarType.CHAR, Byte.toUnsignedLong(code));
      case Expression.Name name -> names.require(name.name());
      case Expression.FocusedLane _ -> BuiltIns.LANE;
      case Expression.FocusedWave _ -> BuiltIns.WAVE;
      case Expression.RegisterValue named ->
          BuiltIns.register(named.register(), lane.site().wave().size());
      case Expression.InSpace address ->
          Conversions.toPointer(
              Conversions.load(bind(address.offset())),
              Types.pointer(Types.UNTYPED, address.space()));
      case Expression.Cast cast -> cast(cast);
      case Expression.SizeOf size -> sizeOf(typeOf(size.operand()));
      case Expression.Dereference access -> Accesses.dereference(bind(access.pointer()));
      case Expression.AddressOf address -> {
        Term object = bind(address.operand());
        yield Accesses.addressOf(object, object.type());
      }
      case Expression.Member member -> member(bind(member.owner()), member.name());
      case Expression.Index index -> Accesses.index(bind(index.array()), bind(index.index()));
      case Expression.Repeat repeat ->
          Accesses.repeat(
              bind(repeat.first()),
              with(repeat.count(), Conversions::integer).value(lane).asLong());
      case Expression.Unary unary -> Operations.unary(unary.operator(), bind(unary.operand()));
      case Expression.Binary(int at, Operator operator, Expression left, Expression right) ->
          Operations.binary(operator, bind(left), bind(right), fault -> source.error(at, fault));
      case Expression.Conditional(int _, Expression test, Expression ifTrue, Expression ifFalse) ->
          Operations.conditional(bind(test), bind(ifTrue), bind(ifFalse));
      case Expression.OfType _ -> throw new Mistake("A type has no value");
      case Expression.Assignment _ ->
          throw new Mistake("Nothing can be assigned here. To compare, write \"==\"");
    };
  }

  private Term member(Term owner, String name) {
    return names.staticMember(owner, name).orElseGet(() -> Accesses.member(owner, name));
  }

  private Term cast(Expression.Cast cast) {
    Type type = resolve(cast.type());
    return Conversions.cast(bind(cast.operand()), type, cast.reinterprets());
  }

  private static Term sizeOf(Type type) {
    if (type.size() == 0) {
      throw new Mistake("The size of " + Mistake.quoted(type) + " is not known");
    }
    return Term.Computed.constant(Types.SIZE, ScalarType.UNSIGNED_LONG, type.size());
  }
}
