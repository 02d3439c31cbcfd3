package org.lanescope.simulator.schedule;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.Dim3;

/** The waves of a workgroup that have not ended, and their barrier. */
final class Workgroup {
  private static final int BARRIER_INSTRUCTION_BYTES = 4;

  /** A barrier is overdue once the missing waves, and the whole device, have run this much. */
  private static final long OVERDUE_IN_WORKGROUP = 1_000_000;

  private static final long OVERDUE_ON_DEVICE = 30_000_000;
  private static final int MAX_NAMED_WAVES = 8;

  private final long number;
  private final Dim3 position;
  private final List<ResidentWave> waves = new ArrayList<>();
  private int waiting;
  private long firstArrival;
  private long executed;
  private long executedAtArrival;
  private long executedAtYield;
  private long lastClock;

  /** Its state as it was last saved or restored, for as long as that is still the state. */
  @Nullable SavedWorkgroup unchangedSince;

  /** What it holds besides its waves. */
  record Counters(
      int waiting,
      long firstArrival,
      long executed,
      long executedAtArrival,
      long executedAtYield) {}

  /** One with no waves yet, which is number {@code number} of its grid. */
  Workgroup(long number, Dim3 position) {
    this.number = number;
    this.position = position;
  }

  long number() {
    return number;
  }

  Dim3 position() {
    return position;
  }

  List<ResidentWave> waves() {
    return waves;
  }

  Counters counters() {
    return new Counters(waiting, firstArrival, executed, executedAtArrival, executedAtYield);
  }

  void restore(Counters saved) {
    waiting = saved.waiting();
    firstArrival = saved.firstArrival();
    executed = saved.executed();
    executedAtArrival = saved.executedAtArrival();
    executedAtYield = saved.executedAtYield();
  }

  void arrive(ResidentWave wave, long clock) {
    wave.atBarrier = true;
    if (waiting++ == 0) {
      firstArrival = clock;
      executedAtArrival = executed;
    }
  }

  /** Moves all waves past the barrier, if none is missing. Waves that ended are not waited for. */
  boolean openBarrier() {
    if (waiting < waves.size()) {
      return false;
    }
    waiting = 0;
    for (ResidentWave wave : waves) {
      wave.atBarrier = false;
      wave.registers.jump(wave.registers.pc() + BARRIER_INSTRUCTION_BYTES);
    }
    return true;
  }

  /** Notes a turn, by the clock's readings before and after it. */
  void countExecuted(long start, long end) {
    executed += end - start;
    lastClock = end;
  }

  /** Whether the waves have had a turn's worth each since this last said so. */
  boolean mustYield() {
    if (executed - executedAtYield < (long) Scheduler.TURN_INSTRUCTIONS * waves.size()) {
      return false;
    }
    executedAtYield = executed;
    return true;
  }

  long executed() {
    return executed;
  }

  long lastClock() {
    return lastClock;
  }

  boolean isBarrierOverdue(long clock) {
    return waiting > 0
        && executed - executedAtArrival > OVERDUE_IN_WORKGROUP
        && clock - firstArrival > OVERDUE_ON_DEVICE;
  }

  String describeOverdueBarrier(String kernel) {
    List<String> missing =
        waves.stream().filter(wave -> !wave.atBarrier).map(wave -> wave.id.toString()).toList();
    String names = missing.stream().limit(MAX_NAMED_WAVES).collect(Collectors.joining(", "));
    String more =
        missing.size() > MAX_NAMED_WAVES
            ? " and %d more".formatted(missing.size() - MAX_NAMED_WAVES)
            : "";
    return ("A barrier in workgroup %s of %s may never complete: %s not reached it after %d million"
            + " instructions. Look for an endless loop, or a wait for something that happens"
            + " after the barrier.")
        .formatted(
            position,
            kernel,
            (missing.size() == 1 ? "wave %s has" : "waves %s have").formatted(names + more),
            (executed - executedAtArrival) / 1_000_000);
  }
}
