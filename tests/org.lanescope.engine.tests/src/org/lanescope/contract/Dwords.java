package org.lanescope.contract;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.lanescope.core.MemoryBlock;

/** Converts between dwords and the bytes of GPU memory. */
public final class Dwords {
  private Dwords() {}

  public static byte[] bytes(int... values) {
    ByteBuffer buffer =
        ByteBuffer.allocate(values.length * Integer.BYTES).order(ByteOrder.LITTLE_ENDIAN);
    buffer.asIntBuffer().put(values);
    return buffer.array();
  }

  /** The whole dwords of what could be read. */
  public static int[] of(MemoryBlock block) {
    int[] values = new int[block.bytes().length / Integer.BYTES];
    ByteBuffer.wrap(block.bytes()).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer().get(values);
    return values;
  }
}
