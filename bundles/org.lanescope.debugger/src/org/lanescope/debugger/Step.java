package org.lanescope.debugger;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.ControlledTarget;
import org.lanescope.core.DecodedInstruction;
import org.lanescope.core.Focus;
import org.lanescope.core.InstructionKind;
import org.lanescope.core.LaneMask;
import org.lanescope.core.StepKind;
import org.lanescope.core.StopReason;
import org.lanescope.core.Wave;
import org.lanescope.core.WaveId;
import org.lanescope.core.WaveState;
import org.lanescope.debugger.code.Place;

/**
 * One step of one wave, made an instruction at a time so that it works alike on every target. At a
 * barrier the rest of the workgroup runs until it has caught up, passing any breakpoints.
 */
final class Step {
  /** How long a step waits for the rest of its workgroup. */
  private static final Duration BARRIER_PATIENCE = Duration.ofSeconds(5);

  /** How far a suspended wave is moved to find a line. */
  private static final int MAX_GLUE_INSTRUCTIONS = 256;

  private final ControlledTarget target;
  private final Inspector inspector;
  private final Breakpoints breakpoints;
  private final Focus focus;
  private final boolean laneWasActive;
  private final Deque<Long> returnAddresses;
  private final StepKind kind;
  private StepGoal goal;
  private @Nullable DecodedInstruction executing;
  private long barrierDeadline;
  private End arrival = new End.Arrived();

  /** How a step ended. */
  sealed interface End {
    record Arrived() implements End {}

    record WaveEnded() implements End {}

    record Breakpoint(Breakpoints.Hit hit) implements End {}

    /** The stepped wave faulted or trapped, or one that was catching up with it. */
    record Exception(Wave culprit) implements End {}

    record Interrupted(String description) implements End {}
  }

  Step(
      ControlledTarget target,
      Inspector inspector,
      Breakpoints breakpoints,
      Focus focus,
      StepKind kind) {
    this.target = target;
    this.inspector = inspector;
    this.breakpoints = breakpoints;
    this.focus = focus;
    this.kind = kind;
    Wave wave = inspector.wave(focus.waveLane());
    laneWasActive = isActive(wave, focus.lane());
    returnAddresses = new ArrayDeque<>(inspector.stacks().returnAddresses(wave));
    goal =
        StepGoal.of(
            kind,
            inspector.stacks().activations(wave),
            focus.frame(),
            inspector.stacks().isWhole(wave));
  }

  /**
   * Moves a suspended wave out of code of no line, such as the glue of a loop, so that there is
   * source to show. Empty if it is not in any.
   */
  static Optional<Step> outOfGlue(
      ControlledTarget target, Inspector inspector, Breakpoints breakpoints, Focus focus) {
    Wave wave = inspector.wave(focus.wave());
    if (wave.state() == WaveState.AT_BARRIER
        || Execution.isException(wave)
        || wave.pc().known().map(inspector.code()::placeAt).filter(Step::isGlue).isEmpty()) {
      return Optional.empty();
    }
    Step step = new Step(target, inspector, breakpoints, focus.withFrame(0), StepKind.INSTRUCTION);
    AtomicInteger left = new AtomicInteger(MAX_GLUE_INSTRUCTIONS);
    step.goal =
        (place, _, _) ->
            isGlue(place) && left.decrementAndGet() > 0 ? OptionalInt.empty() : OptionalInt.of(0);
    step.arrival = new End.Interrupted("suspended");
    return Optional.of(step);
  }

  private static boolean isGlue(Place place) {
    return place.hasDebugInfo() && place.innermost().line() == null;
  }

  /** Whether it only completes a suspend. */
  boolean isSuspending() {
    return arrival instanceof End.Interrupted;
  }

  WaveId wave() {
    return focus.wave();
  }

  boolean isAtBarrier() {
    return executing != null && executing.kind() == InstructionKind.BARRIER;
  }

  /** The user's lane, unless the step switched it off. */
  int laneIn(Wave wave) {
    return laneWasActive
            && !isActive(wave, focus.lane())
            && wave.exec().known().filter(exec -> !exec.isEmpty()).isPresent()
        ? Inspector.firstActiveLane(wave)
        : focus.lane();
  }

  /** Sets the wave going, unless the step only enters an inlined call that begins at its pc. */
  Optional<End> begin() {
    Wave wave = inspector.wave(wave());
    if (goal.entersInlinedCalls() && inspector.stacks().revealFrame(wave)) {
      return Optional.of(new End.Arrived());
    }
    executeOne(wave);
    return Optional.empty();
  }

  /** Takes in a stop of any wave, and either ends the step or keeps it going. */
  Optional<End> waveStopped(Wave wave) {
    if (Execution.isException(wave)) {
      return Optional.of(new End.Exception(wave));
    }
    if (!wave.id().equals(wave())) {
      target.resume(wave.id());
      return Optional.empty();
    }
    Optional<End> end =
        wave.reasons().contains(StopReason.SINGLE_STEP) ? moved(wave) : Optional.empty();
    if (end.isEmpty()) {
      executeOne(wave);
    }
    return end;
  }

  /** Called while nothing happens; gives up on a barrier that others do not reach. */
  Optional<End> idle() {
    if (!isAtBarrier() || System.nanoTime() - barrierDeadline < 0) {
      return Optional.empty();
    }
    String missing =
        inspector.workgroupOf(inspector.wave(wave())).stream()
            .filter(other -> other.state() != WaveState.AT_BARRIER && !other.id().equals(wave()))
            .map(other -> "wave " + other.id())
            .collect(Collectors.joining(", "));
    return Optional.of(
        new End.Interrupted(
            "the barrier still lacks "
                + missing
                + " after "
                + BARRIER_PATIENCE.toSeconds()
                + " s; step again to go on waiting"));
  }

  private Optional<End> moved(Wave wave) {
    if (isAtBarrier()) {
      target.suspendAll();
    }
    long pc = wave.pc().require("The pc");
    followCalls(pc);
    Optional<Breakpoints.Hit> hit = breakpoints.hitBy(wave);
    if (hit.isPresent()) {
      return Optional.of(new End.Breakpoint(hit.get()));
    }
    boolean anyLane = !wave.exec().known().map(LaneMask::isEmpty).orElse(false);
    OptionalInt hiddenFrames =
        goal.reachedAt(
            inspector.code().placeAt(pc),
            returnAddresses.size(),
            () -> anyLane && inspector.code().savedExecAt(pc).isEmpty());
    if (hiddenFrames.isEmpty()) {
      return Optional.empty();
    }
    inspector.stacks().hideFrames(wave, hiddenFrames.getAsInt());
    return Optional.of(arrival);
  }

  private void followCalls(long pc) {
    if (executing == null) {
      return;
    }
    if (executing.kind() == InstructionKind.CALL) {
      returnAddresses.push(executing.nextAddress());
    } else if (executing.kind() == InstructionKind.INDIRECT_JUMP
        && Objects.equals(returnAddresses.peek(), pc)) {
      returnAddresses.pop();
    } else if (executing.kind() == InstructionKind.INDIRECT_JUMP
        && returnAddresses.isEmpty()
        && hasLeftForCaller(executing, pc)) {
      goal = StepGoal.inCaller(kind, inspector.stacks().callBefore(pc));
    }
    inspector.stacks().rememberCalls(wave(), List.copyOf(returnAddresses));
  }

  /** Tells a return from a long branch or a tail call. Every call instruction has four bytes. */
  private boolean hasLeftForCaller(DecodedInstruction jump, long pc) {
    return !inspector.code().isInKernel(jump.address())
        && inspector
            .code()
            .instructionAt(pc - Integer.BYTES)
            .filter(before -> before.kind() == InstructionKind.CALL)
            .isPresent();
  }

  private void executeOne(Wave wave) {
    executing = inspector.code().instructionAt(wave.pc().require("The pc")).orElse(null);
    target.step(wave.id());
    if (isAtBarrier()) {
      barrierDeadline = System.nanoTime() + BARRIER_PATIENCE.toNanos();
      for (Wave other : inspector.workgroupOf(wave)) {
        if (!other.id().equals(wave.id()) && !other.hasFaulted()) {
          inspector.stacks().forgetCalls(other.id());
          target.resume(other.id());
        }
      }
    }
  }

  private static boolean isActive(Wave wave, int lane) {
    return wave.exec().known().map(exec -> exec.has(lane)).orElse(false);
  }
}
