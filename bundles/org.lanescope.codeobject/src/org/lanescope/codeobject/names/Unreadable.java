package org.lanescope.codeobject.names;

/** The symbol is not a mangled name, or is past a limit. */
final class Unreadable extends RuntimeException {
  private static final long serialVersionUID = 1L;

  Unreadable() {
    super(null, null, false, false);
  }
}
