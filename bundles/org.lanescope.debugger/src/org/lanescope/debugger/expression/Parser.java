package org.lanescope.debugger.expression;

import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.lanescope.core.AddressSpace;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.Register;

/** Parses C++ expressions by precedence climbing. */
final class Parser {
  static final int MAX_LENGTH = 1000;
  static final int MAX_NESTING = 64;

  private static final Pattern SPACE = Pattern.compile("\\w+\\s*#");
  private static final Pattern NAMED_CAST =
      Pattern.compile("(?:static|reinterpret|const)_cast\\s*<");

  /** After a name, what only a type goes on with. */
  private static final Pattern DECLARATOR =
      Pattern.compile("const\\b|(?:[*&]|const\\b|\\s)++(?:\\)|$)|\\(\\s*\\*\\s*\\)");

  /** After a name in parentheses, what can only be the operand of a cast. */
  private static final Pattern OPERAND = Pattern.compile("\\)\\s*+(?:[\\w$(~']|!(?!=)|\\.\\d)");

  private static final Pattern END_OF_TYPE = Pattern.compile("(?:\\[\\d+]\\s*)*+(?:\\)|$)");

  private final Tokens tokens;
  private final NameParser names;
  private final Predicate<String> isType;
  private int nesting;

  private Parser(Source source, Predicate<String> isType) {
    if (source.text().length() > MAX_LENGTH) {
      throw new LanescopeException("An expression may have at most " + MAX_LENGTH + " characters.");
    }
    this.tokens = new Tokens(source);
    this.names = new NameParser(tokens);
    this.isType = isType;
  }

  /** Names matter only where C++ is ambiguous without them, as in {@code (T)-1}. */
  static Expression parse(Source source, Predicate<String> isType) {
    Parser parser = new Parser(source, isType);
    Expression expression = parser.assignment();
    parser.tokens.expect("");
    return expression;
  }

  /** Parses where no program is known, which is enough to check the syntax. */
  static Expression parse(Source source) {
    return parse(source, name -> Types.builtIn(name).isPresent());
  }

  static Expression parseTypeOrExpression(Source source, Predicate<String> isType) {
    Parser parser = new Parser(source, isType);
    Expression expression =
        parser.atType() ? new Expression.OfType(0, parser.names.type()) : parser.conditional();
    parser.tokens.expect("");
    return expression;
  }

  private Expression assignment() {
    Expression place = conditional();
    int at = tokens.position();
    if (!tokens.peek().endsWith("=")) {
      return place;
    }
    String sign = tokens.take();
    Expression value = conditional();
    return new Expression.Assignment(
        at,
        place,
        Operator.spelled(sign.substring(0, sign.length() - 1))
            .<Expression>map(operator -> new Expression.Binary(at, operator, place, value))
            .orElse(value));
  }

  private Expression conditional() {
    Expression test = binary(0);
    int at = tokens.position();
    if (!tokens.accept("?")) {
      return test;
    }
    return nested(
        () -> {
          Expression ifTrue = conditional();
          tokens.expect(":");
          return new Expression.Conditional(at, test, ifTrue, conditional());
        });
  }

  private Expression binary(int loosest) {
    Expression left = unary();
    while (true) {
      Operator operator = Operator.spelled(tokens.peek()).orElse(null);
      if (operator == null || operator.precedence() < loosest) {
        return left;
      }
      int at = tokens.position();
      tokens.take();
      Expression right = binary(operator.precedence() + 1);
      left =
          operator == Operator.REPEAT
              ? new Expression.Repeat(at, left, right)
              : new Expression.Binary(at, operator, left, right);
    }
  }

  private Expression nested(Supplier<Expression> parser) {
    if (++nesting > MAX_NESTING) {
      throw tokens.error("More than " + MAX_NESTING + " levels of nesting");
    }
    Expression expression = parser.get();
    nesting--;
    return expression;
  }

  private Expression unary() {
    return nested(this::prefixed);
  }

  private Expression prefixed() {
    int at = tokens.position();
    if (tokens.peek().matches("[-+~!]")) {
      return new Expression.Unary(at, tokens.take().charAt(0), unary());
    } else if (tokens.accept("*")) {
      return new Expression.Dereference(at, unary());
    } else if (tokens.accept("&")) {
      return new Expression.AddressOf(at, unary());
    } else if (tokens.accept("sizeof")) {
      return new Expression.SizeOf(
          at,
          typeInParentheses()
              .<Expression>map(type -> new Expression.OfType(at, type))
              .orElseGet(this::unary));
    } else if (tokens.ahead(SPACE)) {
      return inSpace();
    }
    return typeInParentheses()
        .<Expression>map(type -> new Expression.Cast(at, type, unary(), false))
        .orElseGet(this::postfixed);
  }

  private Optional<TypeName> typeInParentheses() {
    int start = tokens.position();
    if (tokens.accept("(") && atType()) {
      TypeName type = names.type();
      tokens.expect(")");
      return Optional.of(type);
    }
    tokens.moveTo(start);
    return Optional.empty();
  }

  private boolean atType() {
    if (names.atTypeKeyword()) {
      return true;
    }
    if (!names.atName() || Literals.character(tokens.peek()).isPresent()) {
      return false;
    }
    int start = tokens.position();
    String name = names.name();
    boolean type =
        tokens.ahead(DECLARATOR)
            || tokens.ahead(OPERAND)
            || (tokens.ahead(END_OF_TYPE) && isType.test(name));
    tokens.moveTo(start);
    return type;
  }

  private Expression inSpace() {
    int at = tokens.position();
    AddressSpace space =
        AddressSpace.labelled(tokens.peek())
            .orElseThrow(() -> tokens.error("Expected global, generic, local or private_lane"));
    tokens.take();
    tokens.expect("#");
    return new Expression.InSpace(at, space, unary());
  }

  private Expression postfixed() {
    Expression expression = primary();
    while (true) {
      int at = tokens.position();
      if (tokens.accept("[")) {
        expression = new Expression.Index(at, expression, conditional());
        tokens.expect("]");
      } else if (tokens.accept(".") || tokens.accept("->")) {
        expression = new Expression.Member(tokens.position(), expression, names.name());
      } else if (tokens.peek().equals("(")) {
        throw tokens.error("Functions cannot be called");
      } else {
        return expression;
      }
    }
  }

  private Expression primary() {
    int at = tokens.position();
    if (tokens.peek().equals("(")) {
      return parenthesized();
    }
    if (tokens.ahead(NAMED_CAST)) {
      boolean reinterprets = tokens.take().equals("reinterpret_cast");
      tokens.expect("<");
      TypeName type = names.type();
      tokens.expect(">");
      return new Expression.Cast(at, type, parenthesized(), reinterprets);
    }
    if (names.atName() && Literals.character(tokens.peek()).isEmpty()) {
      return new Expression.Name(at, names.name());
    }
    Expression atom = atom(at, tokens.peek());
    tokens.take();
    return atom;
  }

  private Expression parenthesized() {
    tokens.expect("(");
    Expression inner = conditional();
    tokens.expect(")");
    return inner;
  }

  private Expression atom(int at, String token) {
    if (token.equals("$_lane")) {
      return new Expression.FocusedLane(at);
    }
    if (token.equals("$_wave") || token.equals("$_thread")) {
      return new Expression.FocusedWave(at);
    }
    if (token.startsWith("$")) {
      return new Expression.RegisterValue(
          at,
          Register.named(token.substring(1))
              .orElseThrow(
                  () -> tokens.error("Expected a register such as $v0, $s4, $exec or $pc")));
    }
    Optional<Byte> character = Literals.character(token);
    if (character.isPresent()) {
      return new Expression.CharacterConstant(at, character.get());
    }
    String wanted =
        token.matches("\\.?\\d.*")
            ? "Expected a number of up to 64 bits"
            : "Expected a name, a number, a register or \"(\"";
    return new Expression.Constant(
        at, Literals.parse(token).orElseThrow(() -> tokens.error(wanted)));
  }
}
