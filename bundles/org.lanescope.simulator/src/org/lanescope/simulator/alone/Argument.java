package org.lanescope.simulator.alone;

import org.lanescope.simulator.device.Device;

/** What is passed for one parameter. */
sealed interface Argument {
  /** Bytes that are passed as they are. */
  record Value(byte[] bytes, String shown) implements Argument {
    @Override
    public String toString() {
      return shown;
    }
  }

  /** A part of each workgroup's LDS. */
  record Lds(int bytes) implements Argument {
    @Override
    public String toString() {
      return bytes + " bytes of LDS";
    }
  }

  /** A buffer in global memory. */
  record Buffer(Layout layout, Contents contents) implements Argument {
    @Override
    public String toString() {
      return layout.toString();
    }
  }

  /** What a buffer starts with. */
  @FunctionalInterface
  interface Contents {
    Contents ZEROS = (_, _) -> {};

    /** Fills a new buffer, which holds zeros. */
    void fill(Device device, long address);
  }
}
