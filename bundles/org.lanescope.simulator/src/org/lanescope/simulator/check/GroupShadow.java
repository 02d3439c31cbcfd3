package org.lanescope.simulator.check;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.CheckKind;

/** What the checks know of a resident workgroup: its LDS, its barrier and its time. */
final class GroupShadow {
  final DispatchShadow dispatch;
  final long firstWave;
  final Region lds;
  final DeferredReads deferredReads = new DeferredReads();

  /** Those that have not ended. */
  final List<WaveShadow> waves = new ArrayList<>();

  /** What its waves have acquired and brought to a barrier. */
  final Ordering.Clock clock = new Ordering.Clock();

  /** Accesses of its waves at earlier times lie before a barrier that has opened. */
  long barrierTime = 1;

  private long time = 1;
  private long barriersPassed;

  /** One that is {@code underWay} may have written all its LDS. */
  GroupShadow(DispatchShadow dispatch, long firstWave, boolean underWay) {
    this.dispatch = dispatch;
    this.firstWave = firstWave;
    boolean unwritten = !underWay && dispatch.checks(CheckKind.UNINITIALIZED);
    lds = Region.ofLds(dispatch.launch.request().ldsBytes(), unwritten);
  }

  /** A time later than that of every access so far. */
  long tick() {
    return ++time;
  }

  /** Whether its time no longer fits in a stamp. */
  boolean hasOutrunStamps() {
    return time > dispatch.stamps.lastTime();
  }

  boolean isWaiting(WaveShadow wave) {
    return wave.barrier != null && wave.barriersBefore == barriersPassed;
  }

  /** A wave that waits at the barrier, if any does. */
  @Nullable WaveShadow waiting() {
    for (WaveShadow wave : waves) {
      if (isWaiting(wave)) {
        return wave;
      }
    }
    return null;
  }

  void arrive(WaveShadow wave) {
    wave.barrier = new Site(wave.registers.pc(), wave.callers());
    wave.barriersBefore = barriersPassed;
    clock.learn(wave.clock);
  }

  /** The first wave to run again shows that the barrier has opened. */
  void leave(WaveShadow wave) {
    if (isWaiting(wave)) {
      barriersPassed++;
      barrierTime = tick();
      deferredReads.beginInterval();
      dispatch.stalls.progressed();
    }
    wave.barrier = null;
    wave.clock.now = barrierTime;
    wave.clock.learn(clock);
  }

  void remove(WaveShadow wave) {
    waves.remove(wave);
    dispatch.stalls.progressed();
  }
}
