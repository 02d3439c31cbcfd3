package org.lanescope.simulator.wave;

import org.jspecify.annotations.Nullable;
import org.lanescope.core.AddressSpace;
import org.lanescope.core.Fault;
import org.lanescope.core.LaneMask;
import org.lanescope.core.StopReason;
import org.lanescope.simulator.memory.Memory;

/** Thrown by an instruction that cannot complete. The wave stops with its pc on it. */
public final class WaveFault extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final StopReason reason;
  private final String description;
  private final long lanes;
  private @Nullable Long address;

  /**
   * Describes a fault.
   *
   * @param description a phrase with no full stop
   * @param lanes one bit for each lane that caused it
   */
  public WaveFault(StopReason reason, String description, long lanes) {
    super(description, null, false, false);
    this.reason = reason;
    this.description = description;
    this.lanes = lanes;
  }

  /** An instruction that cannot be executed, blamed on all active lanes. */
  public static WaveFault illegal(Wavefront wave, String description) {
    return new WaveFault(StopReason.ILLEGAL_INSTRUCTION, description, wave.exec());
  }

  /** Notes the address, if it is a global one, at which no memory was found. */
  public WaveFault missing(Memory memory, long missed) {
    address = memory.space() == AddressSpace.GLOBAL ? Long.valueOf(missed) : null;
    return this;
  }

  public StopReason reason() {
    return reason;
  }

  public Fault toFault(int waveSize) {
    return new Fault(description, new LaneMask(lanes, waveSize), address);
  }
}
