package org.lanescope.codeobject.dwarf;

import java.util.Optional;
import org.lanescope.codeobject.binary.FormatException;
import org.lanescope.codeobject.location.NumberType;
import org.lanescope.codeobject.types.Type;

/** Reads the entries of arithmetic types. */
final class BaseTypes {
  private static final int MAX_BYTES = 16;

  private BaseTypes() {}

  static Type type(Die entry) {
    String name = entry.name();
    long size = entry.number(Attribute.BYTE_SIZE).orElse(0L);
    if (size < 1 || size > MAX_BYTES) {
      throw new FormatException("an arithmetic type has an impossible size");
    }
    return encoding(entry)
        // DWARF has no encoding for it, so only its name tells it from a half.
        .map(encoding -> name.equals("__bf16") ? Type.Encoding.BRAIN_FLOAT : encoding)
        .<Type>map(encoding -> new Type.Base(name, encoding, size))
        .orElseGet(() -> new Type.Opaque(name, size));
  }

  /** The type as an expression computes with it. */
  static NumberType numberType(Die entry) {
    long bytes = entry.number(Attribute.BYTE_SIZE).orElse(0L);
    // For a conversion from one bit, LLVM gives a size of 0 or 1 and the true one only in the name.
    long bits = entry.name().matches("DW_ATE_\\w+_1") ? 1 : bytes * Byte.SIZE;
    if (bits < 1 || bits > Long.SIZE) {
      throw new FormatException("it computes with a type that is not of 1 to 64 bits");
    }
    return new NumberType(
        (int) bits,
        switch (encoding(entry).orElse(Type.Encoding.UNSIGNED)) {
          case SIGNED, SIGNED_CHAR -> NumberType.Kind.SIGNED;
          case FLOAT, BRAIN_FLOAT -> NumberType.Kind.FLOAT;
          case BOOLEAN, UNSIGNED, UNSIGNED_CHAR -> NumberType.Kind.UNSIGNED;
        });
  }

  private static Optional<Type.Encoding> encoding(Die entry) {
    return Optional.ofNullable(
        switch (entry.number(Attribute.ENCODING).orElse(0L).intValue()) {
          case 0x02 -> Type.Encoding.BOOLEAN;
          case 0x04 -> Type.Encoding.FLOAT;
          case 0x05 -> Type.Encoding.SIGNED;
          case 0x06 -> Type.Encoding.SIGNED_CHAR;
          case 0x07, 0x10 -> Type.Encoding.UNSIGNED; // unsigned, UTF
          case 0x08 -> Type.Encoding.UNSIGNED_CHAR;
          default -> null;
        });
  }
}
