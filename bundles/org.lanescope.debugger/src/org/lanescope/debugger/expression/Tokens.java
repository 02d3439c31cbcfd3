package org.lanescope.debugger.expression;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.lanescope.core.LanescopeException;

/** Splits an expression into tokens, and makes errors that point at one. */
final class Tokens {
  private static final Pattern TOKEN =
      Pattern.compile(
          "0[xX]\\w+|\\.?\\d(?:[eE][-+]|[\\w.])*+|\\$?[A-Za-z_]\\w*|<<|>>|[<>=!]=|&&|\\|\\||\\S");

  private final String text;
  private final List<MatchResult> tokens;
  private int next;

  Tokens(String text) {
    this.text = text;
    this.tokens = TOKEN.matcher(text).results().toList();
  }

  /** The token {@code ahead} places after the next one; empty past the end. */
  String peek(int ahead) {
    return next + ahead < tokens.size() ? tokens.get(next + ahead).group() : "";
  }

  String take() {
    String token = peek(0);
    next++;
    return token;
  }

  boolean accept(String token) {
    boolean found = peek(0).equals(token);
    if (found) {
      next++;
    }
    return found;
  }

  void expect(String token) {
    if (!accept(token)) {
      throw error(token.isEmpty() ? "Expected an operator" : "Expected \"" + token + "\"");
    }
  }

  /** A complaint about the next token. */
  LanescopeException error(String complaint) {
    String where =
        next < tokens.size()
            ? "\"" + peek(0) + "\" in column " + (tokens.get(next).start() + 1)
            : "the end";
    return new LanescopeException(complaint + " at " + where + " of: " + text);
  }
}
