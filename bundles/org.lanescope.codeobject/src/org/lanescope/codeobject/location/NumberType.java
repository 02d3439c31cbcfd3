package org.lanescope.codeobject.location;

/** The type of a number on an expression's stack, of at most 64 bits. */
public record NumberType(int bits, Kind kind) {
  /** That of every number that an expression has not given a type. */
  static final NumberType GENERIC = new NumberType(Long.SIZE, Kind.GENERIC);

  /** How the bits are read. */
  public enum Kind {
    GENERIC,
    SIGNED,
    UNSIGNED,
    FLOAT
  }

  int bytes() {
    return Math.ceilDiv(bits, Byte.SIZE);
  }

  /** Cuts a value to this type, and extends it to 64 bits again. */
  long normalize(long value) {
    int spare = Long.SIZE - bits;
    return kind == Kind.SIGNED ? value << spare >> spare : value << spare >>> spare;
  }
}
