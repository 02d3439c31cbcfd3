package org.lanescope.ui.presentation.mask;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.lanescope.core.MaskTimeline;
import org.lanescope.ui.presentation.Words;

/** A wave's lanes against time: a column for each stretch in which its mask stayed the same. */
public record Timeline(MaskTimeline masks, int focusedLane) {
  /**
   * Leaves out the stretches with no active lane, unless the wave is in one, and joins their equal
   * neighbours. Unoptimised code has one for every branch that no lane takes.
   */
  static MaskTimeline condensed(MaskTimeline all) {
    List<MaskTimeline.Span> kept = new ArrayList<>();
    int current = 0;
    long executed = 0;
    for (int index = 0; index < all.spans().size(); index++) {
      MaskTimeline.Span span = all.spans().get(index);
      if (index == all.current() || !span.mask().isEmpty()) {
        append(kept, span);
      }
      if (index == all.current()) {
        current = kept.size() - 1;
        executed = kept.getLast().instructions() - span.instructions() + all.executed();
      }
    }
    return new MaskTimeline(all.wave(), kept, current, executed, all.fromStart());
  }

  private static void append(List<MaskTimeline.Span> spans, MaskTimeline.Span next) {
    if (spans.isEmpty() || !spans.getLast().mask().equals(next.mask())) {
      spans.add(next);
      return;
    }
    MaskTimeline.Span last = spans.removeLast();
    spans.add(
        new MaskTimeline.Span(
            last.moment(),
            last.instructions() + next.instructions(),
            last.mask(),
            last.location()));
  }

  public int columns() {
    return masks.spans().size();
  }

  public int lanes() {
    return span(0).mask().size();
  }

  public MaskTimeline.Span span(int column) {
    return masks.spans().get(column);
  }

  /** How far the wave is through its present column, from 0 to 1. */
  public double progress() {
    return (double) masks.executed() / Math.max(1, span(masks.current()).instructions());
  }

  /** Such as "7 of 21 · reduce.hip:22 · 32 active". */
  public String caption(int column) {
    MaskTimeline.Span span = span(column);
    return Words.line(
        Words.number(column + 1) + " of " + Words.number(columns()),
        Objects.toString(span.location().line(), span.location().toString()),
        span.mask().count() + " active");
  }

  /** All that is known of one lane in one column, a phrase to a line. */
  public List<String> describe(int column, int lane) {
    MaskTimeline.Span span = span(column);
    List<String> lines = new ArrayList<>();
    lines.add("Lane " + lane + (span.mask().has(lane) ? ", active" : ", inactive"));
    lines.add(Words.count(span.instructions(), "instruction") + " from " + span.location());
    lines.add("exec = " + span.mask());
    if (column == 0 && !masks.fromStart()) {
      lines.add("What came before is not recorded.");
    }
    return lines;
  }
}
