package org.lanescope.codeobject.frames;

import org.lanescope.codeobject.location.Expression;
import org.lanescope.core.Register;

/** Where the value is that a register had when a function was entered. */
public sealed interface Rule {
  /** The function may have destroyed it. */
  record Lost() implements Rule {}

  /** It is still in the register. */
  record Unchanged() implements Rule {}

  /** It is in another register. */
  record Copied(Register holder) implements Rule {}

  /** It is at an offset from the frame's address. */
  record Saved(long offset) implements Rule {}

  /** It is at the result of an expression, which starts from the frame's address. */
  record Computed(Expression expression) implements Rule {}
}
