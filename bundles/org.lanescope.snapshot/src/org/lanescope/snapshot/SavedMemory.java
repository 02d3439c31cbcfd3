package org.lanescope.snapshot;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.lanescope.codeobject.CodeObject;
import org.lanescope.codeobject.elf.Segment;
import org.lanescope.core.Address;
import org.lanescope.core.AddressSpace;
import org.lanescope.core.CrashLog;
import org.lanescope.core.LoadedCodeObject;
import org.lanescope.core.Target;
import org.lanescope.core.Wave;
import org.lanescope.core.WaveId;
import org.lanescope.core.WaveLane;

/**
 * The memory in which a process's variables are: each lane's private memory, and the data of the
 * code objects. It is a last part of the file that the model does not name, so readers that know
 * nothing of it open the file all the same.
 */
record SavedMemory(NavigableMap<Long, MemorySegment> data, Map<WaveLane, MemorySegment> lanes) {
  /** For each process: of private memory, and again of data. */
  static final int MAX_BYTES = 32 << 20;

  private static final int MAX_LANE_BYTES = 256 << 10;
  private static final byte[] TAG = "Lanescope variables\n".getBytes(StandardCharsets.US_ASCII);

  static SavedMemory none() {
    return new SavedMemory(new TreeMap<>(), new LinkedHashMap<>());
  }

  static SavedMemory of(Target target) {
    SavedMemory memory = none();
    if (!(target instanceof CrashLog)) {
      memory.copyData(target);
      memory.copyLanes(target);
    }
    return memory;
  }

  private void copyData(Target target) {
    long room = MAX_BYTES;
    for (LoadedCodeObject loaded : target.codeObjects()) {
      for (Segment segment : dataSegments(loaded)) {
        long start = loaded.loadBias() + segment.address();
        int length = Math.clamp(segment.memorySize(), 0, (int) room);
        byte[] bytes = target.readMemory(null, Address.global(start), length).bytes();
        data.put(start, MemorySegment.ofArray(bytes));
        room -= bytes.length;
      }
    }
  }

  private static List<Segment> dataSegments(LoadedCodeObject loaded) {
    return CodeObject.read(loaded.origin(), loaded.image()).segments().stream()
        .filter(segment -> !segment.isExecutable())
        .toList();
  }

  /** Waves that faulted come first, and then those that stopped for another reason. */
  private void copyLanes(Target target) {
    List<Wave> waves =
        target.waves().stream()
            .sorted(
                Comparator.comparing((Wave wave) -> !wave.hasFaulted())
                    .thenComparing(wave -> wave.reasons().isEmpty()))
            .toList();
    Address start = new Address(AddressSpace.PRIVATE_LANE, 0);
    long room = MAX_BYTES;
    for (int index = 0; index < waves.size() && room > 0; index++) {
      Wave wave = waves.get(index);
      int length = MAX_LANE_BYTES;
      for (int number = 0; number < wave.size() && length > 0; number++) {
        WaveLane lane = new WaveLane(wave.id(), number);
        byte[] bytes = target.readMemory(lane, start, length).bytes();
        // All lanes of a wave have as much as the first.
        length = bytes.length;
        room -= length;
        if (length > 0) {
          lanes.put(lane, MemorySegment.ofArray(bytes));
        }
      }
    }
  }

  /** The part that holds the memory of all processes, in their order. */
  static byte[] toPart(List<SavedMemory> processes) {
    ByteArrayOutputStream part = new ByteArrayOutputStream();
    try (DataOutputStream out = new DataOutputStream(part)) {
      out.write(TAG);
      for (SavedMemory memory : processes) {
        memory.writeTo(out);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return part.toByteArray();
  }

  private void writeTo(DataOutputStream out) throws IOException {
    out.writeInt(data.size());
    for (Map.Entry<Long, MemorySegment> range : data.entrySet()) {
      out.writeLong(range.getKey());
      write(out, range.getValue());
    }
    out.writeInt(lanes.size());
    for (Map.Entry<WaveLane, MemorySegment> lane : lanes.entrySet()) {
      out.writeLong(lane.getKey().wave().value());
      out.writeInt(lane.getKey().lane());
      write(out, lane.getValue());
    }
  }

  private static void write(DataOutputStream out, MemorySegment bytes) throws IOException {
    out.writeInt((int) bytes.byteSize());
    out.write(bytes.toArray(ValueLayout.JAVA_BYTE));
  }

  /** One for each process; empty ones if the file has no such part. */
  static List<SavedMemory> fromParts(List<byte[]> parts, int processes) {
    byte[] last = parts.isEmpty() ? new byte[0] : parts.getLast();
    if (!Arrays.equals(Arrays.copyOf(last, TAG.length), TAG)) {
      return Stream.generate(SavedMemory::none).limit(processes).toList();
    }
    ByteBuffer in = ByteBuffer.wrap(last).position(TAG.length);
    return IntStream.range(0, processes).mapToObj(_ -> readFrom(in)).toList();
  }

  private static SavedMemory readFrom(ByteBuffer in) {
    SavedMemory memory = none();
    for (int left = in.getInt(); left > 0; left--) {
      memory.data.put(in.getLong(), read(in));
    }
    for (int left = in.getInt(); left > 0; left--) {
      memory.lanes.put(new WaveLane(new WaveId(in.getLong()), in.getInt()), read(in));
    }
    return memory;
  }

  private static MemorySegment read(ByteBuffer in) {
    int length = in.getInt();
    ByteBuffer bytes = in.slice(in.position(), length);
    in.position(in.position() + length);
    return MemorySegment.ofBuffer(bytes);
  }
}
