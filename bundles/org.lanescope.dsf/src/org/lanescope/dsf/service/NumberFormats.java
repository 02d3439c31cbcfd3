package org.lanescope.dsf.service;

import static org.eclipse.cdt.dsf.debug.service.IFormattedValues.BINARY_FORMAT;
import static org.eclipse.cdt.dsf.debug.service.IFormattedValues.DECIMAL_FORMAT;
import static org.eclipse.cdt.dsf.debug.service.IFormattedValues.HEX_FORMAT;
import static org.eclipse.cdt.dsf.debug.service.IFormattedValues.NATURAL_FORMAT;
import static org.eclipse.cdt.dsf.debug.service.IFormattedValues.OCTAL_FORMAT;

import java.math.BigInteger;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.LanescopeException;

/** Writes and reads values in the formats of DSF's Number Format menu. */
final class NumberFormats {
  /** DSF shows a format that it does not know under its id. */
  static final String FLOAT_FORMAT = "Float";

  static final List<String> INTEGERS =
      List.of(NATURAL_FORMAT, HEX_FORMAT, DECIMAL_FORMAT, OCTAL_FORMAT, BINARY_FORMAT);

  private static final int LONGEST_INPUT = 100;
  private static final Pattern FLOAT =
      Pattern.compile("[-+]?((\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d+)?|NaN|Infinity)");

  private NumberFormats() {}

  /** The bits of a value that is 32 or 64 wide. */
  static String format(long value, int width, String format) {
    long bits = width == Long.SIZE ? value : Integer.toUnsignedLong((int) value);
    return switch (format) {
      case HEX_FORMAT -> "0x" + Long.toHexString(bits);
      case OCTAL_FORMAT -> bits == 0 ? "0" : "0" + Long.toOctalString(bits);
      case BINARY_FORMAT -> Long.toBinaryString(bits);
      case FLOAT_FORMAT -> Float.toString(Float.intBitsToFloat((int) bits));
      default -> Long.toString(width == Long.SIZE ? bits : (int) bits);
    };
  }

  /** The letter by which the engine knows a format, or null for the natural one. */
  static @Nullable Character letterOf(String format) {
    return switch (format) {
      case HEX_FORMAT -> 'x';
      case DECIMAL_FORMAT -> 'd';
      case OCTAL_FORMAT -> 'o';
      case BINARY_FORMAT -> 't';
      default -> null;
    };
  }

  /** A leading 0x means hexadecimal in any format, and a decimal point a 32-bit float. */
  static long parse(String input, int width, String format) {
    String text = input.strip();
    if (text.length() > LONGEST_INPUT) {
      throw new LanescopeException("A number has at most " + LONGEST_INPUT + " characters.");
    }
    boolean meansFloat = format.equals(FLOAT_FORMAT) || text.contains(".");
    if (meansFloat && width == Integer.SIZE && FLOAT.matcher(text).matches()) {
      return Integer.toUnsignedLong(Float.floatToRawIntBits(Float.parseFloat(text)));
    }
    BigInteger value = parseInteger(text, format);
    if (value.bitLength() > (value.signum() < 0 ? width - 1 : width)) {
      throw new LanescopeException(text + " does not fit in " + width + " bits.");
    }
    return width == Long.SIZE ? value.longValue() : Integer.toUnsignedLong(value.intValue());
  }

  private static BigInteger parseInteger(String text, String format) {
    try {
      return text.regionMatches(true, 0, "0x", 0, 2)
          ? new BigInteger(text.substring(2), 16)
          : new BigInteger(text, radixOf(format));
    } catch (NumberFormatException e) {
      throw new LanescopeException(
          "\"" + text + "\" is not a number in base " + radixOf(format) + ".", e);
    }
  }

  private static int radixOf(String format) {
    return switch (format) {
      case HEX_FORMAT -> 16;
      case OCTAL_FORMAT -> 8;
      case BINARY_FORMAT -> 2;
      default -> 10;
    };
  }
}
