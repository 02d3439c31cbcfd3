package org.lanescope.debugger.expression;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.LaneMask;
import org.lanescope.core.Wave;
import org.lanescope.debugger.Inspector;
import org.lanescope.debugger.data.Scope;

/** A breakpoint's condition: bound once for each place, and then asked about many waves. */
public final class Condition {
  private final String text;
  private final Map<Key, List<Term.Computed>> bound = new HashMap<>();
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
    long matches = lanes.bits();
    if (matches != 0) {
      Lane first = site.lane(Long.numberOfTrailingZeros(matches));
      Key key = new Key(site.scope().orElse(null), wave.size());
      for (Term.Computed clause : bound.computeIfAbsent(key, _ -> bind(first))) {
        matches = holding(clause, site, matches);
      }
    }
    return new LaneMask(matches, lanes.size());
  }

  private static long holding(Term.Computed clause, Site site, long lanes) {
    long matches = 0;
    for (long rest = lanes; rest != 0; rest &= rest - 1) {
      boolean holds = clause.value(site.lane(Long.numberOfTrailingZeros(rest))).isTrue();
      if (clause.uniform()) {
        return holds ? lanes : 0;
      }
      matches |= holds ? Long.lowestOneBit(rest) : 0;
    }
    return matches;
  }

  /** Each operand of the outermost {@code &&} is asked only about the lanes that are left. */
  private List<Term.Computed> bind(Lane lane) {
    Binder binder = new Binder(text, lane);
    return clauses(binder.parse()).map(clause -> binder.with(clause, Conversions::load)).toList();
  }

  private static Stream<Expression> clauses(Expression condition) {
    return condition instanceof Expression.Binary both && both.operator() == Operator.AND
        ? Stream.concat(clauses(both.left()), Stream.of(both.right()))
        : Stream.of(condition);
  }
}
