package org.lanescope.simulator.alone;

import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.LanescopeException;

/** The type of a number in an argument or a buffer. */
enum ElementType {
  I8(1, "|i1", "char", "signed char"),
  U8(1, "|u1", "uchar", "unsigned char", "bool"),
  I16(2, "<i2", "short"),
  U16(2, "<u2", "ushort", "unsigned short"),
  I32(4, "<i4", "int"),
  U32(4, "<u4", "uint", "unsigned int"),
  I64(8, "<i8", "long", "long long"),
  U64(8, "<u8", "ulong", "unsigned long", "unsigned long long"),
  F16(2, "<f2", "half", "_Float16", "__half"),
  /** NumPy lacks it, so its files hold the bits. */
  BF16(2, "<u2", "std::bfloat16_t", "__bf16", "hip_bfloat16", "__hip_bfloat16"),
  F32(4, "<f4", "float"),
  F64(8, "<f8", "double");

  static final String NAMES = "i8, u8, i16, u16, i32, u32, i64, u64, f16, bf16, f32 or f64";

  private static final Pattern INTEGER =
      Pattern.compile("([-+]?)(?:0[xX](\\p{XDigit}{1,32})|(\\d{1,40}))");
  private static final Pattern REAL =
      Pattern.compile("[-+]?(?:\\d+\\.?\\d*|\\.\\d+)(?:[eE][-+]?\\d+)?");

  private final int bytes;
  private final String numpy;
  private final String spellings;

  ElementType(int bytes, String numpy, String... spellings) {
    this.bytes = bytes;
    this.numpy = numpy;
    this.spellings = "," + String.join(",", spellings) + ",";
  }

  static ElementType named(String name) {
    return find(type -> type.toString().equals(name))
        .orElseThrow(
            () -> new LanescopeException("%s is not a type. Use %s.".formatted(name, NAMES)));
  }

  /** The type that a parameter has or points to, such as f32 for {@code float const*}. */
  static Optional<ElementType> ofSourceType(@Nullable String type) {
    String bare =
        String.valueOf(type)
            .replaceAll(" (const|volatile|restrict|AS\\d)\\b", "")
            .replaceFirst("\\*$", "");
    return find(each -> each.spellings.contains("," + bare + ","));
  }

  static Optional<ElementType> ofNumpy(String description) {
    return description.equals("|b1")
        ? Optional.of(U8)
        : find(type -> type.numpy.equals(description));
  }

  /** The type of a size that is usual for a number written like this one. */
  static Optional<ElementType> usualFor(String number, int bytes) {
    String family = !INTEGER.matcher(number).matches() ? "f" : number.startsWith("-") ? "i" : "u";
    return find(type -> type.bytes == bytes && type.toString().startsWith(family));
  }

  int bytes() {
    return bytes;
  }

  String numpy() {
    return numpy;
  }

  boolean isReal() {
    return compareTo(F16) >= 0;
  }

  /** The bits of a number as the user wrote it. */
  long parse(String number) {
    return isReal() ? ofReal(parseReal(number)) : parseInteger(number);
  }

  /** The bits of the nearest value; an integer type wraps. */
  long ofReal(double value) {
    int single = Float.floatToRawIntBits((float) value);
    return switch (this) {
      case F16 -> Float.floatToFloat16((float) value);
      case BF16 -> Double.isNaN(value) ? 0x7fc0 : single + 0x7fff + (single >> 16 & 1) >>> 16;
      case F32 -> single;
      case F64 -> Double.doubleToRawLongBits(value);
      default -> (long) value;
    };
  }

  String show(long bits) {
    int unused = Long.SIZE - bytes * Byte.SIZE;
    return switch (this) {
      case F16 -> Float.toString(Float.float16ToFloat((short) bits));
      case BF16 -> Float.toString(Float.intBitsToFloat((int) bits << 16));
      case F32 -> Float.toString(Float.intBitsToFloat((int) bits));
      case F64 -> Double.toString(Double.longBitsToDouble(bits));
      case I8, I16, I32, I64 -> Long.toString(bits << unused >> unused);
      default -> Long.toUnsignedString(bits << unused >>> unused);
    };
  }

  void put(ByteBuffer into, long bits) {
    for (int i = 0; i < bytes; i++) {
      into.put((byte) (bits >>> i * Byte.SIZE));
    }
  }

  long get(ByteBuffer from) {
    long bits = 0;
    for (int i = 0; i < bytes; i++) {
      bits |= Byte.toUnsignedLong(from.get()) << i * Byte.SIZE;
    }
    return bits;
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }

  private static double parseReal(String number) {
    return switch (number.toLowerCase(Locale.ROOT)) {
      case "nan" -> Double.NaN;
      case "inf", "+inf" -> Double.POSITIVE_INFINITY;
      case "-inf" -> Double.NEGATIVE_INFINITY;
      default -> {
        if (!REAL.matcher(number).matches()) {
          throw new LanescopeException(
              "\"%s\" is not a number. Write one such as 2.5 or 1e-3.".formatted(number));
        }
        yield Double.parseDouble(number);
      }
    };
  }

  private long parseInteger(String number) {
    Matcher parts = INTEGER.matcher(number);
    if (!parts.matches()) {
      throw new LanescopeException(
          "\"%s\" is not a whole number, which %s needs.".formatted(number, this));
    }
    boolean hex = parts.group(2) != null;
    BigInteger value = new BigInteger(parts.group(1) + parts.group(hex ? 2 : 3), hex ? 16 : 10);
    // Hexadecimal gives bits, so it may fill the sign bit.
    boolean signed = toString().startsWith("i") && (!hex || value.signum() < 0);
    if (value.bitLength() > bytes * Byte.SIZE - (signed ? 1 : 0)
        || (value.signum() < 0 && !signed)) {
      throw new LanescopeException("%s does not fit in %s.".formatted(number, this));
    }
    return value.longValue();
  }

  private static Optional<ElementType> find(Predicate<ElementType> test) {
    return Arrays.stream(values()).filter(test).findFirst();
  }
}
