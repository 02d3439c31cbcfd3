package org.lanescope.debugger;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.Allocation;
import org.lanescope.core.Breakpoint;
import org.lanescope.core.BreakpointSite;
import org.lanescope.core.Focus;
import org.lanescope.core.History;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.MaskTimeline;
import org.lanescope.core.Reversible;
import org.lanescope.core.StepKind;
import org.lanescope.core.Stop;
import org.lanescope.core.WaveId;
import org.lanescope.core.WaveLane;
import org.lanescope.debugger.expression.Evaluator;

/**
 * What a user can do with the history of a dispatch. All that travels only begins here: {@link
 * Debugger#advance} carries it on, and the listener hears of its stop.
 */
public final class Past {
  private static final String HOST_WARNING =
      "This past may be wrong: the host can write %s while the kernel runs, and such writes are not"
          + " recorded. It is exact if the host left its pinned and managed memory alone"
          + " meanwhile.";

  /** A replay saves and puts back every resident wave, and no step can begin meanwhile. */
  private static final int MOST_WAVES_REPLAYED_UNASKED = 1024;

  private final Reversible target;
  private final Inspector inspector;
  private final Execution execution;
  private final DebuggerListener listener;
  private final RunControl control;
  private final Landings landings;
  private final MaskTimelines timelines;

  Past(Reversible target, Inspector inspector, Execution execution, DebuggerListener listener) {
    this.listener = listener;
    this.target = target;
    this.inspector = inspector;
    this.execution = execution;
    control = execution.control();
    landings = control.landingsIn(target);
    timelines = new MaskTimelines(target, inspector);
    control.showStepsTo(timelines);
  }

  public History history() {
    return target.history();
  }

  /** Undoes a step of the focused wave; or that of the wave whose end has just been reported. */
  public void stepBack(@Nullable Focus focus, StepKind kind) {
    History history = requireHistory();
    if (kind == StepKind.FORWARD) {
      throw new LanescopeException("There is no backward form of \"until\". Step back by line.");
    }
    if (focus == null || landings.landmarks().isLeftByEndedWave(focus)) {
      long last = Math.max(history.start(), history.now() - 1);
      travel(last, last < history.end() ? target.executingAt(last) : null, -1);
    } else {
      search(focus.wave(), new StepBack(landings, focus, kind));
    }
  }

  /** Runs back to a breakpoint, a watchpoint, a finding or the start of the history. */
  public void resumeBack() {
    requireHistory();
    if (landings.breakpoints().all().stream().anyMatch(Past::stopsInTheCode)) {
      search(null, new RunBack(landings));
    } else {
      Landing landing = landings.landmarks().lastFinding().orElse(landings.atStart(null, -1));
      goTo(null, landing);
    }
  }

  /** The stops of checks are remembered, and need no search. */
  private static boolean stopsInTheCode(Breakpoint breakpoint) {
    return breakpoint.enabled() && !(breakpoint.site() instanceof BreakpointSite.AtFinding);
  }

  /**
   * Runs back to the last write to a variable, a register or memory.
   *
   * @param bytes 0 for what the expression names; else it is the address of so many
   */
  public void runBackToWrite(Focus focus, String expression, int bytes) {
    requireHistory();
    List<Reversible.Cell> cells = new Evaluator(inspector, focus).cells(expression, bytes);
    search(null, new LastWrite(landings, focus, expression.strip(), cells));
  }

  /** Runs back to the instruction that turned an inactive lane off. */
  public void runBackToMasking(WaveLane lane) {
    requireHistory();
    search(lane.wave(), new LaneMasking(landings, lane));
  }

  /** Goes to a moment, and shows the lane there if its wave is resident. */
  public void travel(long moment, @Nullable WaveLane lane) {
    History history = requireHistory();
    if (moment < history.start() || moment > history.end()) {
      throw new LanescopeException(
          "The history has no moment %d: it lasts from %d to %d."
              .formatted(moment, history.start(), history.end()));
    }
    travel(moment, lane == null ? null : lane.wave(), lane == null ? -1 : lane.lane());
  }

  private void travel(long moment, @Nullable WaveId wave, int lane) {
    var landing =
        new Landing(
            moment, () -> new Announcement(Stop.Cause.STEP, "step", landings.focusOn(wave, lane)));
    goTo(wave, landing);
  }

  private void goTo(@Nullable WaveId stepping, Landing landing) {
    warnOfHost();
    control.travel(stepping, () -> Journey.to(landings, landing));
  }

  private void search(@Nullable WaveId stepping, Search search) {
    warnOfHost();
    control.travel(stepping, () -> Journey.of(landings, search));
  }

  public MaskTimeline timeline(WaveId wave) {
    requireHistory();
    execution.requireAllHeld();
    warnOfHost();
    return timelines.of(inspector.wave(wave));
  }

  /** For a view that asks by itself. A replay that goes astray would move the program. */
  public MaskTimeline timelineIfHarmless(WaveId wave) {
    requireHistory();
    if (doubtfulMemory().isPresent()) {
      throw new LanescopeException(
          "Step back to see it. The host can write this dispatch's memory unrecorded.");
    }
    return timeline(wave);
  }

  /** Whether a timeline would keep the user waiting, so that a view should ask first. */
  public boolean isTimelineSlow(WaveId wave) {
    requireHistory();
    execution.requireAllHeld();
    return doubtfulMemory().isEmpty()
        && timelines.needsReplay(wave)
        && target.waves().size() > MOST_WAVES_REPLAYED_UNASKED;
  }

  private void warnOfHost() {
    doubtfulMemory()
        .map(Allocation::label)
        .map(HOST_WARNING::formatted)
        .ifPresent(listener::notice);
  }

  /** Empty in the past, as the user was warned on leaving the present. */
  private Optional<Allocation> doubtfulMemory() {
    return history().isInThePast() ? Optional.empty() : target.unrecordedMemory();
  }

  /** The user has written something, so that what came after this moment is gone. */
  void edited() {
    landings.landmarks().forgetFuture();
    timelines.forget();
  }

  private History requireHistory() {
    execution.requireStopped();
    History history = target.history();
    if (history.budget() == 0) {
      throw new LanescopeException(
          "Nothing is recorded, as recording is off. Turn it on with \"set recording on\";"
              + " the history starts there.");
    }
    if (history.start() == history.end() && target.waves().isEmpty()) {
      throw new LanescopeException(
          "There is no history, as no kernel is running: a dispatch's history ends with it."
              + " Set a breakpoint in the kernel, and run to it.");
    }
    return history;
  }
}
