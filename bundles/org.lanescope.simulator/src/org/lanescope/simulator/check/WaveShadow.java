package org.lanescope.simulator.check;

import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.CheckKind;
import org.lanescope.core.Detection;
import org.lanescope.core.WavePosition;
import org.lanescope.simulator.wave.Wavefront;

/** What the checks know of a resident wave. */
final class WaveShadow {
  /** Enough to get out of HIP's headers, and few enough that recursion makes few sites. */
  private static final int CALLERS_KEPT = 8;

  final Wavefront registers;
  final GroupShadow group;
  final DispatchShadow dispatch;
  final long number;

  /** The lanes that have a work-item. */
  final long launched;

  final PendingLoads loads = new PendingLoads();
  final Ordering.Clock clock = new Ordering.Clock();
  final Stalls.Cycle cycle = new Stalls.Cycle();

  /** Null until the wave reads something that was never written. */
  @Nullable Taints taints;

  /** The instruction that is being examined. */
  long pc;

  /** Whether that instruction is going to fault, which stops the wave anyway. */
  boolean faults;

  /** The barrier at which it waits, or has waited up to this turn. */
  @Nullable Site barrier;

  /** How many barriers its workgroup had passed when it arrived there. */
  long barriersBefore;

  private List<Detection> detections = List.of();
  private @Nullable List<Long> callers;

  WaveShadow(Wavefront registers, GroupShadow group, WavePosition position) {
    this.registers = registers;
    this.group = group;
    dispatch = group.dispatch;
    number = group.firstWave + position.waveInGroup();
    launched = position.launchedLanes(registers.size()).bits();
  }

  /** Says whether the next instruction has been examined already. */
  boolean beginTurn() {
    boolean examined = isAtDetections();
    detections = List.of();
    faults = false;
    if (barrier != null) {
      group.leave(this);
    }
    dispatch.stalls.beginTurn();
    return examined;
  }

  void stopFor(Detection detection) {
    detections = Stream.concat(detections.stream(), Stream.of(detection)).toList();
  }

  boolean mustStop() {
    return !detections.isEmpty() && !faults;
  }

  boolean isAtDetections() {
    return !detections.isEmpty() && registers.pc() == pc;
  }

  List<Detection> detections() {
    return detections;
  }

  /** The same list, for as long as the wave neither calls nor returns. */
  List<Long> callers() {
    if (callers == null) {
      List<Long> all = registers.calls().innermostFirst();
      callers = List.copyOf(all.subList(0, Math.min(all.size(), CALLERS_KEPT)));
    }
    return callers;
  }

  void forgetCallers() {
    callers = null;
  }

  Site site() {
    return new Site(pc, callers());
  }

  /** What the lowest of the lanes does in the instruction that is being examined. */
  Deed deed(String verb, long lanes) {
    return new Deed(verb, number, firstLane(lanes), site());
  }

  /** The lowest of the lanes that has a work-item, or else 0. */
  int firstLane(long lanes) {
    return Long.numberOfTrailingZeros(lanes & launched) % Long.SIZE;
  }

  void report(
      CheckKind kind,
      Deed deed,
      @Nullable Deed earlier,
      Reports.@Nullable Cell cell,
      Supplier<String> summary) {
    dispatch.reports.add(this, kind, deed, earlier, cell, summary);
  }
}
