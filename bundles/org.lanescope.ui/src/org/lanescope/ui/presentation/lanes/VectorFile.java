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
  private final Map<Register, Reading<int[]>> registers = new LinkedHashMap<>();

  VectorFile(WaveRegisters all) {
    all.vectors().forEach(vector -> registers.put(vector.register(), vector.lanes()));
  }

  List<Register> registers() {
    return List.copyOf(registers.keySet());
  }

  Reading<Long> read(LaneColumn column, int lane) {
    long bits = 0;
    for (Register register : column.registers().reversed()) {
      switch (lanesOf(register)) {
        case Reading.Known<int[]>(int[] lanes) ->
            bits = bits << Integer.SIZE | Integer.toUnsignedLong(lanes[lane]);
        case Reading.Unavailable<int[]>(String reason) -> {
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
                lanesOf(register) instanceof Reading.Known<int[]>(int[] now)
                    && other.lanesOf(register) instanceof Reading.Known<int[]>(int[] before)
                    && !Arrays.equals(now, before));
  }

  private Reading<int[]> lanesOf(Register register) {
    Reading<int[]> lanes = registers.get(register);
    return lanes != null ? lanes : Reading.unavailable("the wave has no " + register);
  }
}
