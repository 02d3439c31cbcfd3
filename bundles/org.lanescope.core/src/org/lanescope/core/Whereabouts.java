package org.lanescope.core;

import org.jspecify.annotations.Nullable;

/**
 * Where a work-item is.
 *
 * @param focus its lane, if it is resident
 * @param explanation whole sentences
 */
public record Whereabouts(Status status, @Nullable Focus focus, String explanation) {
  /** How far a work-item has come. */
  public enum Status {
    RESIDENT,
    NOT_STARTED,
    FINISHED,
    /** Not resident, on a target that does not tell whether it has been. */
    NOT_RESIDENT,
    /** No dispatch that is under way has it. */
    OUTSIDE;

    /** What a run to the work-item would wait for, as a clause. */
    public String prospect() {
      return this == FINISHED || this == OUTSIDE ? "a later dispatch starts it" : "it starts";
    }
  }
}
