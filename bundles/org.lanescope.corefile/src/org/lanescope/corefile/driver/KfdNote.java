package org.lanescope.corefile.driver;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;

import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.lanescope.codeobject.binary.FormatException;
import org.lanescope.codeobject.elf.Note;

/** The note of a GPU core: what the driver would have answered about the process. */
public record KfdNote(
    int driverMajor,
    int driverMinor,
    RuntimeRecord runtime,
    List<AgentRecord> agents,
    List<QueueRecord> queues) {
  public static final String OWNER = "AMDGPU";
  public static final int TYPE = 33;

  private static final long FORMAT = 1;
  private static final int HEADER_BYTES = 40;
  private static final int MAX_BYTES = 16 << 20;

  /**
   * Reads a note. Records may be longer or shorter than those known here.
   *
   * @throws FormatException for a damaged note, which the library would take for an empty one
   */
  public static KfdNote read(MemorySegment bytes) {
    if (bytes.byteSize() < HEADER_BYTES || bytes.byteSize() > MAX_BYTES) {
      throw new FormatException(
          "its GPU note has the impossible size of " + bytes.byteSize() + " bytes");
    }
    ByteBuffer in = ByteBuffer.wrap(bytes.toArray(JAVA_BYTE)).order(ByteOrder.LITTLE_ENDIAN);
    long format = in.getLong();
    if (format != FORMAT) {
      throw new FormatException(
          "its GPU note has format version %d, and only %d is known".formatted(format, FORMAT));
    }
    int major = in.getInt();
    int minor = in.getInt();
    long runtimeBytes = in.getLong();
    int agentCount = in.getInt();
    int agentBytes = in.getInt();
    int queueCount = in.getInt();
    int queueBytes = in.getInt();
    KfdNote note =
        new KfdNote(
            major,
            minor,
            RuntimeRecord.read(
                records(in, "runtime", 1, runtimeBytes, RuntimeRecord.BYTES).getFirst()),
            records(in, "GPU", agentCount, agentBytes, AgentRecord.BYTES).stream()
                .map(AgentRecord::read)
                .toList(),
            records(in, "queue", queueCount, queueBytes, QueueRecord.BYTES).stream()
                .map(QueueRecord::read)
                .toList());
    if (in.hasRemaining()) {
      throw new FormatException(
          "its GPU note has " + in.remaining() + " bytes after its last record");
    }
    return note;
  }

  private static List<ByteBuffer> records(
      ByteBuffer in, String kind, int count, long size, int knownSize) {
    if (count != 0 && (size <= 0 || size > MAX_BYTES || size % Long.BYTES != 0)) {
      throw new FormatException("its GPU note has %s records of %d bytes".formatted(kind, size));
    }
    if (count < 0 || count * size > in.remaining()) {
      throw new FormatException(
          "its GPU note is too short for the %s %s records that it announces"
              .formatted(Integer.toUnsignedString(count), kind));
    }
    List<ByteBuffer> records = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      byte[] stored = new byte[(int) size];
      in.get(stored);
      records.add(ByteBuffer.wrap(Arrays.copyOf(stored, knownSize)).order(ByteOrder.LITTLE_ENDIAN));
    }
    return records;
  }

  public byte[] toBytes() {
    ByteBuffer out =
        Structures.allocate(
            HEADER_BYTES
                + RuntimeRecord.BYTES
                + agents.size() * AgentRecord.BYTES
                + queues.size() * QueueRecord.BYTES);
    out.putLong(FORMAT).putInt(driverMajor).putInt(driverMinor).putLong(RuntimeRecord.BYTES);
    out.putInt(agents.size())
        .putInt(AgentRecord.BYTES)
        .putInt(queues.size())
        .putInt(QueueRecord.BYTES);
    out.put(runtime.toBytes());
    agents.forEach(agent -> out.put(agent.toBytes()));
    queues.forEach(queue -> out.put(queue.toBytes()));
    return out.array();
  }

  /** The note of a core, from these contents. */
  public static Note wrap(byte[] contents) {
    return new Note(OWNER, TYPE, MemorySegment.ofArray(contents));
  }
}
