package org.lanescope.simulator.check;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.lanescope.core.CheckKind;
import org.lanescope.core.StopReason;
import org.lanescope.isa.Operand;
import org.lanescope.simulator.memory.PrivateMemory;
import org.lanescope.simulator.wave.WaveFault;
import org.lanescope.simulator.wave.Wavefront;

/**
 * Finds a barrier that never completes. A wave that is merely slow is no such bug, so this asks for
 * proof: every wave that can run keeps coming back to the same state.
 */
final class Stalls {
  /** Comparing states is slow, so it begins only after so many turns without progress. */
  private static final int QUIET_TURNS = 64;

  private static final int REPEATS = 2;
  private static final int STACK_BYTES_COMPARED = 2048;
  private static final long MIX = 0x9e37_79b9_7f4a_7c15L;

  private long quietTurns;
  private boolean sampled;
  private boolean reported;

  /** Grows whenever a wave does something new. */
  private long era;

  /** A wave's search for a state that repeats, by Brent's method. */
  static final class Cycle {
    private long state;
    private long age;
    private long patience = 1;
    private long era = -1;
    private int repeats;
  }

  void progressed() {
    quietTurns = 0;
    reported = false;
    era++;
  }

  void beginTurn() {
    quietTurns++;
    sampled = false;
  }

  /** Before a branch that leads back. The first of a turn is a sample. */
  void loops(WaveShadow wave) {
    if (sampled || quietTurns < QUIET_TURNS + 4L * wave.dispatch.waves().size()) {
      return;
    }
    sampled = true;
    WaveShadow waiting =
        wave.dispatch.waves().stream()
            .filter(other -> other.group.isWaiting(other))
            .min(Comparator.comparingLong(other -> other.number))
            .orElse(null);
    if (waiting == null) {
      quietTurns = 0;
    } else if (repeats(wave) && wave.dispatch.waves().stream().allMatch(this::isStuck)) {
      era++;
      conclude(wave, waiting);
    }
  }

  private boolean repeats(WaveShadow wave) {
    Cycle cycle = wave.cycle;
    long state = stateOf(wave);
    if (state == cycle.state) {
      cycle.repeats = cycle.era == era ? cycle.repeats + 1 : 1;
      cycle.era = era;
      cycle.age = 0;
      return true;
    }
    if (++cycle.age >= cycle.patience) {
      cycle.state = state;
      cycle.patience *= 2;
      cycle.age = 0;
      era++;
    }
    return false;
  }

  private boolean isStuck(WaveShadow wave) {
    return wave.group.isWaiting(wave) || wave.cycle.era == era && wave.cycle.repeats >= REPEATS;
  }

  /** The user may free the waves after the finding. If not, the second proof ends the program. */
  private void conclude(WaveShadow wave, WaveShadow waiting) {
    if (reported) {
      throw new WaveFault(
          StopReason.TRAP,
          "the barrier check ends the program, as it waits for a barrier that never completes",
          wave.registers.exec());
    }
    reported = true;
    List<WaveShadow> missing =
        waiting.group.waves.stream().filter(other -> !other.group.isWaiting(other)).toList();
    WaveShadow first = missing.getFirst();
    Site place = new Site(first == wave ? wave.pc : first.registers.pc(), first.callers());
    wave.report(
        CheckKind.BARRIER,
        Barriers.arrivalOf(waiting),
        new Deed("seen looping", first.number, first.firstLane(first.registers.exec()), place),
        null,
        () ->
            "it never completes: %s%s for ever"
                .formatted(
                    Barriers.name(first),
                    missing.size() == 1
                        ? " loops"
                        : " and " + (missing.size() - 1) + " more loop"));
  }

  /** A hash of the registers and of the private memory that is in use. */
  private static long stateOf(WaveShadow wave) {
    Wavefront registers = wave.registers;
    long hash = wave.pc;
    for (int i = 0; i < Operand.Scalar.COUNT; i++) {
      hash = mix(hash, registers.scalar(i));
    }
    for (int i = 0; i < registers.shape().vgprs(); i++) {
      hash = mix(hash, Arrays.hashCode(registers.lanesOf(i)));
    }
    for (int i = 0; i < registers.shape().agprs(); i++) {
      hash = mix(hash, Arrays.hashCode(registers.lanesOf(Wavefront.FIRST_AGPR + i)));
    }
    PrivateMemory scratch = registers.memories().scratch();
    int end = wave.dispatch.launch.request().kernel().descriptor().privateSegmentSize();
    int lane = wave.firstLane(registers.exec());
    for (int at = 0;
        at < end + STACK_BYTES_COMPARED && scratch.holds(at, Integer.BYTES);
        at += Integer.BYTES) {
      hash = mix(hash, scratch.load(at, lane, Integer.BYTES));
    }
    return hash;
  }

  private static long mix(long hash, int value) {
    return Long.rotateLeft((hash ^ value) * MIX, Integer.SIZE - 1);
  }
}
