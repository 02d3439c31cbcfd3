package org.lanescope.simulator.scalar;

import java.util.Optional;
import org.lanescope.isa.Decoder;
import org.lanescope.isa.Instruction;
import org.lanescope.isa.Operand;
import org.lanescope.simulator.wave.ControlOperation;
import org.lanescope.simulator.wave.Operation;
import org.lanescope.simulator.wave.ScalarSource;
import org.lanescope.simulator.wave.Wavefront;

/**
 * The instructions that read and write MODE and the other hardware registers. They count as control
 * operations because a write may change how the next instruction runs.
 */
public final class HardwareRegisters {
  /** The bit of MODE that turns indexing of vector registers on, where the hardware has it. */
  public static final int GPR_INDEXING = 1 << 27;

  private static final int MODE = 1;

  private static final Field ROUNDING = new Field(MODE, 0, 4);
  private static final Field DENORMALS = new Field(MODE, 4, 4);
  private static final Field INDEX_IN_M0 = new Field(0, 0, 8);
  private static final Field INDEXED_OPERANDS_IN_M0 = new Field(0, 12, 4);

  private HardwareRegisters() {}

  /** The operation for an instruction, unless it is not implemented here. */
  public static Optional<ControlOperation> compile(Instruction instruction, Decoder decoder) {
    Operation operation =
        switch (instruction.operation()) {
          case "s_getreg_b32" -> get(instruction, decoder);
          case "s_setreg_b32", "s_setreg_imm32_b32" ->
              set(Field.of(instruction), instruction.source(1), decoder);
          case "s_round_mode" -> set(ROUNDING, instruction.source(0), decoder);
          case "s_denorm_mode" -> set(DENORMALS, instruction.source(0), decoder);
          case "s_set_gpr_idx_on" -> startIndexing(instruction);
          case "s_set_gpr_idx_off" -> wave -> wave.setMode(wave.mode() & ~GPR_INDEXING);
          case "s_set_gpr_idx_idx" -> setInM0(INDEX_IN_M0, instruction.source(0));
          case "s_set_gpr_idx_mode" -> setInM0(INDEXED_OPERANDS_IN_M0, instruction.source(0));
          default -> null;
        };
    return Optional.ofNullable(operation).map(ControlOperation::of);
  }

  /** What indexing adds to a register's number: sources 0 to 2, and 3 for the destination. */
  public static int gprIndex(Wavefront wave, int operand) {
    boolean indexed = (INDEXED_OPERANDS_IN_M0.extract(wave.m0()) >> operand & 1) != 0;
    return indexed ? INDEX_IN_M0.extract(wave.m0()) : 0;
  }

  private static Operation get(Instruction instruction, Decoder decoder) {
    Field field = Field.of(instruction);
    int destination = Wavefront.scalarDestination(instruction.destination(0));
    HardwareRegister register = HardwareRegister.of(field.register(), decoder);
    return wave -> wave.setScalar(destination, field.extract(register.read(wave)));
  }

  private static Operation set(Field field, Operand operand, Decoder decoder) {
    ScalarSource value = ScalarSource.of(operand);
    HardwareRegister register = HardwareRegister.of(field.register(), decoder);
    return wave -> register.write(wave, field.insert(register.read(wave), value.read32(wave)));
  }

  private static Operation startIndexing(Instruction instruction) {
    Operation index = setInM0(INDEX_IN_M0, instruction.source(0));
    Operation operands = setInM0(INDEXED_OPERANDS_IN_M0, instruction.source(1));
    return wave -> {
      index.execute(wave);
      operands.execute(wave);
      wave.setMode(wave.mode() | GPR_INDEXING);
    };
  }

  private static Operation setInM0(Field field, Operand operand) {
    ScalarSource value = ScalarSource.of(operand);
    return wave -> wave.setScalar(Operand.Scalar.M0, field.insert(wave.m0(), value.read32(wave)));
  }

  private record Field(int register, int offset, int size) {
    static Field of(Instruction instruction) {
      int immediate = ProgramControl.immediate(instruction);
      return new Field(immediate & 0x3f, immediate >> 6 & 0x1f, (immediate >> 11 & 0x1f) + 1);
    }

    int extract(int whole) {
      return (whole & mask()) >>> offset;
    }

    int insert(int whole, int value) {
      return whole & ~mask() | value << offset & mask();
    }

    private int mask() {
      return -1 >>> (Integer.SIZE - size) << offset;
    }
  }
}
