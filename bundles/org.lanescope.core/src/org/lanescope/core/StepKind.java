package org.lanescope.core;

/** The ways to step one wave. Steps by line follow the focused lane. */
public enum StepKind {
  /** To the next line, entering calls. By instruction where there are no lines. */
  INTO,
  /** To the next line of this frame. */
  OVER,
  /** As {@link #OVER}, but to a later line only, and so out of a loop. */
  FORWARD,
  /** Until the focused frame returns. */
  RETURN,
  INSTRUCTION,
  /** One instruction, or the whole of a call. */
  INSTRUCTION_OVER
}
