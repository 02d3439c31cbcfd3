package org.lanescope.debugger.data;

import org.lanescope.core.Address;
import org.lanescope.core.Register;
import org.lanescope.core.WaveLane;

/** What a {@link Storage} changes a target through. Both parts throw if they cannot. */
public record StateWriter(Registers registers, Memory memory) {
  /** Writes a scalar register, or a lane's element of a vector one. */
  @FunctionalInterface
  public interface Registers {
    void write(WaveLane lane, Register register, long value);
  }

  /** Writes memory as a lane sees it. */
  @FunctionalInterface
  public interface Memory {
    void write(WaveLane lane, Address start, byte[] bytes);
  }
}
