package org.lanescope.codeobject.dwarf;

import java.util.Set;

/**
 * A static variable that is, or may be, in LDS. Clang 22 gives those no location, and so they look
 * like ones that were optimised out.
 *
 * @param symbol the name that the compiler knew it by
 * @param alignment the largest that the source asks for, or 1
 * @param users the real functions with code that can name it; none if all can
 */
public record SharedCandidate(
    Variable variable, Evidence evidence, String symbol, long alignment, Set<FunctionScope> users) {
  /** What its description says. */
  public enum Evidence {
    IN_LDS,
    NONE,
    /** Its compiler marks every variable that is left in LDS, so at most pieces of it are. */
    NOT_WHOLE
  }

  /**
   * Whether it belongs to a function that is not named. Clang 19 writes that for a function which
   * is always inlined. Such a variable has no known symbol, and counts as global.
   */
  public boolean isOrphan() {
    return symbol.isEmpty();
  }

  /** Whether any function may use it. */
  public boolean isGlobal() {
    return users.isEmpty();
  }
}
