package org.lanescope.debugger.expression;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The types in which arithmetic is done, by rising rank, with the sizes that they have on the GPU.
 */
public enum ScalarType {
  BOOL(1, "bool"),
  CHAR(1, "char", "signed char", "int8_t"),
  UNSIGNED_CHAR(1, "unsigned char", "uint8_t"),
  SHORT(2, "short", "int16_t"),
  UNSIGNED_SHORT(2, "unsigned short", "uint16_t"),
  INT(4, "int", "int32_t"),
  UNSIGNED_INT(4, "unsigned int", "unsigned", "uint32_t"),
  LONG(8, "long", "long long", "int64_t", "ptrdiff_t", "intptr_t"),
  UNSIGNED_LONG(8, "unsigned long", "unsigned long long", "uint64_t", "size_t", "uintptr_t"),
  BFLOAT16(2, "__bf16", "bf16", "bfloat16", "__hip_bfloat16", "hip_bfloat16"),
  HALF(2, "half", "__half", "_Float16"),
  FLOAT(4, "float"),
  DOUBLE(8, "double");

  private static final List<ScalarType> SIGNED = List.of(CHAR, SHORT, INT, LONG);
  private static final List<ScalarType> UNSIGNED =
      List.of(UNSIGNED_CHAR, UNSIGNED_SHORT, UNSIGNED_INT, UNSIGNED_LONG);

  private final int bytes;
  private final String spellings;

  ScalarType(int bytes, String... spellings) {
    this.bytes = bytes;
    this.spellings = "," + String.join(",", spellings) + ",";
  }

  public static Optional<ScalarType> spelled(String name) {
    return Arrays.stream(values())
        .filter(type -> type.spellings.contains("," + name + ","))
        .findFirst();
  }

  /** The signed integer of 1, 2, 4 or 8 bytes. */
  public static ScalarType signed(int bytes) {
    return SIGNED.get(Integer.numberOfTrailingZeros(bytes));
  }

  /** The unsigned integer of 1, 2, 4 or 8 bytes. */
  static ScalarType unsigned(int bytes) {
    return UNSIGNED.get(Integer.numberOfTrailingZeros(bytes));
  }

  /** The IEEE 754 type of this size. */
  static Optional<ScalarType> floating(int bytes) {
    return Stream.of(HALF, FLOAT, DOUBLE).filter(type -> type.bytes == bytes).findFirst();
  }

  /** The type in which C does arithmetic on these two. */
  static ScalarType common(ScalarType left, ScalarType right) {
    boolean unordered =
        left != right && left.isFloating() && right.isFloating() && left.bytes == right.bytes;
    return unordered ? FLOAT : Collections.max(List.of(left, right, INT));
  }

  String spelling() {
    return spellings.substring(1, spellings.indexOf(',', 1));
  }

  public int bytes() {
    return bytes;
  }

  boolean isFloating() {
    return this == BFLOAT16 || this == HALF || this == FLOAT || this == DOUBLE;
  }

  boolean isSigned() {
    return this == CHAR || this == SHORT || this == INT || this == LONG;
  }
}
