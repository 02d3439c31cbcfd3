package org.lanescope.debugger.expression;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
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
          expression, null, e.getMessage(), List.of(), Statistics.of(List.of(), List.of()));
    }
    List<Reading<Statistics.Sample>> samples = new ArrayList<>();
    for (Site site : sites) {
      Reading<Term> bound =
          site == focused.site()
              ? Reading.of(term)
              : attempt(() -> new Binder(expression, site.lane(0)).bind());
      for (int index = 0; index < site.wave().size(); index++) {
        Lane lane = site.lane(index);
        samples.add(
            isLaunched(lane)
                ? bound.flatMap(known -> attempt(() -> sample(known.datum(lane))))
                : Reading.unavailable("the lane has no work-item"));
      }
    }
    return new LaneTable.Column(
        expression,
        term.type().name(),
        null,
        samples.stream().map(sample -> sample.map(Statistics.Sample::text)).toList(),
        Statistics.of(rows, samples));
  }

  private static boolean isLaunched(Lane lane) {
    Wave wave = lane.site().wave();
    return isActive(wave, lane.index())
        || wave.position()
            .known()
            .map(position -> position.launchedLanes(wave.size()).has(lane.index()))
            .orElse(true);
  }

  private Statistics.Sample sample(Datum datum) {
    if (Types.scalar(datum.type()).isEmpty()) {
      return new Statistics.Sample(Printer.show(datum, format, Printer.Limits.VIEW), null);
    }
    Value number = datum.number();
    Place copy = new Place.Temporary(Value.littleEndian(number.bits(), number.type().bytes()));
    String text =
        Printer.show(new Datum(datum.lane(), datum.type(), copy), format, Printer.Limits.VIEW);
    return new Statistics.Sample(text, format.reinterpreted(number));
  }

  /** What fails in one lane, such as a division by zero, costs only that lane. */
  private static <T> Reading<T> attempt(Supplier<T> reader) {
    try {
      return Unavailable.catching(reader);
    } catch (LanescopeException e) {
      String sentence = e.getMessage().lines().findFirst().orElse("");
      return Reading.unavailable(sentence.replaceFirst("( \\(column \\d+\\))?\\.$", ""));
    }
  }
}
