package org.lanescope.debugger.expression;

import org.lanescope.codeobject.types.Type;
import org.lanescope.core.NameFolding;

/** What is wrong with one operation. The {@link Binder} knows where that is in the text. */
final class Mistake extends RuntimeException {
  private static final long serialVersionUID = 1L;

  /** The complaint is a sentence without its full stop. */
  Mistake(String complaint) {
    super(complaint);
  }

  static String quoted(Type type) {
    return "\"" + NameFolding.fold(type.name()) + "\"";
  }

  String complaint() {
    return String.valueOf(getMessage());
  }
}
