package org.lanescope.simulator.vector;

/**
 * Truths about dwords, each given in the sign bit of the result. They need no branch, so that the
 * JIT can vectorise a loop over them.
 */
final class SignBits {
  private SignBits() {}

  /** Whether a + b + c leaves 32 bits, where c is 0 or 1. */
  static int carry(int a, int b, int c) {
    return a & b | (a | b) & ~(a + b + c);
  }

  /** Whether a - b - c is below zero, without signs, where c is 0 or 1. */
  static int borrow(int a, int b, int c) {
    return ~a & b | (~a | b) & a - b - c;
  }

  /** Whether a is less than b, with signs. */
  static int less(int a, int b) {
    return a & ~b | (a | ~b) & a - b;
  }

  static int equal(int a, int b) {
    return ~(a - b | b - a);
  }
}
