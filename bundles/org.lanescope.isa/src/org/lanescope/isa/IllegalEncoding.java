package org.lanescope.isa;

/** Ends the decoding of words that turn out to be no instruction. */
final class IllegalEncoding extends RuntimeException {
  private static final long serialVersionUID = 1L;

  IllegalEncoding() {
    super(null, null, false, false);
  }

  static void unless(boolean legal) {
    if (!legal) {
      throw new IllegalEncoding();
    }
  }
}
