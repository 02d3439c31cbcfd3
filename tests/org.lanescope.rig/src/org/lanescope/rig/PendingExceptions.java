package org.lanescope.rig;

/** What a queue, a GPU or a process has raised, and the debugger has not cleared. */
final class PendingExceptions {
  private long mask;

  /** Returns whether it was not pending already. */
  boolean add(ExceptionCode code) {
    boolean fresh = !code.isIn(mask);
    mask |= code.mask();
    return fresh;
  }

  boolean hasAny(long wanted) {
    return (mask & wanted) != 0;
  }

  /** Gives all that are pending, and then clears some. */
  long take(long cleared) {
    long before = mask;
    mask &= ~cleared;
    return before;
  }
}
