package org.lanescope.debugger;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.Focus;
import org.lanescope.core.Reversible;
import org.lanescope.core.Stop;
import org.lanescope.core.Wave;
import org.lanescope.core.WaveId;

/** What searches work with, and how the debugger takes up its work at another moment. */
record Landings(
    Reversible target,
    Inspector inspector,
    Breakpoints breakpoints,
    Arrivals arrivals,
    StoppedWaves stopped,
    Landmarks landmarks) {

  long now() {
    return target.history().now();
  }

  /** Words the stop at which the target now is. No wave that it shows hits its breakpoint again. */
  Announcement arrive(Landing landing, boolean moved) {
    if (!moved) {
      return landing.stop().get();
    }
    stopped.releaseAll();
    arrivals.forgetAll();
    for (Wave wave : target.waves()) {
      if (!breakpoints.at(wave.pc().require("The pc")).isEmpty()
          && landmarks.firstStand(wave.id(), now()).isPresent()) {
        stand(wave.id());
      }
    }
    Announcement stop = landing.stop().get();
    Focus focus = stop.focus();
    if (focus != null) {
      stand(focus.wave());
    }
    return stop;
  }

  private void stand(WaveId wave) {
    target.stopAtBreakpoint(wave);
    stopped.settle(wave);
  }

  /** A landing before an instruction for which a breakpoint or a watchpoint stops a wave. */
  Landing atHits(long moment, WaveId wave, List<Hit> hits, @Nullable Focus followed) {
    return new Landing(moment, () -> stopped.hit(inspector.wave(wave), hits, followed, true));
  }

  /** A landing at the start of the history. */
  Landing atStart(@Nullable WaveId wave, int lane) {
    return new Landing(
        target.history().start(),
        () -> new Announcement(Stop.Cause.HISTORY_START, describeStart(), focusOn(wave, lane)));
  }

  private String describeStart() {
    return "the start of the history" + (isWhole() ? ", where the dispatch began" : "");
  }

  /** A landing where the search began, as it has found nothing. */
  Landing inPlace(long origin, String description, Focus focus) {
    return new Landing(
        origin, () -> new Announcement(Stop.Cause.HISTORY_START, description, focus));
  }

  /** Whether the history begins with its dispatch. */
  boolean isWhole() {
    return target.history().whole();
  }

  /** That lane, or for -1 the first active one; another wave if this one is not resident. */
  @Nullable Focus focusOn(@Nullable WaveId id, int lane) {
    Wave wave = id == null ? null : target.wave(id).orElse(null);
    if (wave == null) {
      return new Culprits(inspector).anyFocus();
    }
    Focus usual = inspector.focusOn(wave);
    return lane >= 0 && lane < wave.size() ? usual.withLane(lane) : usual;
  }

  /** The instructions of a wave from the target's moment up to another, latest first. */
  List<Pace> pacesOf(WaveId wave, long until, Consumer<Pace> onTheWay) {
    List<Pace> paces = new ArrayList<>();
    target.follow(
        wave,
        until,
        (moment, pc, exec, returnAddresses) -> {
          paces.add(new Pace(moment, pc, exec, returnAddresses));
          onTheWay.accept(paces.getLast());
        });
    return paces.reversed();
  }
}
