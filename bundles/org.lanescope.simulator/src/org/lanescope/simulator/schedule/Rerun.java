package org.lanescope.simulator.schedule;

import java.util.Set;
import org.lanescope.core.StopReason;
import org.lanescope.simulator.wave.Flow;

/**
 * Resumes and steps in the past. The record says whose turn it is, so a wave that the debugger
 * holds is taken along, without stops, for as long as one that was stepped or resumed alone runs.
 */
public record Rerun(Replay replay, Scheduler scheduler) {
  /** Whether the wave's turn cannot be repeated until the debugger resumes something. */
  public boolean mustWait(ResidentWave wave) {
    return !wave.released && scheduler.waves().stream().noneMatch(other -> other.watched);
  }

  /** Gives the wave up to so many instructions. */
  public void runTurn(ResidentWave wave, long budget) {
    scheduler.forgetReady();
    if (wave.stepMade) {
      // A step ends just before the wave's next instruction, so that stepping back undoes it.
      scheduler.stop(wave, StopReason.SINGLE_STEP);
    } else if (wave.released) {
      wave.passesBreakpoint |= wave.stepping;
      follow(replay.run(wave, wave.stepping ? 1 : budget), wave);
    } else {
      replay.run(wave, budget);
    }
  }

  private void follow(Flow flow, ResidentWave wave) {
    switch (flow) {
      case CONTINUE, SLEEP, BARRIER -> wave.stepMade = wave.stepping;
      case BREAKPOINT -> scheduler.stop(wave, StopReason.BREAKPOINT);
      case WATCHPOINT -> scheduler.stop(wave, StopReason.WATCHPOINT);
      case DEBUG_TRAP -> scheduler.stop(wave, StopReason.DEBUG_TRAP);
      case END -> scheduler.reportEnd(wave);
    }
  }

  /**
   * Stands in for running on after a stop, which the record does not allow: the waves that are at a
   * breakpoint already stop there.
   */
  public void stopThoseAt(Set<Long> breakpoints) {
    if (scheduler.shouldRunOn()) {
      scheduler.waves().stream()
          .filter(wave -> wave.released && !wave.passesBreakpoint)
          .filter(wave -> breakpoints.contains(wave.registers.pc()))
          .forEach(wave -> replay.stand(wave, StopReason.BREAKPOINT));
    }
  }
}
