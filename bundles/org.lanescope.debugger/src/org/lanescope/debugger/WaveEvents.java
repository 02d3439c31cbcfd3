package org.lanescope.debugger;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.lanescope.core.ControlledTarget;
import org.lanescope.core.Focus;
import org.lanescope.core.Wave;
import org.lanescope.core.WaveId;
import org.lanescope.core.WaveState;

/** Decides what follows when a wave stops or ends, and when nothing happens. */
final class WaveEvents {
  /** How often the waves are looked at while no event comes. */
  private static final Duration LOOK_INTERVAL = Duration.ofMillis(200);

  private final ControlledTarget target;
  private final StopMaker stops;
  private final Motion motion;
  private final Arrivals arrivals;
  private final StoppedWaves stopped;
  private final Breakpoints breakpoints;
  private final Landmarks landmarks;
  private final Bystanders bystanders;
  private long lastLook = System.nanoTime();

  WaveEvents(ControlledTarget target, StopMaker stops, Breakpoints breakpoints) {
    this.target = target;
    this.stops = stops;
    this.motion = stops.motion();
    this.arrivals = stops.arrivals();
    this.stopped = stops.stopped();
    this.breakpoints = breakpoints;
    this.landmarks = stops.landmarks();
    this.bystanders = stops.bystanders();
  }

  void idle() {
    Step current = motion.step;
    Optional<Announcement> finding = landmarks.reachedFinding();
    if (finding.isPresent()) {
      motion.holdAll();
      stops.announce(finding.get());
    } else if (current != null) {
      current.idle().ifPresent(end -> stops.finish(current, end));
    } else if (System.nanoTime() - lastLook > LOOK_INTERVAL.toNanos()) {
      lastLook = System.nanoTime();
      look();
    }
  }

  private void look() {
    breakpoints.dropEndedWatchpoints();
    Focus single = motion.alone;
    if (!motion.running) {
      bystanders.tellChanges();
    } else if (single != null && isAtBarrier(single.wave())) {
      stops.giveUp(
          "wave " + single.wave() + " waits at a barrier, and scheduler-locking is on", single);
    } else if (motion.isFree() && stopped.isStalled() && !stops.reportAnyPending()) {
      stops.giveUp("no wave can run until a stopped one is resumed", null);
    }
  }

  private boolean isAtBarrier(WaveId id) {
    return target.wave(id).filter(wave -> wave.state() == WaveState.AT_BARRIER).isPresent();
  }

  void steppedWaveStopped(Step current, Wave wave) {
    if (current.isAtBarrier() && !motion.isFree() && !motion.isUnlocked()) {
      target.suspendAll();
    }
    if (isAtPlainTrap(wave) || !stops.report(wave)) {
      stopped.release(wave.id());
      current.waveStopped(wave).ifPresent(end -> stops.finish(current, end));
    }
  }

  void otherWaveStopped(Wave wave) {
    if (!stopped.isPending(wave)) {
      return;
    }
    Step current = motion.step;
    if (current != null && current.awaits(wave) && !motion.isUnlocked()) {
      catchUp(wave);
    } else if (motion.isFree() && (current != null || !motion.running)) {
      stopQuietly(wave);
    } else if (!stops.report(wave)) {
      motion.release(wave.id());
    }
  }

  /** A step passes these, but not findings. */
  private boolean isAtPlainTrap(Wave wave) {
    return Step.isAtTrap(wave) && !arrivals.isAtFinding(wave);
  }

  /** A wave that a step waits for at a barrier passes breakpoints. */
  private void catchUp(Wave wave) {
    if (isAtPlainTrap(wave)) {
      arrivals.pass(wave, arrivals.examine(wave));
      motion.release(wave.id());
    } else if (!stops.report(wave)) {
      motion.release(wave.id());
    }
  }

  /** In non-stop mode a wave stops without taking the user from the one that they look at. */
  private void stopQuietly(Wave wave) {
    if (StoppedWaves.isException(wave)) {
      bystanders.tellException(wave);
      return;
    }
    List<Hit> hits = arrivals.examine(wave);
    if (!Arrivals.stop(hits)) {
      arrivals.accept(wave, hits);
      motion.release(wave.id());
    }
  }

  void waveExited(WaveId wave) {
    Step step = motion.step;
    Focus alone = motion.alone;
    if (step != null && step.wave().equals(wave) || alone != null && alone.wave().equals(wave)) {
      stops.announceEndOf(wave);
    }
  }
}
