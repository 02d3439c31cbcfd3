package org.lanescope.dsf.service;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.lanescope.core.Reading;
import org.lanescope.core.Register;
import org.lanescope.protocol.WaveRegisters;

/** The registers of one lane in one frame at one stop, by name. */
final class RegisterFile {
  private final int waveSize;
  private final Map<Register, Reading<Long>> values = new LinkedHashMap<>();

  RegisterFile(List<WaveRegisters.Scalar> registers, int waveSize) {
    this.waveSize = waveSize;
    registers.forEach(each -> values.put(each.register(), each.value()));
  }

  Set<Register> registers() {
    return values.keySet();
  }

  int width(Register register) {
    return register.bits(waveSize);
  }

  Reading<Long> read(Register register) {
    return values.getOrDefault(register, Reading.unavailable("the wave has no such register"));
  }
}
