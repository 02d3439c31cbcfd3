package org.lanescope.ui.presentation;

import org.jspecify.annotations.Nullable;
import org.lanescope.core.Focus;

/** What there is to look at. A presenter fetches again whenever this changes. */
public sealed interface Situation {
  default boolean allowsEdits() {
    return this instanceof Held held && !held.session().isReadOnly();
  }

  /** There is no session, or it has ended. */
  record Absent(Notice notice) implements Situation {}

  /** A session whose program is alive. */
  sealed interface Live extends Situation {
    Session session();
  }

  /** The program runs, or one wave is being stepped. */
  record Running(Session session) implements Live {}

  /**
   * Everything is held.
   *
   * @param edits changes whenever registers or memory are written
   * @param focus null if no wave is resident
   */
  record Held(Session session, long stop, long edits, @Nullable Focus focus) implements Live {}
}
