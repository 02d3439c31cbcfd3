package org.lanescope.debugger.expression;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.lanescope.codeobject.types.Type;
import org.lanescope.core.Focus;
import org.lanescope.core.LaneTable;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.NameFolding;
import org.lanescope.core.Reading;
import org.lanescope.core.Wave;
import org.lanescope.core.WaveLane;
import org.lanescope.debugger.Inspector;

/** Evaluates expressions in all lanes of a wave, or of its workgroup. */
public final class LaneTables {
  public static final int MAX_EXPRESSIONS = 100;

  private final Lane focused;
  private final Format format;
  private final List<Site> sites = new ArrayList<>();
  private final List<LaneTable.Row> rows = new ArrayList<>();

  /** The other waves of a workgroup use their innermost frame of the focused function. */
  public LaneTables(Inspector inspector, Focus focus, boolean workgroup, Format format) {
    Wave own = inspector.wave(focus.waveLane());
    this.focused = Site.at(inspector, own, focus.frame()).lane(focus.lane());
    this.format = format;
    for (Wave wave : workgroup ? inspector.workgroupOf(own) : List.of(own)) {
      sites.add(
          wave.id().equals(own.id())
              ? focused.site()
              : sameFunction(inspector, wave, own, focus.frame()));
      for (int lane = 0; lane < wave.size(); lane++) {
        rows.add(
            new LaneTable.Row(
                new WaveLane(wave.id(), lane),
                wave.workItem(lane).orElse(null),
                isActive(wave, lane)));
      }
    }
  }

  /** If the mask is unknown, any lane may be. */
  private static boolean isActive(Wave wave, int lane) {
    return wave.exec().known().map(exec -> exec.has(lane)).orElse(true);
  }

  private static Site sameFunction(Inspector inspector, Wave wave, Wave focused, int level) {
    List<String> ours = functions(inspector, focused);
    List<String> theirs = functions(inspector, wave);
    String function = level < ours.size() ? ours.get(level) : "";
    int found = ours.equals(theirs) ? level : theirs.indexOf(function);
    return found < 0
        ? Site.outside(
            inspector, wave, "wave " + wave.id() + " is not in " + NameFolding.fold(function))
        : Site.at(inspector, wave, found);
  }

  private static List<String> functions(Inspector inspector, Wave wave) {
    return inspector.stacks().of(wave).frames().stream()
        .map(frame -> String.valueOf(frame.location().function()))
        .toList();
  }

  public LaneTable of(List<String> expressions) {
    if (expressions.size() > MAX_EXPRESSIONS) {
      throw new LanescopeException(
          "At most " + MAX_EXPRESSIONS + " expressions can be evaluated across lanes at once.");
    }
    return new LaneTable(rows, expressions.stream().map(this::column).toList());
  }

  private LaneTable.Column column(String expression) {
    Term term;
    try {
      term = new Binder(expression, focused).bind();
    } catch (LanescopeException e) {
      return new LaneTable.Column(
          expression, null, e.getMessage(), List.of(), new Statistics().summary());
    }
    List<Reading<String>> cells = new ArrayList<>();
    Statistics statistics = new Statistics();
    for (Site site : sites) {
      Function<Lane, Statistics.Sample> sampler =
          site == focused.site() ? sampler(term) : samplerFor(expression, site);
      for (int index = 0; index < site.wave().size(); index++) {
        cells.add(cell(sampler, site.lane(index), cells.size(), statistics));
      }
    }
    return new LaneTable.Column(expression, term.type().name(), null, cells, statistics.summary());
  }

  /** What fails in one lane, such as a division by zero, costs only that lane. */
  private Reading<String> cell(
      Function<Lane, Statistics.Sample> sampler, Lane lane, int index, Statistics statistics) {
    LaneTable.Row row = rows.get(index);
    if (!row.active() && row.workItem() == null && lane.site().wave().workItem(0).isPresent()) {
      return Reading.unavailable("the lane has no work-item");
    }
    try {
      Statistics.Sample sample = sampler.apply(lane);
      if (row.active()) {
        statistics.add(index, sample);
      }
      return Reading.of(sample.text());
    } catch (LanescopeException e) {
      if (row.active()) {
        statistics.addUnavailable();
      }
      return Reading.unavailable(reasonOf(e));
    }
  }

  private Function<Lane, Statistics.Sample> samplerFor(String expression, Site site) {
    try {
      return sampler(new Binder(expression, site.lane(0)).bind());
    } catch (LanescopeException e) {
      return _ -> {
        throw e;
      };
    }
  }

  /** Decides once for a wave all that depends only on the type. */
  private Function<Lane, Statistics.Sample> sampler(Term term) {
    Printer printer = new Printer(format, Printer.Limits.VIEW);
    if (Types.scalar(term.type()).isEmpty()) {
      return lane -> new Statistics.Sample(printer.show(term.datum(lane)), null);
    }
    Term.Computed number = Conversions.load(term);
    boolean hex = Types.readsBestInHex(term.type());
    boolean pointer = term.type().underlying() instanceof Type.Pointer;
    Function<Value, String> shown = Printer.numbers(term.type(), format);
    return lane -> {
      Value value = new Value(number.scalar(), number.bits().applyAsLong(lane), hex);
      return new Statistics.Sample(
          pointer ? printer.show(term.datum(lane)) : shown.apply(value),
          format.reinterpreted(value));
    };
  }

  private static String reasonOf(LanescopeException failure) {
    if (failure instanceof Unavailable unknown) {
      return unknown.reason();
    }
    String sentence = failure.getMessage().lines().findFirst().orElse("");
    return sentence.replaceFirst("( \\(column \\d+\\))?\\.$", "");
  }
}
