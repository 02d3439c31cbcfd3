package org.lanescope.codeobject.names;

/** A position in a symbol. */
final class Cursor {
  private static final int MAX_DIGITS = 7;

  private final String symbol;
  private int position;
  private int depth;

  Cursor(String symbol) {
    this.symbol = symbol;
  }

  char peek() {
    return peek(0);
  }

  /** The character that far ahead; past the end it is 0. */
  char peek(int ahead) {
    return position + ahead < symbol.length() ? symbol.charAt(position + ahead) : 0;
  }

  boolean isAt(String text) {
    return symbol.startsWith(text, position);
  }

  boolean isAtOneOf(String characters) {
    return characters.indexOf(peek()) >= 0;
  }

  boolean isAtDigit() {
    return peek() >= '0' && peek() <= '9';
  }

  boolean isAtEnd() {
    return position == symbol.length();
  }

  boolean accept(String text) {
    boolean found = isAt(text);
    position += found ? text.length() : 0;
    return found;
  }

  void expect(String text) {
    if (!accept(text)) {
      throw new Unreadable();
    }
  }

  String take(int count) {
    if (count > symbol.length() - position) {
      throw new Unreadable();
    }
    position += count;
    return symbol.substring(position - count, position);
  }

  String takeAll(String characters) {
    int start = position;
    while (isAtOneOf(characters)) {
      position++;
    }
    return symbol.substring(start, position);
  }

  String rest() {
    return take(symbol.length() - position);
  }

  /** The digits here, which may be none. */
  String digits() {
    return takeAll("0123456789");
  }

  /** A number in which {@code n} is the minus sign. */
  String signedDigits() {
    String sign = accept("n") ? "-" : "";
    String digits = digits();
    if (digits.isEmpty()) {
      throw new Unreadable();
    }
    return sign + digits;
  }

  /** An index closed by {@code _}, in which nothing means 0, and 0 means 1. */
  int index(int radix) {
    String digits = takeAll("0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ".substring(0, radix));
    expect("_");
    return digits.isEmpty() ? 0 : number(digits, radix) + 1;
  }

  /** An identifier after its length. */
  String identifier() {
    int length = number(digits(), 10);
    if (length == 0) {
      throw new Unreadable();
    }
    return take(length);
  }

  /** {@code const}, {@code volatile} and {@code restrict}, each after a space. */
  String qualifiers() {
    String restrict = accept("r") ? " restrict" : "";
    String volatility = accept("V") ? " volatile" : "";
    return (accept("K") ? " const" : "") + volatility + restrict;
  }

  /** Counts a level of nesting, until {@link #leave}. */
  void enter() {
    if (++depth > Demangler.MAX_DEPTH) {
      throw new Unreadable();
    }
  }

  Node leave(Node read) {
    depth--;
    return read;
  }

  private static int number(String digits, int radix) {
    if (digits.isEmpty() || digits.length() > (radix == 10 ? MAX_DIGITS : MAX_DIGITS - 2)) {
      throw new Unreadable();
    }
    return Integer.parseInt(digits, radix);
  }
}
