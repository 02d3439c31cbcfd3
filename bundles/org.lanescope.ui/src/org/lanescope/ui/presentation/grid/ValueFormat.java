package org.lanescope.ui.presentation.grid;

import java.math.BigInteger;
import java.util.HexFormat;
import java.util.Locale;
import java.util.regex.Pattern;
import org.lanescope.core.LanescopeException;

/** A way to read some bytes as a number, and to turn what a user types back into them. */
public enum ValueFormat {
  HEX8(Family.HEX, 1),
  HEX16(Family.HEX, 2),
  HEX32(Family.HEX, 4),
  HEX64(Family.HEX, 8),
  I8(Family.SIGNED, 1),
  I16(Family.SIGNED, 2),
  I32(Family.SIGNED, 4),
  I64(Family.SIGNED, 8),
  U8(Family.UNSIGNED, 1),
  U16(Family.UNSIGNED, 2),
  U32(Family.UNSIGNED, 4),
  U64(Family.UNSIGNED, 8),
  F16(Family.FLOAT, 2),
  BF16(Family.FLOAT, 2),
  F32(Family.FLOAT, 4),
  F64(Family.FLOAT, 8);

  private static final int MAX_TYPED_CHARACTERS = 100;
  private static final Pattern HEX_DIGITS = Pattern.compile("[0-9a-f]+");
  private static final Pattern INTEGER = Pattern.compile("[+-]?[0-9]+");
  private static final Pattern DECIMAL =
      Pattern.compile("[+-]?([0-9]+\\.?[0-9]*|\\.[0-9]+)(e[+-]?[0-9]+)?");

  private final Family family;
  private final int bytes;

  /** The formats that differ only in width. */
  public enum Family {
    HEX,
    SIGNED,
    UNSIGNED,
    FLOAT
  }

  ValueFormat(Family family, int bytes) {
    this.family = family;
    this.bytes = bytes;
  }

  public Family family() {
    return family;
  }

  public int bytes() {
    return bytes;
  }

  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** The value as a cell shows it. Bits past the format's width are ignored. */
  public String text(long bits) {
    return switch (family) {
      case HEX -> HexFormat.of().toHexDigits(bits, 2 * bytes);
      case SIGNED -> Long.toString(signed(bits));
      case UNSIGNED -> Long.toUnsignedString(truncated(bits));
      case FLOAT -> Floats.text(this, truncated(bits));
    };
  }

  /** The value as it reads away from its column, where hexadecimal needs its prefix. */
  public String literal(long bits) {
    return family == Family.HEX ? "0x" + text(bits) : text(bits);
  }

  /** The nearest double. */
  public double number(long bits) {
    long value = truncated(bits);
    return switch (family) {
      case HEX, UNSIGNED -> value >= 0 ? value : value + 0x1p64;
      case SIGNED -> signed(bits);
      case FLOAT -> Floats.decode(this, value);
    };
  }

  public boolean isNaN(long bits) {
    return Double.isNaN(number(bits));
  }

  /**
   * The bits of a typed value. In every format, {@code 0x} introduces the bits themselves.
   *
   * @throws LanescopeException if it is no such value, or does not fit
   */
  public long parse(String typed) {
    String text = typed.strip().toLowerCase(Locale.ROOT);
    if (text.length() > MAX_TYPED_CHARACTERS) {
      throw new LanescopeException("A value has at most " + MAX_TYPED_CHARACTERS + " characters.");
    }
    if (text.startsWith("0x") || family == Family.HEX) {
      String digits = text.startsWith("0x") ? text.substring(2) : text;
      require(HEX_DIGITS, digits, typed, "hexadecimal digits, such as 0x1f");
      return fitted(new BigInteger(digits, 16), false, typed);
    }
    if (family == Family.FLOAT) {
      return parseFloat(text, typed);
    }
    require(INTEGER, text, typed, "a whole number, such as 42 or 0x2a");
    return fitted(new BigInteger(text), family == Family.SIGNED, typed);
  }

  private long parseFloat(String text, String typed) {
    return switch (text) {
      case "nan" -> Floats.encode(this, "NaN");
      case "inf", "+inf" -> Floats.encode(this, "Infinity");
      case "-inf" -> Floats.encode(this, "-Infinity");
      default -> {
        require(DECIMAL, text, typed, "a number, such as 1.5, -2e3, inf or nan");
        long bits = Floats.encode(this, text);
        if (Double.isInfinite(number(bits))) {
          throw new LanescopeException(typed.strip() + " is too large for " + label() + ".");
        }
        yield bits;
      }
    };
  }

  private void require(Pattern pattern, String text, String typed, String expected) {
    if (!pattern.matcher(text).matches()) {
      throw new LanescopeException(
          "\"" + typed.strip() + "\" is no " + label() + " value. Type " + expected + ".");
    }
  }

  private long fitted(BigInteger value, boolean signed, String typed) {
    int width = bytes * Byte.SIZE;
    BigInteger limit = BigInteger.ONE.shiftLeft(signed ? width - 1 : width);
    BigInteger least = signed ? limit.negate() : BigInteger.ZERO;
    if (value.compareTo(least) < 0 || value.compareTo(limit) >= 0) {
      throw new LanescopeException(
          "%s does not fit %s, which holds %s to %s."
              .formatted(typed.strip(), label(), least, limit.subtract(BigInteger.ONE)));
    }
    return truncated(value.longValue());
  }

  private long truncated(long bits) {
    return bits << spareBits() >>> spareBits();
  }

  private long signed(long bits) {
    return bits << spareBits() >> spareBits();
  }

  private int spareBits() {
    return Long.SIZE - bytes * Byte.SIZE;
  }
}
