package org.lanescope.dsf.service;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import org.lanescope.core.Reading;
import org.lanescope.core.Register;
import org.lanescope.protocol.WaveRegisters;

/** The registers of one wave at one stop, by name. */
final class RegisterFile {
  private final int waveSize;
  private final Map<Register, IntFunction<Reading<Long>>> byLane = new LinkedHashMap<>();

  RegisterFile(WaveRegisters registers, int waveSize) {
    this.waveSize = waveSize;
    for (WaveRegisters.Scalar scalar : registers.scalars()) {
      byLane.put(scalar.register(), lane -> scalar.value());
    }
    for (WaveRegisters.Vector vector : registers.vectors()) {
      byLane.put(vector.register(), vector::lane);
    }
  }

  Set<Register> registers() {
    return byLane.keySet();
  }

  int width(Register register) {
    return register.bits(waveSize);
  }

  Reading<Long> read(Register register, int lane) {
    IntFunction<Reading<Long>> values = byLane.get(register);
    return values == null
        ? Reading.unavailable("the wave has no such register")
        : values.apply(lane);
  }
}
