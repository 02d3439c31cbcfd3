package org.lanescope.core;

import java.util.Optional;
import java.util.function.Function;

/** A value read from a target, or the reason why it could not be read. */
public sealed interface Reading<T> {
  /** A value that was read. */
  record Known<T>(T value) implements Reading<T> {}

  /** No value, for a reason that the user will be shown. */
  record Unavailable<T>(String reason) implements Reading<T> {}

  static <T> Reading<T> of(T value) {
    return new Known<>(value);
  }

  static <T> Reading<T> unavailable(String reason) {
    return new Unavailable<>(reason);
  }

  default Optional<T> known() {
    return this instanceof Known<T>(T value) ? Optional.of(value) : Optional.empty();
  }

  default <R> Reading<R> map(Function<? super T, ? extends R> mapper) {
    return switch (this) {
      case Known<T>(T value) -> of(mapper.apply(value));
      case Unavailable<T>(String reason) -> unavailable(reason);
    };
  }

  default <R> Reading<R> flatMap(Function<? super T, Reading<R>> mapper) {
    return switch (this) {
      case Known<T>(T value) -> mapper.apply(value);
      case Unavailable<T>(String reason) -> unavailable(reason);
    };
  }

  /** The formatted value, or "unavailable" and the reason. */
  default String describe(Function<? super T, String> format) {
    return switch (this) {
      case Known<T>(T value) -> format.apply(value);
      case Unavailable<T>(String reason) -> "unavailable (" + reason + ")";
    };
  }

  /** The value, for an action that cannot go on without it; {@code what} names it in the error. */
  default T require(String what) {
    return switch (this) {
      case Known<T>(T value) -> value;
      case Unavailable<T>(String reason) ->
          throw new LanescopeException(what + " is unavailable: " + reason + ".");
    };
  }
}
