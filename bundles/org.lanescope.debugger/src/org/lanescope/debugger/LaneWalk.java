package org.lanescope.debugger;

import java.util.ArrayList;
import java.util.List;
import org.lanescope.core.CallTracking;
import org.lanescope.core.Focus;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.Wave;
import org.lanescope.debugger.code.Place;

/** The lane that a backward step follows: where it is now, and how to read its earlier paces. */
final class LaneWalk {
  private final Inspector inspector;
  private final Focus focus;
  private final boolean launched;
  private final Pace present;
  private final List<Activation> stack;

  LaneWalk(Inspector inspector, Focus focus, long now) {
    this.inspector = inspector;
    this.focus = focus;
    Wave wave = inspector.wave(focus.waveLane());
    launched = wave.workItem(focus.lane()).isPresent();
    List<Long> calls =
        inspector.target() instanceof CallTracking tracking
            ? tracking.returnAddresses(wave.id())
            : inspector.stacks().returnAddresses(wave);
    present = new Pace(now, wave.pc().require("The pc"), Arrivals.activeLanes(wave).bits(), calls);
    stack = stackAt(present, inspector.stacks().activations(wave).getFirst().index());
    if (focus.frame() < 0 || focus.frame() >= stack.size()) {
      throw new LanescopeException("There is no frame " + focus.frame() + ".");
    }
  }

  Pace present() {
    return present;
  }

  /** The frames that the user is shown, innermost first. */
  List<Activation> stack() {
    return stack;
  }

  /** The focused frame and its callers. */
  List<Activation> focusedFrames() {
    return stack.subList(focus.frame(), stack.size());
  }

  Place placeOf(Pace pace) {
    return inspector.code().placeAt(pace.pc());
  }

  /** The frames at a pace, without so many inlined calls. */
  List<Activation> stackAt(Pace pace, int hiddenFrames) {
    List<Activation> frames = new ArrayList<>();
    for (int level = 0; level <= pace.depth(); level++) {
      long address = level == 0 ? pace.pc() : pace.returnAddresses().get(level - 1);
      Place place = inspector.code().placeAt(level == 0 ? address : address - 1);
      for (int index = level == 0 ? hiddenFrames : 0; index < place.scopes().size(); index++) {
        frames.add(new Activation(place, index, pace.depth() - level, address));
      }
    }
    return frames;
  }

  /** Whether EXEC is the program's own and has the lane; any, if this one has no work-item. */
  boolean isAtWork(Pace pace) {
    return (launched ? pace.hasLane(focus.lane()) : pace.exec() != 0)
        && inspector.code().savedExecAt(pace.pc()).isEmpty();
  }
}
