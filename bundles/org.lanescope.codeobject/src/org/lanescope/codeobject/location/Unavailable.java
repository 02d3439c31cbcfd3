package org.lanescope.codeobject.location;

/** Ends an evaluation, with the reason that the user will be shown. */
final class Unavailable extends RuntimeException {
  private static final long serialVersionUID = 1L;

  Unavailable(String reason) {
    super(reason, null, false, false);
  }

  static Unavailable damaged(String clause) {
    return new Unavailable("its location is damaged: " + clause);
  }

  Location location() {
    return new Location.Undefined(String.valueOf(getMessage()));
  }
}
