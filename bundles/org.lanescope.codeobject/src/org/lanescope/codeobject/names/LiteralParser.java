package org.lanescope.codeobject.names;

import java.util.Map;

/** Reads constants, and the names of functions and variables that are template arguments. */
final class LiteralParser {
  private static final Map<Character, String> INTEGER_SUFFIXES =
      Map.of('i', "", 'j', "u", 'l', "l", 'm', "ul", 'x', "ll", 'y', "ull");
  private static final String HEX_DIGITS = "0123456789abcdef";

  private final Demangler parsers;
  private final Cursor in;

  LiteralParser(Demangler parsers, Cursor in) {
    this.parsers = parsers;
    this.in = in;
  }

  Node literal() {
    in.expect("L");
    Node value = value();
    in.expect("E");
    return value;
  }

  private Node value() {
    if (in.accept("_Z") || in.accept("Z")) {
      return parsers.encodings.encoding();
    }
    if (in.accept("Ul")) {
      return Phrase.of("[]%{...}", parsers.names.closure().declarator());
    }
    if (in.accept("Dn")) {
      in.accept("0");
      return new Names.Word("nullptr");
    }
    if (in.isAt("b0") || in.isAt("b1")) {
      return new Names.Word(String.valueOf(in.take(2).equals("b1")));
    }
    if (in.isAtOneOf("fd")) {
      return real();
    }
    String suffix = INTEGER_SUFFIXES.get(in.peek());
    Node type = parsers.types.type();
    if (type instanceof Declarators.Array) {
      return Phrase.of("\"<%>\"", type);
    }
    if (suffix != null) {
      return new Names.Word(in.signedDigits() + suffix);
    }
    // The bits of a half or a long double are hexadecimal.
    String digits = (in.accept("n") ? "-" : "") + in.takeAll(HEX_DIGITS);
    return Phrase.of("(%)%", type, new Names.Word(digits));
  }

  private Node real() {
    boolean single = in.take(1).equals("f");
    String digits = in.takeAll(HEX_DIGITS);
    if (digits.length() != (single ? 8 : 16)) {
      throw new Unreadable();
    }
    long bits = Long.parseUnsignedLong(digits, 16);
    double value = single ? Float.intBitsToFloat((int) bits) : Double.longBitsToDouble(bits);
    String asInC =
        Double.toHexString(value)
            .replace(".0p", "p")
            .replaceFirst("p(?=\\d)", "p+")
            .replace("Infinity", "inf")
            .replace("NaN", "nan");
    return new Names.Word(single ? asInC + "f" : asInC);
  }
}
