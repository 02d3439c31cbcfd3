package org.lanescope.debugger;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.Focus;
import org.lanescope.core.Stop;
import org.lanescope.core.Target;
import org.lanescope.core.Wave;
import org.lanescope.core.WaveId;

/** Makes a stop of what has happened to a wave: holds what must be held, and has it announced. */
record StopMaker(
    Target target,
    Motion motion,
    Arrivals arrivals,
    StoppedWaves stopped,
    Announcer announcer,
    Landmarks landmarks,
    Bystanders bystanders) {
  boolean reportAnyPending() {
    return stopped.pending().stream().anyMatch(this::report);
  }

  /** Deals with the reason for which a wave has stopped, and returns whether that made a stop. */
  boolean report(Wave wave) {
    if (StoppedWaves.isException(wave)) {
      motion.halt();
      announce(stopped.exception(wave));
      return true;
    }
    List<Hit> hits = arrivals.accept(wave, arrivals.examine(wave));
    stopped.settle(wave.id());
    if (!hits.isEmpty()) {
      announceHit(wave, hits);
    }
    return !hits.isEmpty();
  }

  private void announceHit(Wave wave, List<Hit> hits) {
    motion.halt();
    Step step = motion.step;
    Focus followed = step == null ? motion.origin : step.focus();
    announce(stopped.hit(wave, hits, followed, !motion.isFree()));
  }

  void finish(Step ended, Step.End end) {
    Wave wave = target.wave(ended.wave()).orElse(null);
    if (wave == null) {
      announceEndOf(ended.wave());
      return;
    }
    stopped.settle(wave.id());
    switch (end) {
      case Step.End.Breakpoint(List<Hit> hits) -> announceHit(wave, hits);
      case Step.End.Interrupted(String description) -> {
        motion.holdAll();
        announceSuspension(description, ended.focus());
      }
      case Step.End.Arrived _ -> {
        motion.halt();
        announce(new Announcement(Stop.Cause.STEP, "step", ended.focus()));
      }
    }
  }

  /** There is no stopped wave left to show, so even in non-stop mode the others are held. */
  void announceEndOf(WaveId wave) {
    motion.holdAll();
    Focus focus = announcer.ifResident(null);
    String description = "wave " + wave + " ended" + (focus == null ? "; no wave is resident" : "");
    announce(new Announcement(Stop.Cause.WAVE_ENDED, description, focus));
  }

  /** For a run that can come to no stop by itself. */
  void giveUp(String why, @Nullable Focus focus) {
    motion.halt();
    announceSuspension(why, focus);
  }

  private void announceSuspension(String why, @Nullable Focus focus) {
    announce(new Announcement(Stop.Cause.SUSPENDED, why, announcer.ifResident(focus)));
  }

  /** For a stop on the way forward, to which going back can return. */
  void announce(Announcement stop) {
    landmarks.note(stop);
    tell(stop);
  }

  void tell(Announcement stop) {
    motion.end();
    bystanders.beginStop();
    announcer.tell(stop, motion.isFree());
  }
}
