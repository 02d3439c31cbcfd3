package org.lanescope.corefile.driver;

import java.nio.ByteBuffer;
import org.lanescope.core.Dim3;

/**
 * An AQL packet that launches a kernel.
 *
 * @param grid counted in work-items
 * @param privateBytes for each lane
 */
public record DispatchPacket(
    Dim3 workgroupSize,
    Dim3 grid,
    int privateBytes,
    int ldsBytes,
    long kernelDescriptor,
    long arguments) {
  public static final int BYTES = 64;

  private static final short KERNEL_DISPATCH = 2;
  private static final short DIMENSIONS = 3;

  /** Reads a packet from the start of a little-endian buffer. */
  public static DispatchPacket read(ByteBuffer in) {
    return new DispatchPacket(
        new Dim3(in.getChar(4), in.getChar(6), in.getChar(8)),
        new Dim3(in.getInt(12), in.getInt(16), in.getInt(20)),
        in.getInt(24),
        in.getInt(28),
        in.getLong(32),
        in.getLong(40));
  }

  public byte[] toBytes() {
    ByteBuffer out = Structures.allocate(BYTES).putShort(KERNEL_DISPATCH).putShort(DIMENSIONS);
    out.putChar((char) workgroupSize.x())
        .putChar((char) workgroupSize.y())
        .putChar((char) workgroupSize.z());
    out.position(12).putInt(grid.x()).putInt(grid.y()).putInt(grid.z());
    return out.putInt(privateBytes)
        .putInt(ldsBytes)
        .putLong(kernelDescriptor)
        .putLong(arguments)
        .array();
  }
}
