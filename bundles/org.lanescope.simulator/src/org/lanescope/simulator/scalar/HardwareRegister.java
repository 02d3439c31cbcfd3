package org.lanescope.simulator.scalar;

import org.lanescope.isa.Decoder;
import org.lanescope.simulator.memory.Apertures;
import org.lanescope.simulator.wave.WaveFault;
import org.lanescope.simulator.wave.Wavefront;

/** A hardware register. It is known by its name, as architectures give one number to several. */
record HardwareRegister(int number, String name) {
  private static final int SHORT_CYCLE_COUNT = (1 << 20) - 1;

  static HardwareRegister of(int number, Decoder decoder) {
    return new HardwareRegister(number, decoder.hardwareRegister(number).orElse(""));
  }

  int read(Wavefront wave) {
    int scc = wave.scc() ? 1 : 0;
    return switch (name) {
      case "MODE", "WAVE_MODE" -> wave.mode();
      case "STATUS" -> scc | emptyMasks(wave);
      case "WAVE_STATUS" -> emptyMasks(wave);
      case "WAVE_STATE_PRIV" -> scc << 9;
      // All waves are on the first compute unit, as there is no other.
      case "HW_ID", "HW_ID1", "HW_ID2", "WAVE_HW_ID1", "WAVE_HW_ID2", "XCC_ID" -> 0;
      case "SH_MEM_BASES" -> (int) (Apertures.SHARED_BASE >>> 32 | Apertures.PRIVATE_BASE >>> 48);
      case "FLAT_SCR_LO", "WAVE_SCRATCH_BASE_LO" -> (int) wave.flatScratch();
      case "FLAT_SCR_HI", "WAVE_SCRATCH_BASE_HI" -> (int) (wave.flatScratch() >>> Integer.SIZE);
      case "SHADER_CYCLES" -> (int) wave.clock() & SHORT_CYCLE_COUNT;
      case "SHADER_CYCLES_LO" -> (int) wave.clock();
      case "SHADER_CYCLES_HI" -> (int) (wave.clock() >>> Integer.SIZE);
      case "WAVE_SCHED_MODE" -> 0;
      default -> throw WaveFault.illegal(wave, "the simulator has no hardware register " + number);
    };
  }

  private static int emptyMasks(Wavefront wave) {
    return (wave.exec() == 0 ? 1 << 9 : 0) | (wave.vcc() == 0 ? 1 << 10 : 0);
  }

  void write(Wavefront wave, int value) {
    long bits = Integer.toUnsignedLong(value);
    switch (name) {
      case "MODE", "WAVE_MODE" -> wave.setMode(value);
      case "FLAT_SCR_LO" -> wave.setFlatScratch(wave.flatScratch() & -1L << Integer.SIZE | bits);
      case "FLAT_SCR_HI" ->
          wave.setFlatScratch(wave.flatScratch() & -1L >>> Integer.SIZE | bits << Integer.SIZE);
      case "WAVE_SCHED_MODE" -> {
        // It only says which hazards the hardware waits for.
      }
      default -> throw WaveFault.illegal(wave, "hardware register " + number + " is read-only");
    }
  }
}
