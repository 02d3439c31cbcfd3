package org.lanescope.debugger.expression;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.LaneMask;
import org.lanescope.core.Wave;
import org.lanescope.debugger.Inspector;
import org.lanescope.debugger.data.Scope;

/** A breakpoint's condition: bound once for each place, and then asked about many waves. */
public final class Condition {
  private final String text;
  private final Map<Key, Predicate<Lane>> bound = new HashMap<>();
  private @Nullable Inspector inspector;

  /** What decides the meaning of the text. Scopes are compared by identity. */
  private record Key(@Nullable Scope scope, int waveSize) {}

  private Condition(String text) {
    this.text = text;
  }

  /** Checks the syntax, which needs no program. Names are looked up where a wave meets it. */
  public static Condition parse(String text) {
    Source source = new Source(text);
    if (Parser.parse(source) instanceof Expression.Assignment assignment) {
      throw source.error(assignment.at(), "A condition cannot assign. To compare, write \"==\"");
    }
    return new Condition(text);
  }

  /**
   * Those of the lanes in which the condition holds.
   *
   * @param frame the level of the frame whose variables it names
   * @throws LanescopeException if it names what the frame lacks, or needs an unavailable value
   */
  public LaneMask matching(Inspector process, Wave wave, int frame, LaneMask lanes) {
    if (inspector != process) {
      inspector = process;
      bound.clear();
    }
    Site site = Site.at(process, wave, frame);
    long matches = 0;
    if (!lanes.isEmpty()) {
      Predicate<Lane> holds =
          bound.computeIfAbsent(
              new Key(site.scope().orElse(null), wave.size()),
              _ -> bind(site.lane(Long.numberOfTrailingZeros(lanes.bits()))));
      for (long rest = lanes.bits(); rest != 0; rest &= rest - 1) {
        matches |= holds.test(site.lane(Long.numberOfTrailingZeros(rest))) ? rest & -rest : 0;
      }
    }
    return new LaneMask(matches, lanes.size());
  }

  private Predicate<Lane> bind(Lane lane) {
    Binder binder = new Binder(text, lane);
    return binder.with(binder.parse(), Conversions::truth);
  }
}
