package org.lanescope.debugger;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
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
 * One step of one wave, made an instruction at a time so that it works alike on every target. A
 * step by line ends only where the focused lane is active. At a barrier the rest of the workgroup
 * runs until it has caught up, passing any breakpoints.
 */
final class Step {
  /** How long a step waits for the rest of its workgroup. */
  private static final Duration BARRIER_PATIENCE = Duration.ofSeconds(5);

  /** How far a suspended wave is moved to find a line. */
  private static final int MAX_GLUE_INSTRUCTIONS = 256;

  private final ControlledTarget target;
  private final Inspector inspector;
  private final Arrivals arrivals;
  private final Consumer<WaveId> release;
  private final Focus focus;
  private final Deque<Long> returnAddresses;
  private final StepKind kind;
  private StepGoal goal;
  private @Nullable DecodedInstruction executing;
  private long barrierDeadline;
  private End arrival = new End.Arrived();

  /** How a step ended. */
  sealed interface End {
    record Arrived() implements End {}

    record Breakpoint(List<Hit> hits) implements End {}

    record Interrupted(String description) implements End {}
  }

  /** A step that lets the waves which it waits for go through {@code release}. */
  Step(
      ControlledTarget target,
      Inspector inspector,
      Arrivals arrivals,
      Focus focus,
      StepKind kind,
      Consumer<WaveId> release) {
    this.target = target;
    this.inspector = inspector;
    this.arrivals = arrivals;
    this.release = release;
    this.focus = focus;
    this.kind = kind;
    Wave wave = inspector.wave(focus.waveLane());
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
      ControlledTarget target,
      Inspector inspector,
      Arrivals arrivals,
      Focus focus,
      Consumer<WaveId> release) {
    Wave wave = inspector.wave(focus.wave());
    if (wave.state() == WaveState.AT_BARRIER
        || StoppedWaves.isException(wave)
        || wave.pc().known().map(inspector.code()::placeAt).filter(Step::isGlue).isEmpty()) {
      return Optional.empty();
    }
    Step step =
        new Step(target, inspector, arrivals, focus.withFrame(0), StepKind.INSTRUCTION, release);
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

  /** The innermost frame of the lane that it follows. */
  Focus focus() {
    return focus.withFrame(0);
  }

  /** Whether it waits at a barrier for this other wave. */
  boolean awaits(Wave other) {
    return isAtBarrier()
        && inspector.workgroupOf(other).stream().anyMatch(peer -> peer.id().equals(wave()));
  }

  /** Whether the wave has stopped for a breakpoint's trap, and for nothing worse. */
  static boolean isAtTrap(Wave wave) {
    return wave.reasons().contains(StopReason.BREAKPOINT) && !StoppedWaves.isException(wave);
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

  /** Takes in a stop of the stepped wave, and either ends the step or keeps it going. */
  Optional<End> waveStopped(Wave wave) {
    Optional<End> end = isAtTrap(wave) ? Optional.empty() : moved(wave);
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
    long pc = wave.pc().require("The pc");
    followCalls(pc);
    List<Hit> hits = arrivals.accept(wave, arrivals.atPc(wave));
    if (!hits.isEmpty()) {
      return Optional.of(new End.Breakpoint(hits));
    }
    OptionalInt hiddenFrames =
        goal.reachedAt(
            inspector.code().placeAt(pc),
            returnAddresses.size(),
            () -> isFollowedLaneActive(wave) && inspector.code().savedExecAt(pc).isEmpty());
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
          release.accept(other.id());
        }
      }
    }
  }

  /** A lane that has no work-item is never active, so any other stands in for it. */
  private boolean isFollowedLaneActive(Wave wave) {
    LaneMask active = Arrivals.activeLanes(wave);
    boolean launched =
        wave.position()
            .known()
            .map(at -> at.launchedLanes(wave.size()).has(focus.lane()))
            .orElse(true);
    return launched ? active.has(focus.lane()) : !active.isEmpty();
  }
}
