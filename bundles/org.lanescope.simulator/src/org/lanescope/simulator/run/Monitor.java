package org.lanescope.simulator.run;

import org.lanescope.isa.Instruction;
import org.lanescope.simulator.wave.Flow;
import org.lanescope.simulator.wave.Operation;
import org.lanescope.simulator.wave.Wavefront;

/**
 * Sees every instruction just before it is executed. An interpreter that has one runs a loop of its
 * own, so there is nothing to pay while there is none.
 */
public interface Monitor {

  /** What the monitor has made of the instruction at one address. */
  @FunctionalInterface
  interface Probe {
    /** Examines the instruction for the wave whose turn it is, and says whether that must stop. */
    boolean stopsWave();
  }

  /**
   * Makes the probe of an instruction.
   *
   * @param operation what the instruction does, if it does not steer the wave
   */
  Probe probe(long address, Instruction instruction, Operation operation);

  /** Says whether the wave's next instruction has been examined already, as it stopped for that. */
  boolean beginTurn(Wavefront wave);

  /** Is not called for a turn that ends with a fault. */
  void endTurn(Flow flow);

  /** Whether the wave has stopped for a probe. */
  boolean holds(Wavefront wave);
}
