package org.lanescope.simulator.wave;

import org.lanescope.simulator.memory.Memory;

/** An instruction that accesses memory, and can tell where before it does. */
public interface MemoryOperation extends Operation {
  /** What a lane does at its address. */
  enum Kind {
    READ,
    WRITE,
    /** An atomic read and write. */
    UPDATE
  }

  /** Takes in the accesses of an instruction, one memory at a time. */
  @FunctionalInterface
  interface Accesses {
    /**
     * Each of the lanes, which may be none, accesses some bytes.
     *
     * @param addresses by lane, not checked against the memory's bounds, valid only in this call
     */
    void add(Kind kind, Memory memory, long[] addresses, long lanes, int bytes);
  }

  /** Tells what {@link #execute} would access now, and changes nothing. */
  void foresee(Wavefront wave, Accesses accesses);
}
