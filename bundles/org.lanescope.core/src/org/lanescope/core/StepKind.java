package org.lanescope.core;

/** The ways to step one wave while the others are held. */
public enum StepKind {
  /** To the next line, entering calls. By instruction where there are no lines. */
  INTO,
  /** To the next line of this frame. */
  OVER,
  /** Until the focused frame returns. */
  RETURN,
  INSTRUCTION,
  /** One instruction, or the whole of a call. */
  INSTRUCTION_OVER
}
