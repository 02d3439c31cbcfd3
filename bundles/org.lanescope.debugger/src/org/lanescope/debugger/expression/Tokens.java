package org.lanescope.debugger.expression;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.lanescope.core.LanescopeException;

/** Reads an expression token by token. The parser can go back, as C++'s grammar needs it to. */
final class Tokens {
  private static final Pattern TOKEN =
      Pattern.compile(
          "\\s*+(0[xX]\\w+|\\.?\\d(?:[eE][-+]|[\\w.])*+|\\$?[\\p{L}_][\\p{L}\\w]*"
              + "|'(?:[^'\\\\]|\\\\.)++'|->|::|<<=?|>>=?|&&|\\|\\||[-+*/%&|^<>=!]=|\\S|)");
  private static final Pattern WORD = Pattern.compile("[\\p{L}_][\\p{L}\\w]*");

  private final Source source;
  private final Matcher matcher;
  private String token = "";
  private int start;

  Tokens(Source source) {
    this.source = source;
    this.matcher = TOKEN.matcher(source.text());
    moveTo(0);
  }

  /** The index of the next token in the text. */
  int position() {
    return start;
  }

  void moveTo(int index) {
    matcher.region(index, source.text().length()).lookingAt();
    token = matcher.group(1);
    start = matcher.start(1);
  }

  /** Empty at the end. */
  String peek() {
    return token;
  }

  boolean atWord() {
    return WORD.matcher(token).matches();
  }

  /** Whether the text from the next token on starts like this. */
  boolean ahead(Pattern pattern) {
    return pattern.matcher(source.text()).region(start, source.text().length()).lookingAt();
  }

  String take() {
    String taken = token;
    moveTo(start + token.length());
    return taken;
  }

  boolean accept(String wanted) {
    boolean found = token.equals(wanted);
    if (found) {
      take();
    }
    return found;
  }

  void expect(String wanted) {
    if (!accept(wanted)) {
      throw error(wanted.isEmpty() ? "Expected an operator" : "Expected \"" + wanted + "\"");
    }
  }

  /** Takes the text from a {@code <} to its {@code >}, if there is one. */
  Optional<String> takeAngleBrackets() {
    String text = source.text();
    int from = start;
    int depth = 0;
    for (int index = from; token.equals("<") && index < text.length(); index++) {
      if (text.charAt(index) == '<') {
        depth++;
      } else if (text.charAt(index) == '>' && --depth == 0) {
        moveTo(index + 1);
        return Optional.of(text.substring(from, index + 1));
      }
    }
    return Optional.empty();
  }

  /** A complaint about the next token. */
  LanescopeException error(String complaint) {
    return source.error(start, complaint);
  }
}
