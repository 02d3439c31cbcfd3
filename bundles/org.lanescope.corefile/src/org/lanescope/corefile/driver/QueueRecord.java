package org.lanescope.corefile.driver;

import java.nio.ByteBuffer;

/**
 * The driver's description of a queue.
 *
 * @param exceptions those pending: exception code c is bit c - 1
 * @param saveArea the first XCC's context save area, which those of the others follow
 * @param saveAreaBytes for each XCC, unsigned
 */
public record QueueRecord(
    long exceptions,
    long ring,
    long writeIndexAddress,
    long readIndexAddress,
    long saveArea,
    int queueId,
    int gpuId,
    int ringBytes,
    int type,
    int saveAreaBytes) {
  public static final int BYTES = 64;

  /** The only type of queue that has waves. */
  public static final int AQL = 2;

  static QueueRecord read(ByteBuffer in) {
    return new QueueRecord(
        in.getLong(),
        in.getLong(),
        in.getLong(),
        in.getLong(),
        in.getLong(),
        in.getInt(),
        in.getInt(),
        in.getInt(),
        in.getInt(),
        in.getInt());
  }

  public byte[] toBytes() {
    ByteBuffer out = Structures.allocate(BYTES).putLong(exceptions).putLong(ring);
    out.putLong(writeIndexAddress).putLong(readIndexAddress).putLong(saveArea);
    return out.putInt(queueId)
        .putInt(gpuId)
        .putInt(ringBytes)
        .putInt(type)
        .putInt(saveAreaBytes)
        .array();
  }
}
