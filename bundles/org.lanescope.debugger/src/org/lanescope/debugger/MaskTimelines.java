package org.lanescope.debugger;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.History;
import org.lanescope.core.LaneMask;
import org.lanescope.core.MaskTimeline;
import org.lanescope.core.Register;
import org.lanescope.core.Reversible;
import org.lanescope.core.Wave;
import org.lanescope.core.WaveId;
import org.lanescope.debugger.code.Place;

/**
 * Makes the timeline of a wave's EXEC by replaying the history around the present moment. What has
 * been replayed for the last wave is kept, so that a step costs only its own instructions.
 */
final class MaskTimelines {
  /** How far a timeline reaches to each side, in instructions of the wave and of all waves. */
  private static final long OWN_REACH = 1 << 16;

  private static final long DEVICE_REACH = 1 << 23;
  private static final int SPANS_TO_EACH_SIDE = 1000;

  private final Reversible target;
  private final Inspector inspector;
  private @Nullable Track track;
  private @Nullable Sighting lastSeen;

  /** A stepped wave between two of its instructions. */
  private record Sighting(long moment, Wave wave) {}

  /** A stretch with one mask, which begins with the wave's instruction of this index. */
  private record Change(int index, long exec, long pc, boolean hasLine) {}

  /** The instructions of one wave between two moments. */
  private final class Track {
    final WaveId wave;
    final long from;
    final List<Long> moments = new ArrayList<>();
    final List<Change> changes = new ArrayList<>();
    long until;

    Track(WaveId wave, long from) {
      this.wave = wave;
      this.from = from;
      until = from;
    }

    void add(long moment, long pc, long exec) {
      Change last = changes.isEmpty() ? null : changes.getLast();
      if (last == null || last.exec() != exec) {
        if (inspector.code().savedExecAt(pc).isEmpty()) {
          changes.add(new Change(moments.size(), exec, pc, hasLine(pc)));
        }
      } else if (!last.hasLine() && hasLine(pc)) {
        changes.set(changes.size() - 1, new Change(last.index(), exec, pc, true));
      }
      moments.add(moment);
    }
  }

  MaskTimelines(Reversible target, Inspector inspector) {
    this.target = target;
    this.inspector = inspector;
  }

  void forget() {
    track = null;
  }

  /** Follows a step as it runs. To replay it later, every wave would have to be put back. */
  void stepping(Wave wave) {
    Track known = track;
    Sighting before = lastSeen;
    History history = target.history();
    lastSeen = new Sighting(history.now(), wave);
    if (known == null
        || before == null
        || !known.wave.equals(wave.id())
        || !known.wave.equals(before.wave().id())
        || history.budget() == 0
        || known.from < history.start()) {
      return;
    }
    long executed = target.earlierInstruction(known.wave, history.now(), 1).orElse(-1L);
    if (executed >= before.moment()
        && target.laterInstruction(known.wave, known.until, 1).equals(Optional.of(executed))) {
      Wave was = before.wave();
      known.add(executed, was.pc().require("The pc"), was.exec().require("EXEC").bits());
      known.until = executed + 1;
    }
  }

  /** For the start of a step, before which the wave may have travelled. */
  void stepBegins(Wave wave) {
    lastSeen = new Sighting(target.history().now(), wave);
  }

  boolean needsReplay(WaveId wave) {
    long now = target.history().now();
    Track known = keptOrNew(wave, now);
    return known.until < reachForward(known, now);
  }

  MaskTimeline of(Wave wave) {
    long now = target.history().now();
    Track known = trackAround(wave.id(), now);
    int found = Collections.binarySearch(known.moments, now);
    int position = found < 0 ? -found - 1 : found;
    List<Change> changes = new ArrayList<>(known.changes);
    long exec = inspector.maskHistory().present(wave, Register.EXEC).require("EXEC").bits();
    if (changes.isEmpty() || position == known.moments.size() && changes.getLast().exec() != exec) {
      changes.add(new Change(position, exec, wave.pc().require("The pc"), true));
    }
    int begun = (int) changes.stream().filter(change -> change.index() <= position).count();
    int current = Math.max(0, begun - 1);
    int first = Math.max(0, current - SPANS_TO_EACH_SIDE);
    List<MaskTimeline.Span> spans =
        IntStream.range(first, Math.min(changes.size(), current + SPANS_TO_EACH_SIDE))
            .mapToObj(index -> spanOf(known, changes, index, wave))
            .toList();
    boolean fromStart =
        first == 0
            && target.recallsStartOf(wave.id())
            && target.earlierInstruction(wave.id(), known.from, 1).isEmpty();
    long executed = Math.max(0, position - changes.get(current).index());
    return new MaskTimeline(wave.id(), spans, current - first, executed, fromStart);
  }

  private MaskTimeline.Span spanOf(Track known, List<Change> changes, int index, Wave wave) {
    Change change = changes.get(index);
    int count = known.moments.size();
    int end = index + 1 < changes.size() ? changes.get(index + 1).index() : count;
    return new MaskTimeline.Span(
        change.index() < count ? known.moments.get(change.index()) : target.history().now(),
        end - change.index(),
        new LaneMask(change.exec(), wave.size()),
        inspector.code().locate(shownAt(change.pc()), change.pc(), change.pc()));
  }

  private Place.Scope shownAt(long pc) {
    Place place = inspector.code().placeAt(pc);
    return place.scopes().get(Math.min(place.firstUserScope(), place.scopes().size() - 1));
  }

  private boolean hasLine(long pc) {
    return shownAt(pc).isUserLine();
  }

  private Track trackAround(WaveId wave, long now) {
    Track known = keptOrNew(wave, now);
    track = null;
    extend(known, reachForward(known, now), now);
    track = known;
    return known;
  }

  private Track keptOrNew(WaveId wave, long now) {
    long from = reachBack(wave, now, 1);
    Track known = track;
    return known == null
            || !known.wave.equals(wave)
            || known.from < target.history().start()
            || known.from > reachBack(wave, now, 2)
            || known.until < from
            || known.moments.size() > 4 * OWN_REACH
        ? new Track(wave, from)
        : known;
  }

  private long reachForward(Track known, long now) {
    long last =
        target
            .laterInstruction(known.wave, now, OWN_REACH)
            .or(() -> target.earlierInstruction(known.wave, now, 1))
            .orElse(known.until - 1);
    return Math.min(last + 1, now + DEVICE_REACH);
  }

  private long reachBack(WaveId wave, long now, int fraction) {
    long last = target.earlierInstruction(wave, now, 1).orElse(now);
    long first = target.earlierInstruction(wave, now, OWN_REACH / fraction).orElse(now);
    return Math.max(first, last - DEVICE_REACH / fraction);
  }

  private void extend(Track known, long until, long now) {
    if (known.until < until) {
      target.keepMoment();
      goTo(known.until);
      target.follow(known.wave, until, (moment, pc, exec, _) -> known.add(moment, pc, exec));
      known.until = until;
      goTo(now);
    }
  }

  private void goTo(long moment) {
    boolean there = false;
    while (!there) {
      there = target.approach(moment);
    }
  }
}
