package org.lanescope.snapshot;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.lanescope.core.LaneMask;
import org.lanescope.core.Reading;
import org.lanescope.core.Register;
import org.lanescope.core.Target;
import org.lanescope.core.Wave;
import org.lanescope.core.WaveLane;
import org.lanescope.snapshot.model.SavedRegisters;
import org.lanescope.snapshot.model.SavedWave;

/** A wave's registers, kept as runs so that a full GPU is not millions of objects. */
final class RegisterFile {
  private final List<Run> runs;
  private final int waveSize;

  private record Run(
      Register first, int count, Reading<byte[]> bytes, Map<Integer, Integer> someLanes) {
    boolean holds(Register register) {
      return register.kind() == first.kind()
          && register.index() >= first.index()
          && register.index() - first.index() < count;
    }
  }

  RegisterFile(SavedWave wave, List<byte[]> blobs) {
    waveSize = wave.getSize();
    runs = wave.getRegisters().stream().map(saved -> load(saved, blobs)).toList();
  }

  private Run load(SavedRegisters saved, List<byte[]> blobs) {
    Register first = Register.named(saved.getFirst()).orElseThrow();
    Objects.checkIndex(saved.getCount(), Short.MAX_VALUE);
    if (saved.getUnavailable() != null) {
      return new Run(
          first,
          saved.getCount(),
          Reading.unavailable(saved.getUnavailable()),
          someLanes(saved, blobs));
    }
    byte[] bytes = blobs.get(saved.getBlob());
    Objects.checkFromIndexSize(0, saved.getCount() * bytesOf(first), bytes.length);
    return new Run(first, saved.getCount(), Reading.of(bytes), Map.of());
  }

  private Map<Integer, Integer> someLanes(SavedRegisters saved, List<byte[]> blobs) {
    ByteBuffer values = buffer(blobs.get(saved.getBlob()));
    Map<Integer, Integer> lanes = new HashMap<>();
    new LaneMask(saved.getKnownLanes(), waveSize)
        .lanes()
        .forEach(lane -> lanes.put(lane, values.getInt(lane * Integer.BYTES)));
    return lanes;
  }

  static List<SavedRegisters> save(Target target, Wave wave, ToIntFunction<byte[]> blob) {
    Map<SavedRegisters, ByteArrayOutputStream> runs = new LinkedHashMap<>();
    SavedRegisters run = null;
    Register next = null;
    for (Register register : target.registers(wave.id())) {
      Reading<byte[]> value = encode(target, wave, register);
      String reason = value instanceof Reading.Unavailable<byte[]>(String why) ? why : null;
      boolean partial = reason != null && register.isVector();
      if (run == null
          || partial
          || !register.equals(next)
          || !Objects.equals(reason, run.getUnavailable())) {
        run = Values.NEW.createSavedRegisters();
        run.setFirst(register.name());
        run.setUnavailable(reason);
      }
      run.setCount(run.getCount() + 1);
      runs.computeIfAbsent(run, _ -> new ByteArrayOutputStream())
          .writeBytes(
              partial
                  ? saveSomeLanes(target, wave, register, run)
                  : value.known().orElse(new byte[0]));
      next = new Register(register.kind(), register.index() + 1);
    }
    runs.forEach((saved, bytes) -> saved.setBlob(blob.applyAsInt(bytes.toByteArray())));
    return List.copyOf(runs.keySet());
  }

  private static byte[] saveSomeLanes(
      Target target, Wave wave, Register register, SavedRegisters run) {
    ByteBuffer values = buffer(new byte[wave.size() * Integer.BYTES]);
    IntStream.range(0, wave.size())
        .forEach(
            lane ->
                target
                    .readLane(new WaveLane(wave.id(), lane), register)
                    .known()
                    .ifPresent(
                        value -> {
                          values.putInt(lane * Integer.BYTES, value);
                          run.setKnownLanes(run.getKnownLanes() | 1L << lane);
                        }));
    return values.array();
  }

  private static Reading<byte[]> encode(Target target, Wave wave, Register register) {
    if (!register.isVector()) {
      return target
          .readScalar(wave.id(), register)
          .map(value -> buffer(new byte[Long.BYTES]).putLong(value).array());
    }
    return target
        .readVector(wave.id(), register)
        .map(
            lanes -> {
              ByteBuffer bytes = buffer(new byte[lanes.length * Integer.BYTES]);
              bytes.asIntBuffer().put(lanes);
              return bytes.array();
            });
  }

  List<Register> all() {
    return runs.stream()
        .flatMap(
            run ->
                IntStream.range(0, run.count())
                    .mapToObj(
                        index -> new Register(run.first().kind(), run.first().index() + index)))
        .toList();
  }

  Reading<Long> scalar(Register register) {
    return find(register, false).map(ByteBuffer::getLong);
  }

  Reading<int[]> vector(Register register) {
    return find(register, true)
        .map(
            bytes -> {
              int[] lanes = new int[waveSize];
              bytes.asIntBuffer().get(lanes);
              return lanes;
            });
  }

  Reading<Integer> lane(Register register, int lane) {
    return runs.stream()
        .filter(run -> run.holds(register))
        .flatMap(run -> Stream.ofNullable(run.someLanes().get(lane)))
        .findFirst()
        .map(Reading::of)
        .orElseGet(() -> vector(register).map(lanes -> lanes[lane]));
  }

  private Reading<ByteBuffer> find(Register register, boolean vector) {
    return runs.stream()
        .filter(run -> register.isVector() == vector && run.holds(register))
        .findFirst()
        .map(
            run ->
                run.bytes()
                    .map(
                        bytes ->
                            buffer(bytes)
                                .position(
                                    (register.index() - run.first().index()) * bytesOf(register))))
        .orElse(
            Reading.unavailable(
                "the wave has no " + (vector ? "vector" : "scalar") + " register " + register));
  }

  private int bytesOf(Register register) {
    return register.isVector() ? waveSize * Integer.BYTES : Long.BYTES;
  }

  private static ByteBuffer buffer(byte[] bytes) {
    return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
  }
}
