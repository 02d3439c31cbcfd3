package org.lanescope.simulator.history;

import org.lanescope.core.LanescopeException;
import org.lanescope.simulator.schedule.Replay;
import org.lanescope.simulator.schedule.Rerun;
import org.lanescope.simulator.schedule.ResidentWave;
import org.lanescope.simulator.wave.WaveFault;

/** Moves a dispatch along its tape. */
final class Player {
  /** A replay that is longer leaves a checkpoint shortly before its end, for the next step back. */
  private static final long SHORT_REPLAY = 1 << 14;

  private static final int LAST_PART = 8;
  private static final long NEVER = -1;

  private final Tape tape;
  private final Replay replay;
  private final Runnable newFuture;
  private Replay.Controls keptControls = Replay.Controls.NONE;
  private long pause = NEVER;
  private long answered = NEVER;
  private int answers;

  /** Does a part of a turn, with the wave whose turn it is. */
  @FunctionalInterface
  interface Part {
    void run(ResidentWave wave, long budget);
  }

  /** {@code newFuture} is told when the present is put back to a past moment. */
  Player(Tape tape, Runnable newFuture) {
    this.tape = tape;
    this.newFuture = newFuture;
    replay = tape.replay;
  }

  void keepMoment() {
    if (replay.isInCharge() && replay.now() == tape.end()) {
      handOver();
    }
    tape.kept = replay.now();
    keptControls = replay.controls();
    tape.checkpoint();
  }

  boolean approach(long moment) {
    if (!replay.isInCharge() && tape.kept != replay.now()) {
      keepMoment();
    }
    int index = tape.checkpoints.indexAt(moment);
    long saved = tape.checkpoints.moment(index);
    if (moment < replay.now() || saved > replay.now() || saved == moment) {
      restore(index);
    }
    long stage = stageOnTheWayTo(moment);
    if (stage < moment) {
      play(stage, replay::run);
      tape.checkpoint();
      return false;
    }
    play(moment, replay::run);
    replay.apply(moment == tape.kept ? keptControls : Replay.Controls.NONE);
    if (moment == tape.end()) {
      handOver();
    }
    return true;
  }

  /** Long searches begin their stretches at round moments, which is where checkpoints are left. */
  private long stageOnTheWayTo(long moment) {
    long now = replay.now();
    long round = (now / tape.interval() + 1) * tape.interval();
    return round <= moment || moment - now <= SHORT_REPLAY
        ? Math.min(round, moment)
        : moment - (moment - now) / LAST_PART;
  }

  private void restore(int index) {
    replay.restore(tape.checkpoints.moment(index), tape.checkpoints.goTo(index));
    answered = NEVER;
    catchUp();
  }

  /** Does what happened at this moment between instructions. */
  private void catchUp() {
    long now = replay.now();
    if (now == tape.checkpoints.nextMoment()) {
      tape.checkpoints.passNext();
    }
    replay.startWorkgroups(tape.script.startedWorkgroupsAt(now));
    for (Script.Edit edit : tape.script.editsAt(now)) {
      edit.write().run();
      replay.noteEdit();
    }
  }

  /** Replays up to a moment. */
  void play(long until, Part part) {
    while (replay.now() < until) {
      playPart(until, part);
    }
  }

  private void playPart(long until, Part part) {
    long now = replay.now();
    ResidentWave wave =
        replay
            .wave(tape.script.waveAt(now))
            .filter(found -> !found.isAtBarrier())
            .orElseThrow(this::astray);
    long end = Math.min(tape.script.endOfTurnAt(now), tape.checkpoints.nextMoment());
    try {
      part.run(wave, Math.min(until, end) - now);
    } catch (WaveFault _) {
      throw astray();
    }
    if (replay.now() > now) {
      catchUp();
    }
  }

  /** The host's next answer at this moment. */
  long answer() {
    answers = answered == replay.now() ? answers + 1 : 0;
    answered = replay.now();
    return tape.script.answerAt(answered, answers).orElseThrow(this::astray);
  }

  private LanescopeException astray() {
    makePresent();
    return new LanescopeException(
        "The replay has left the record, so the history now ends here. The host has probably"
            + " changed pinned or managed memory while the kernel ran.");
  }

  void pauseAt(long moment) {
    pause = moment;
  }

  void dropPause() {
    pause = NEVER;
  }

  /** Repeats a turn for the debugger, or says that nothing may run. */
  boolean rerunTurn() {
    long now = replay.now();
    if (now == pause) {
      return false;
    }
    if (now == tape.end()) {
      handOver();
      return true;
    }
    Rerun rerun = replay.rerun();
    if (replay.wave(tape.script.waveAt(now)).filter(rerun::mustWait).isPresent()) {
      return false;
    }
    playPart(Math.min(now + SHORT_REPLAY, pause > now ? pause : tape.end()), rerun::runTurn);
    return true;
  }

  /** Lets the scheduler go on from this moment, whatever came after it. */
  void makePresent() {
    if (replay.isInCharge() && replay.now() == tape.end()) {
      handOver();
    } else if (replay.isInCharge()) {
      tape.forgetFuture();
      newFuture.run();
    }
    tape.kept = NEVER;
  }

  /** The present gets back its own objects, by which the checks know the waves. */
  private void handOver() {
    Replay.Controls controls = replay.controls();
    restore(tape.checkpoints.count() - 1);
    replay.apply(controls);
    replay.handOver();
    tape.kept = NEVER;
  }
}
