package org.lanescope.simulator;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.Reading;
import org.lanescope.core.Register;
import org.lanescope.core.Reversible;
import org.lanescope.isa.Operand;
import org.lanescope.simulator.launch.Chip;
import org.lanescope.simulator.schedule.ResidentWave;
import org.lanescope.simulator.wave.Wavefront;

/** A wave's registers under the names that the debugger uses. */
record RegisterAccess(Chip chip, ResidentWave resident) {
  private static final int TTMPS = 16;

  List<Register> all() {
    return Arrays.stream(Register.Kind.values())
        .flatMap(
            kind -> IntStream.range(0, count(kind)).mapToObj(index -> new Register(kind, index)))
        .toList();
  }

  Reading<Long> readScalar(Register register) {
    if (!has(register) || register.isVector()) {
      return Reading.unavailable(lacks("scalar", register));
    }
    Wavefront wave = wave();
    return Reading.of(
        switch (register.kind()) {
          case PC -> wave.pc();
          case EXEC, VCC -> wave.mask(scalarIndex(register));
          case SCC -> wave.scc() ? 1L : 0L;
          case MODE -> Integer.toUnsignedLong(wave.mode());
          case FLAT_SCRATCH -> chip.flatScratch(wave);
          default -> Integer.toUnsignedLong(wave.scalar(scalarIndex(register)));
        });
  }

  Reading<int[]> readVector(Register register) {
    return has(register) && register.isVector()
        ? Reading.of(wave().lanesOf(vectorIndex(register)))
        : Reading.unavailable(lacks("vector", register));
  }

  /** For a register that the wave has. */
  long valueOf(Reversible.Cell.OfRegister cell) {
    Register register = cell.register();
    return register.isVector()
        ? vector(register)[cell.lane().lane()]
        : readScalar(register).require("The register");
  }

  /** A value fits if the register's bits hold it, with or without a sign. */
  void writeScalar(Register register, long value) {
    if (!has(register) || register.isVector()) {
      throw refusal(register, lacks("scalar", register));
    }
    Wavefront wave = wave();
    boolean narrow = register.bits(wave.size()) == Integer.SIZE;
    if (narrow && value != (int) value && value >>> Integer.SIZE != 0) {
      throw refusal(register, "0x%x does not fit in its 32 bits".formatted(value));
    }
    switch (register.kind()) {
      case PC -> jump(value);
      case EXEC, VCC -> wave.setMask(scalarIndex(register), value);
      case SCC -> wave.setScc(value != 0);
      case MODE -> wave.setMode((int) value);
      case FLAT_SCRATCH -> chip.setFlatScratch(wave, value);
      default -> wave.setScalar(scalarIndex(register), (int) value);
    }
  }

  void writeVector(Register register, int lane, int value) {
    if (!has(register) || !register.isVector()) {
      throw refusal(register, lacks("vector", register));
    }
    if (lane < 0 || lane >= wave().size()) {
      throw refusal(register, "the wave has no lane " + lane);
    }
    vector(register)[lane] = value;
  }

  private void jump(long address) {
    if (resident.isAtBarrier()) {
      throw refusal(Register.PC, "the wave is waiting at a barrier");
    }
    if (address % Integer.BYTES != 0) {
      throw refusal(
          Register.PC, "instructions lie at multiples of 4, and 0x%x is none".formatted(address));
    }
    wave().jump(address);
  }

  private boolean has(Register register) {
    return register.index() >= 0 && register.index() < count(register.kind());
  }

  private int count(Register.Kind kind) {
    return switch (kind) {
      case SGPR -> chip.sgprs();
      case TTMP -> TTMPS;
      case VGPR -> wave().shape().vgprs();
      case AGPR -> wave().shape().agprs();
      case PC, EXEC, VCC, SCC, M0, MODE, FLAT_SCRATCH -> 1;
      default -> 0;
    };
  }

  static int scalarIndex(Register register) {
    return switch (register.kind()) {
      case EXEC -> Operand.Scalar.EXEC;
      case VCC -> Operand.Scalar.VCC;
      case M0 -> Operand.Scalar.M0;
      case TTMP -> Operand.Scalar.TTMP0 + register.index();
      default -> register.index();
    };
  }

  static int vectorIndex(Register register) {
    return (register.kind() == Register.Kind.AGPR ? Wavefront.FIRST_AGPR : 0) + register.index();
  }

  private int[] vector(Register register) {
    return wave().vector(vectorIndex(register));
  }

  private Wavefront wave() {
    return resident.registers();
  }

  private static String lacks(String sort, Register register) {
    return "the wave has no %s register %s".formatted(sort, register);
  }

  private static LanescopeException refusal(Register register, String reason) {
    return new LanescopeException("Cannot write %s: %s.".formatted(register, reason));
  }
}
