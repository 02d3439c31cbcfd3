package org.lanescope.fuzz;

import java.nio.charset.StandardCharsets;
import java.util.Optional;
import org.lanescope.core.LanescopeException;
import org.lanescope.debugger.Debugger;
import org.lanescope.debugger.expression.Condition;
import org.lanescope.debugger.expression.Evaluator;
import org.lanescope.debugger.expression.Format;
import org.lanescope.debugger.expression.Variables;

/** Parses, evaluates and completes an expression. Each may fail, but only with a message. */
public final class ExpressionFuzzer {
  private ExpressionFuzzer() {}

  public static void fuzzerTestOneInput(byte[] input) {
    Debugger idle = new Debugger((_, _) -> Optional.empty(), _ -> {});
    exercise(new Evaluator(idle, null), new String(input, StandardCharsets.UTF_8));
  }

  /** Returns whether the text had a value. */
  public static boolean exercise(Evaluator evaluator, String text) {
    evaluator.complete(text);
    succeeds(() -> Condition.parse(text));
    succeeds(() -> evaluator.typeDefinition(text));
    succeeds(() -> Variables.brief(evaluator, Format.HEX).children(text, 0, 4));
    return succeeds(() -> evaluator.show(text, Format.NATURAL));
  }

  private static boolean succeeds(Runnable action) {
    try {
      action.run();
      return true;
    } catch (LanescopeException _) {
      return false;
    }
  }
}
