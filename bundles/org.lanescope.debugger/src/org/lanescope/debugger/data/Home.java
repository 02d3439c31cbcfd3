package org.lanescope.debugger.data;

import org.lanescope.codeobject.location.Expression;

/** How a variable is found at one address, as far as that is the same for every wave. */
sealed interface Home {
  /**
   * By an expression.
   *
   * @param needsActiveLane whether it says nothing of a lane that is waiting elsewhere in the code
   */
  record Described(Expression expression, boolean needsActiveLane) implements Home {}

  /** By the layout of the kernel's LDS. */
  enum Lds implements Home {
    /** If it is there at all. */
    STATIC,
    DYNAMIC
  }
}
