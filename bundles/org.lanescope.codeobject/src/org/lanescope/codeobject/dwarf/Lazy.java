package org.lanescope.codeobject.dwarf;

import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.lanescope.codeobject.binary.FormatException;

/** Something that is read once, when it is first needed. Damage is remembered too. */
final class Lazy<T> {
  private final Supplier<T> reader;
  private volatile @Nullable T value;
  private @Nullable FormatException damage;

  Lazy(Supplier<T> reader) {
    this.reader = reader;
  }

  /** What the reader gives, or a substitute if it meets damage. */
  static <T> T orElse(Supplier<T> reader, T substitute) {
    try {
      return reader.get();
    } catch (FormatException _) {
      return substitute;
    }
  }

  T get() {
    T known = value;
    return known != null ? known : read();
  }

  private synchronized T read() {
    if (damage != null) {
      throw damage;
    }
    try {
      if (value == null) {
        value = reader.get();
      }
      return Objects.requireNonNull(value);
    } catch (FormatException e) {
      damage = e;
      throw e;
    }
  }
}
