package org.lanescope.core;

import java.util.Locale;

/**
 * One conversion of a {@code printf} format.
 *
 * @param precision negative if none is given
 */
public record PrintfConversion(String flags, int width, int precision, char letter) {
  public String text(String text) {
    return pad("", text, false);
  }

  public String string(String text) {
    return text(precision >= 0 && precision < text.length() ? text.substring(0, precision) : text);
  }

  public String pointer(long address) {
    return address == 0
        ? text("(nil)")
        : new PrintfConversion(flags + "#", width, precision, 'x').integer(address, Long.SIZE);
  }

  public String integer(long word, int bits) {
    boolean signed = letter == 'd' || letter == 'i';
    int unused = Long.SIZE - bits;
    long value = signed ? word << unused >> unused : word << unused >>> unused;
    int radix =
        switch (letter) {
          case 'o' -> 8;
          case 'x', 'X' -> 16;
          default -> 10;
        };
    String digits =
        value == 0 && precision == 0
            ? ""
            : Long.toUnsignedString(signed ? Math.abs(value) : value, radix);
    digits = "0".repeat(Math.max(0, precision - digits.length())) + digits;
    if (has('#') && radix == 8 && !digits.startsWith("0")) {
      digits = "0" + digits;
    }
    String hexPrefix = has('#') && radix == 16 && value != 0 ? "0x" : "";
    return inCase(pad(signed ? sign(value < 0) : hexPrefix, digits, precision < 0));
  }

  public String real(double value) {
    String sign = sign(Double.doubleToRawLongBits(value) < 0);
    if (!Double.isFinite(value)) {
      return inCase(pad(sign, Double.isNaN(value) ? "nan" : "inf", false));
    }
    RealDigits digits = new RealDigits(Math.abs(value), has('#'));
    int decimals = precision < 0 ? 6 : precision;
    return inCase(
        switch (Character.toLowerCase(letter)) {
          case 'f' -> pad(sign, digits.fixed(decimals), true);
          case 'e' -> pad(sign, digits.scientific(decimals), true);
          case 'g' -> pad(sign, digits.general(Math.max(1, decimals)), true);
          default -> pad(sign + "0x", digits.hexadecimal(precision), true);
        });
  }

  private boolean has(char flag) {
    return flags.indexOf(flag) >= 0;
  }

  private String sign(boolean negative) {
    if (negative) {
      return "-";
    }
    if (has('+')) {
      return "+";
    }
    return has(' ') ? " " : "";
  }

  private String inCase(String text) {
    return Character.isUpperCase(letter) ? text.toUpperCase(Locale.ROOT) : text;
  }

  private String pad(String prefix, String body, boolean zerosAllowed) {
    int missing = Math.max(0, width - prefix.length() - body.length());
    if (has('-')) {
      return prefix + body + " ".repeat(missing);
    }
    return zerosAllowed && has('0')
        ? prefix + "0".repeat(missing) + body
        : " ".repeat(missing) + prefix + body;
  }
}
