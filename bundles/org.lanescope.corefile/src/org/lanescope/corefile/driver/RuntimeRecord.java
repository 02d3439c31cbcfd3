package org.lanescope.corefile.driver;

import java.nio.ByteBuffer;

/**
 * What the GPU runtime has told the driver.
 *
 * @param debugAddress where the head of the {@link CodeObjectList} is
 * @param ttmpsSetUp whether waves get their dispatch and workgroup in their trap registers
 */
public record RuntimeRecord(long debugAddress, int state, boolean ttmpsSetUp) {
  public static final int BYTES = 16;
  public static final int DISABLED = 0;
  public static final int ENABLED = 1;

  static RuntimeRecord read(ByteBuffer in) {
    return new RuntimeRecord(in.getLong(), in.getInt(), in.getInt() != 0);
  }

  public byte[] toBytes() {
    return Structures.allocate(BYTES)
        .putLong(debugAddress)
        .putInt(state)
        .putInt(ttmpsSetUp ? 1 : 0)
        .array();
  }
}
