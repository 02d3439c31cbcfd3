package org.lanescope.corefile.driver;

import java.nio.ByteBuffer;

/**
 * The runtime's {@code amd_queue_t}, as far as a debugger reads it. The packet of every resident
 * wave must lie from the read index up to, but without, the write index.
 *
 * @param scratchRing see {@link org.lanescope.corefile.wave.WaveLayout#scratchRing}
 */
public record QueueDescriptor(
    long readIndex, long writeIndex, int scratchRing, long scratchBase, long scratchBytesPerXcc) {
  public static final int BYTES = 256;
  public static final int WRITE_INDEX = 56;
  public static final int READ_INDEX = 128;

  public byte[] toBytes() {
    ByteBuffer out =
        Structures.allocate(BYTES).putLong(WRITE_INDEX, writeIndex).putLong(READ_INDEX, readIndex);
    return out.putInt(140, scratchRing)
        .putLong(160, scratchBase)
        .putLong(168, scratchBytesPerXcc)
        .array();
  }
}
