package org.lanescope.debugger.expression;

import java.util.ArrayList;
import java.util.List;
import org.lanescope.core.AddressSpace;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.Register;

/** Parses C expressions by precedence climbing. */
final class Parser {
  static final int MAX_LENGTH = 1000;
  static final int MAX_NESTING = 64;

  /** Loosest first. */
  private static final List<List<String>> OPERATORS =
      List.of(
          List.of("||"),
          List.of("&&"),
          List.of("|"),
          List.of("^"),
          List.of("&"),
          List.of("==", "!="),
          List.of("<", "<=", ">", ">="),
          List.of("<<", ">>"),
          List.of("+", "-"),
          List.of("*", "/", "%"));

  private final Tokens tokens;
  private int nesting;

  private Parser(String text) {
    tokens = new Tokens(text);
  }

  static Expression parse(String text) {
    if (text.length() > MAX_LENGTH) {
      throw new LanescopeException("An expression may have at most " + MAX_LENGTH + " characters.");
    }
    Parser parser = new Parser(text);
    Expression expression = parser.binary(0);
    if (parser.tokens.accept("=")) {
      expression = new Expression.Assignment(expression, parser.binary(0));
    }
    parser.tokens.expect("");
    return expression;
  }

  private Expression binary(int level) {
    if (level == OPERATORS.size()) {
      return unary();
    }
    Expression left = binary(level + 1);
    while (OPERATORS.get(level).contains(tokens.peek(0))) {
      left = new Expression.Binary(tokens.take(), left, binary(level + 1));
    }
    return left;
  }

  private Expression unary() {
    if (++nesting > MAX_NESTING) {
      throw tokens.error("More than " + MAX_NESTING + " levels of nesting");
    }
    Expression expression =
        switch (tokens.peek(0)) {
          case "-", "+", "~", "!" -> new Expression.Unary(tokens.take().charAt(0), unary());
          case "*" -> {
            tokens.take();
            yield new Expression.Dereference(unary());
          }
          case "(" ->
              ScalarType.spelled(tokens.peek(1)).isPresent() || tokens.peek(1).equals("signed")
                  ? cast()
                  : indexed();
          default -> tokens.peek(1).equals("#") ? inSpace() : indexed();
        };
    nesting--;
    return expression;
  }

  private Expression cast() {
    tokens.expect("(");
    List<String> words = new ArrayList<>();
    while (tokens.peek(0).matches("\\w+")) {
      words.add(tokens.take());
    }
    String name = String.join(" ", words);
    ScalarType type =
        ScalarType.spelled(name).orElseThrow(() -> tokens.error("Unknown type \"" + name + "\""));
    boolean pointer = tokens.accept("*");
    tokens.expect(")");
    return new Expression.Cast(type, pointer, unary());
  }

  private Expression inSpace() {
    AddressSpace space =
        AddressSpace.labelled(tokens.peek(0))
            .orElseThrow(() -> tokens.error("Expected global, generic, local or private_lane"));
    tokens.take();
    tokens.expect("#");
    return new Expression.InSpace(space, unary());
  }

  private Expression indexed() {
    Expression expression = primary();
    while (tokens.accept("[")) {
      expression = new Expression.Dereference(new Expression.Binary("+", expression, binary(0)));
      tokens.expect("]");
    }
    return expression;
  }

  private Expression primary() {
    if (tokens.accept("(")) {
      Expression inner = binary(0);
      tokens.expect(")");
      return inner;
    }
    Expression atom = atom(tokens.peek(0));
    tokens.take();
    return atom;
  }

  private Expression atom(String token) {
    if (token.equals("$_lane")) {
      return new Expression.FocusedLane();
    }
    if (token.equals("$_wave") || token.equals("$_thread")) {
      return new Expression.FocusedWave();
    }
    if (token.startsWith("$")) {
      return new Expression.RegisterValue(
          Register.named(token.substring(1))
              .orElseThrow(
                  () -> tokens.error("Expected a register such as $v0, $s4, $exec or $pc")));
    }
    if (token.matches("[A-Za-z_]\\w*")) {
      throw new LanescopeException(
          Register.named(token).isPresent()
              ? "Write the register " + token + " as $" + token + "."
              : "\""
                  + token
                  + "\" is unavailable: source variables cannot be read yet. Use a register ($v0)"
                  + " or memory (*(int*)local#0).");
    }
    return new Expression.Constant(
        Literals.parse(token)
            .orElseThrow(
                () -> tokens.error("Expected a number of up to 64 bits, a register or \"(\"")));
  }
}
