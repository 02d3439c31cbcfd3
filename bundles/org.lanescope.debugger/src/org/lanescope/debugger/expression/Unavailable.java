package org.lanescope.debugger.expression;

import java.util.function.Supplier;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.Reading;

/** A value that cannot be known, as opposed to an expression that is wrong. */
final class Unavailable extends LanescopeException {
  private static final long serialVersionUID = 1L;

  private final String reason;
  private final boolean ofVariable;

  /** What an action reads, such as a register or the memory behind a pointer. */
  Unavailable(String what, String reason) {
    this(what, reason, false);
  }

  private Unavailable(String what, String reason, boolean ofVariable) {
    super(what + " is unavailable: " + reason + ".");
    this.reason = reason;
    this.ofVariable = ofVariable;
  }

  /** A variable of the program. That one is optimised out is an answer, and no failure. */
  static Unavailable variable(String name, String reason) {
    return new Unavailable("\"" + name + "\"", reason, true);
  }

  static <T> T require(Reading<T> reading, String what) {
    return switch (reading) {
      case Reading.Known<T>(T value) -> value;
      case Reading.Unavailable<T>(String reason) -> throw new Unavailable(what, reason);
    };
  }

  static <T> Reading<T> catching(Supplier<T> reader) {
    try {
      return Reading.of(reader.get());
    } catch (Unavailable e) {
      return Reading.unavailable(e.reason);
    }
  }

  String reason() {
    return reason;
  }

  boolean isOfVariable() {
    return ofVariable;
  }
}
