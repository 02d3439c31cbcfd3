package org.lanescope.core;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.HexFormat;
import java.util.Locale;
import java.util.regex.Pattern;

/**
 * A finite, non-negative number in C's notations. Java's own formatter rounds the shortest decimal
 * half up, where C rounds the exact value half to even.
 *
 * @param alternate the {@code #} flag, which keeps the point and trailing zeros
 */
record RealDigits(double value, boolean alternate) {
  private static final int FRACTION_BITS = 52;
  private static final int FRACTION_DIGITS = FRACTION_BITS / 4;
  private static final int LOWEST_FIXED_EXPONENT = -4;
  private static final Pattern TRAILING_ZEROS = Pattern.compile("\\.?0*+(?=e|$)");

  String fixed(int decimals) {
    return decimal(new BigDecimal(value), decimals);
  }

  String scientific(int decimals) {
    int exponent = exponent(decimals + 1);
    String mantissa = decimal(new BigDecimal(value).scaleByPowerOfTen(-exponent), decimals);
    return mantissa + String.format(Locale.ROOT, "e%+03d", exponent);
  }

  String general(int digits) {
    int exponent = exponent(digits);
    String text =
        exponent >= LOWEST_FIXED_EXPONENT && exponent < digits
            ? fixed(digits - 1 - exponent)
            : scientific(digits - 1);
    return alternate || !text.contains(".") ? text : TRAILING_ZEROS.matcher(text).replaceFirst("");
  }

  /** Without the {@code 0x}. A negative precision asks for as many digits as are needed. */
  String hexadecimal(int precision) {
    int exponent = value == 0 ? 0 : Math.max(Math.getExponent(value), Double.MIN_EXPONENT);
    int kept = precision < 0 ? FRACTION_DIGITS : Math.min(precision, FRACTION_DIGITS);
    long rounded = (long) Math.rint(Math.scalb(value, 4 * kept - exponent));
    String digits = HexFormat.of().toHexDigits(rounded, kept + 1);
    String fraction =
        precision < 0
            ? digits.substring(1).replaceFirst("0+$", "")
            : digits.substring(1) + "0".repeat(precision - kept);
    String point = fraction.isEmpty() && !alternate ? "" : ".";
    return digits.charAt(0) + point + fraction + String.format(Locale.ROOT, "p%+d", exponent);
  }

  /** The power of ten of the first digit, after rounding to this many digits. */
  private int exponent(int digits) {
    BigDecimal rounded =
        new BigDecimal(value).round(new MathContext(digits, RoundingMode.HALF_EVEN));
    return rounded.precision() - rounded.scale() - 1;
  }

  private String decimal(BigDecimal number, int decimals) {
    String text = number.setScale(decimals, RoundingMode.HALF_EVEN).toPlainString();
    return decimals == 0 && alternate ? text + "." : text;
  }
}
