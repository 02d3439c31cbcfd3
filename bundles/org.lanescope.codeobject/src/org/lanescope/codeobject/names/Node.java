package org.lanescope.codeobject.names;

/**
 * A part of a name. C++ writes a type on both sides of what it declares, as in {@code int (*p)[4]},
 * so a node has a left and a right half.
 */
interface Node {
  void left(Spelling out);

  default void right(Spelling out) {}

  /** The node that this one stands for at this point of the output. */
  default Node meant(Spelling out) {
    return this;
  }

  /** Whether it is an array or a function, so that a pointer to it needs parentheses. */
  default Shape shape(Spelling out) {
    return Shape.PLAIN;
  }

  default Precedence precedence() {
    return Precedence.PRIMARY;
  }

  /** What a constructor of this class is called. */
  default String className() {
    return "";
  }

  /** What a type has on its right. */
  enum Shape {
    PLAIN,
    ARRAY,
    FUNCTION,
    /** A pointer or reference to an array or a function. */
    WRAPPED
  }
}
