package org.lanescope.codeobject.dwarf;

import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.Optional;
import java.util.OptionalLong;
import org.lanescope.core.Bytes;

/** Reads {@code DW_AT_const_value}. LLVM writes a negative number in the signed form. */
final class Constants {
  private Constants() {}

  static OptionalLong number(Die entry) {
    return entry.value(Attribute.CONST_VALUE).orElse(null) instanceof FormValue.Constant(long value)
        ? OptionalLong.of(value)
        : OptionalLong.empty();
  }

  static Optional<Bytes> bytes(Die entry) {
    return switch (entry.value(Attribute.CONST_VALUE).orElse(null)) {
      case FormValue.Constant(long value) -> Optional.of(Bytes.of(value, Long.BYTES));
      case FormValue.Block(MemorySegment bytes) ->
          Optional.of(Bytes.of(bytes.toArray(ValueLayout.JAVA_BYTE)));
      case null, default -> Optional.empty();
    };
  }
}
