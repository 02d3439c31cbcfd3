package org.lanescope.ui.presentation.lanes;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.lanescope.core.Reading;
import org.lanescope.core.Register;
import org.lanescope.protocol.WaveRegisters;

/** The vector registers of a wave at one moment. */
final class VectorFile {
  private final Map<Register, WaveRegisters.Vector> registers = new LinkedHashMap<>();

  VectorFile(WaveRegisters all) {
    all.vectors().forEach(vector -> registers.put(vector.register(), vector));
  }

  List<Register> registers() {
    return List.copyOf(registers.keySet());
  }

  Reading<Long> read(LaneColumn column, int lane) {
    long bits = 0;
    for (Register register : column.registers().reversed()) {
      switch (vectorOf(register).lane(lane)) {
        case Reading.Known<Long>(Long word) -> bits = bits << Integer.SIZE | word;
        case Reading.Unavailable<Long>(String reason) -> {
          return Reading.unavailable(reason);
        }
      }
    }
    return Reading.of(bits);
  }

  /** Whether any lane of the column is known to differ. */
  boolean differsFrom(VectorFile other, LaneColumn column) {
    return column.registers().stream()
        .anyMatch(
            register ->
                vectorOf(register).lanes() instanceof Reading.Known<int[]>(int[] now)
                    && other.vectorOf(register).lanes()
                        instanceof Reading.Known<int[]>(int[] before)
                    && !Arrays.equals(now, before));
  }

  private WaveRegisters.Vector vectorOf(Register register) {
    WaveRegisters.Vector vector = registers.get(register);
    return vector != null
        ? vector
        : new WaveRegisters.Vector(register, Reading.unavailable("the wave has no " + register));
  }
}
