package org.lanescope.debugger.expression;

import org.lanescope.core.Focus;
import org.lanescope.core.LaneMask;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.Wave;
import org.lanescope.debugger.Inspector;

/** A breakpoint's condition: parsed once, and then asked about many waves. */
public final class Condition {
  private final Expression expression;

  private Condition(Expression expression) {
    this.expression = expression;
  }

  /** Checks the syntax, which needs no program. Names are looked up where a wave meets it. */
  public static Condition parse(String text) {
    if (Evaluator.assigns(text)) {
      throw new LanescopeException("A condition cannot assign. To compare, write \"==\".");
    }
    return new Condition(Parser.parse(text));
  }

  /**
   * Those of the lanes in which the condition holds.
   *
   * @param frame the level of the frame whose variables it names
   * @throws LanescopeException if it names what the frame lacks, or needs an unavailable value
   */
  public LaneMask matching(Inspector inspector, Wave wave, int frame, LaneMask lanes) {
    long matches = 0;
    for (int lane : lanes.lanes().toArray()) {
      Focus focus = new Focus(wave.id(), lane, frame);
      matches |= new Evaluator(inspector, focus).evaluate(expression).isTrue() ? 1L << lane : 0;
    }
    return new LaneMask(matches, lanes.size());
  }
}
