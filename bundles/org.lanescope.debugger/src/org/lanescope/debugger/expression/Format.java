package org.lanescope.debugger.expression;

import java.util.Arrays;
import java.util.HexFormat;
import java.util.Locale;
import java.util.Optional;

/** The ways to show a value, by the letters that GDB gives them. */
public enum Format {
  NATURAL(' '),
  DECIMAL('d'),
  UNSIGNED('u'),
  HEX('x'),
  OCTAL('o'),
  BINARY('t'),
  /** The same bits as a half, a float or a double, by their size. */
  FLOATING('f'),
  /** Also follows a pointer of any type to a string. */
  STRING('s');

  private final char letter;

  Format(char letter) {
    this.letter = letter;
  }

  public static Optional<Format> lettered(char letter) {
    return Arrays.stream(values()).filter(format -> format.letter == letter).findFirst();
  }

  public String show(Value value) {
    return switch (this) {
      case NATURAL, STRING -> natural(value);
      case DECIMAL ->
          Long.toString(value.type().isFloating() ? value.asLong() : value.signedBits());
      case UNSIGNED -> Long.toUnsignedString(value.bits());
      case HEX -> "0x" + Long.toHexString(value.bits());
      case OCTAL -> value.bits() == 0 ? "0" : "0" + Long.toOctalString(value.bits());
      case BINARY -> Long.toBinaryString(value.bits());
      case FLOATING -> floating(value);
    };
  }

  /** The number that this format shows, where that differs from the one that the bits hold. */
  Value reinterpreted(Value value) {
    if (value.type().isFloating() || value.type().bytes() == 1) {
      return value;
    }
    int bytes = value.type().bytes();
    ScalarType type =
        switch (this) {
          case NATURAL, STRING -> value.type();
          case DECIMAL -> ScalarType.signed(bytes);
          case FLOATING -> ScalarType.floating(bytes).orElseThrow();
          default -> ScalarType.unsigned(bytes);
        };
    return Value.of(type, value.bits());
  }

  /** With leading zeros in hexadecimal and binary, so that columns line up. */
  public String showPadded(Value value) {
    int bits = value.type().bytes() * Byte.SIZE;
    return switch (this) {
      case HEX -> "0x" + HexFormat.of().toHexDigits(value.bits(), bits / 4);
      case BINARY -> "0".repeat(bits - show(value).length()) + show(value);
      default -> show(value);
    };
  }

  private static String natural(Value value) {
    if (value.type() == ScalarType.BOOL && value.bits() <= 1) {
      return Boolean.toString(value.isTrue());
    }
    if (value.hex()) {
      return HEX.show(value);
    }
    if (value.type().isFloating()) {
      return floating(value);
    }
    return (value.type().isSigned() ? DECIMAL : UNSIGNED).show(value);
  }

  private static String floating(Value value) {
    String text =
        switch (value.type().bytes()) {
          case Short.BYTES ->
              Float.toString(
                  value.type() == ScalarType.BFLOAT16
                      ? (float) value.asDouble()
                      : Float.float16ToFloat((short) value.bits()));
          case Integer.BYTES -> Float.toString(Float.intBitsToFloat((int) value.bits()));
          case Long.BYTES -> Double.toString(Double.longBitsToDouble(value.bits()));
          default -> DECIMAL.show(value);
        };
    if (text.endsWith(".0")) {
      return text.substring(0, text.length() - 2);
    }
    return Character.isDigit(text.charAt(text.length() - 1))
        ? text.replace(".0E", "E").replace('E', 'e')
        : text.replace("Infinity", "inf").toLowerCase(Locale.ROOT);
  }
}
