package org.lanescope.debugger.expression;

import java.math.BigInteger;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads C's numbers and characters. */
final class Literals {
  private static final Pattern INTEGER =
      Pattern.compile("(?i)(?:0x([0-9a-f]+)|0b([01]+)|(0[0-7]*)|([1-9][0-9]*))(u?l{0,2}|l{1,2}u)");
  private static final Pattern FLOATING =
      Pattern.compile("(?i)(?:(?:\\d+\\.\\d*|\\.\\d+)(?:e[-+]?\\d+)?|\\d+e[-+]?\\d+)(f?)");
  private static final int[] RADIX_OF_GROUP = {0, 16, 2, 8, 10};

  private static final Pattern CHARACTER =
      Pattern.compile(
          "'(?:([ -\\[\\]-~])|\\\\([0-7]{1,3})|\\\\x(\\p{XDigit}{1,2})|\\\\([ntr'\"\\\\]))'");

  private Literals() {}

  /** The code of a token such as {@code 'a'} or {@code '\n'}. */
  static Optional<Byte> character(String token) {
    Matcher quoted = CHARACTER.matcher(token);
    if (!quoted.matches()) {
      return Optional.empty();
    }
    int code;
    if (quoted.group(2) != null) {
      code = Integer.parseInt(quoted.group(2), 8);
    } else if (quoted.group(3) != null) {
      code = Integer.parseInt(quoted.group(3), 16);
    } else {
      code = token.translateEscapes().charAt(1);
    }
    return Optional.of((byte) code);
  }

  /** Empty if the token is no number, or needs more than 64 bits. */
  static Optional<Value> parse(String token) {
    Matcher floating = FLOATING.matcher(token);
    if (floating.matches()) {
      return Optional.of(
          floating.group(1).isEmpty()
              ? Value.ofFloating(ScalarType.DOUBLE, Double.parseDouble(token))
              : Value.ofFloating(ScalarType.FLOAT, Float.parseFloat(token)));
    }
    Matcher integer = INTEGER.matcher(token);
    if (!integer.matches()) {
      return Optional.empty();
    }
    int group =
        IntStream.range(1, RADIX_OF_GROUP.length)
            .filter(index -> integer.group(index) != null)
            .findFirst()
            .orElseThrow();
    BigInteger number = new BigInteger(integer.group(group), RADIX_OF_GROUP[group]);
    String suffix = integer.group(RADIX_OF_GROUP.length).toLowerCase(Locale.ROOT);
    boolean plainDecimal = RADIX_OF_GROUP[group] == 10 && !suffix.contains("u");
    return Stream.of(
            ScalarType.INT, ScalarType.UNSIGNED_INT, ScalarType.LONG, ScalarType.UNSIGNED_LONG)
        .filter(type -> number.bitLength() <= type.bytes() * Byte.SIZE - (type.isSigned() ? 1 : 0))
        .filter(type -> !(suffix.contains("u") && type.isSigned()))
        .filter(type -> !(suffix.contains("l") && type.bytes() < Long.BYTES))
        .filter(type -> !(plainDecimal && type == ScalarType.UNSIGNED_INT))
        .findFirst()
        .map(type -> Value.of(type, number.longValue()));
  }
}
