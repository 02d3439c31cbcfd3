package org.lanescope.simulator.scalar;

import java.util.Optional;
import org.lanescope.isa.Instruction;
import org.lanescope.isa.Operand;
import org.lanescope.simulator.memory.Apertures;
import org.lanescope.simulator.wave.ControlOperation;
import org.lanescope.simulator.wave.Operation;
import org.lanescope.simulator.wave.ScalarSource;
import org.lanescope.simulator.wave.WaveFault;
import org.lanescope.simulator.wave.Wavefront;

/**
 * The instructions that read and write MODE and the other hardware registers. They count as control
 * operations because a write may change how the next instruction runs.
 */
public final class HardwareRegisters {
  /** The bit of MODE that turns indexing of vector registers on, where the hardware has it. */
  public static final int GPR_INDEXING = 1 << 27;

  private static final int MODE = 1;
  private static final int STATUS = 2;
  private static final int HW_ID = 4;
  private static final int SH_MEM_BASES = 15;
  private static final int FLAT_SCRATCH_LOW = 20;
  private static final int FLAT_SCRATCH_HIGH = 21;
  private static final int HW_ID1 = 23;
  private static final int HW_ID2 = 24;
  private static final int SHADER_CYCLES = 29;

  private static final Field ROUNDING = new Field(MODE, 0, 4);
  private static final Field DENORMALS = new Field(MODE, 4, 4);
  private static final Field INDEX_IN_M0 = new Field(0, 0, 8);
  private static final Field INDEXED_OPERANDS_IN_M0 = new Field(0, 12, 4);

  private HardwareRegisters() {}

  /** The operation for an instruction, unless it is not implemented here. */
  public static Optional<ControlOperation> compile(Instruction instruction) {
    Operation operation =
        switch (instruction.operation()) {
          case "s_getreg_b32" -> get(instruction);
          case "s_setreg_b32", "s_setreg_imm32_b32" ->
              set(Field.of(instruction), instruction.source(1));
          case "s_round_mode" -> set(ROUNDING, instruction.source(0));
          case "s_denorm_mode" -> set(DENORMALS, instruction.source(0));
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

  private static Operation get(Instruction instruction) {
    Field field = Field.of(instruction);
    int destination = Wavefront.scalarDestination(instruction.destination(0));
    return wave -> wave.setScalar(destination, field.extract(read(wave, field.register())));
  }

  private static Operation set(Field field, Operand operand) {
    ScalarSource value = ScalarSource.of(operand);
    int register = field.register();
    return wave -> write(wave, register, field.insert(read(wave, register), value.read32(wave)));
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

  private static int read(Wavefront wave, int register) {
    return switch (register) {
      case MODE -> wave.mode();
      case STATUS -> status(wave);
      // All waves are on the first compute unit, as there is no other.
      case HW_ID, HW_ID1, HW_ID2 -> 0;
      case SH_MEM_BASES -> (int) (Apertures.SHARED_BASE >>> 32 | Apertures.PRIVATE_BASE >>> 48);
      case FLAT_SCRATCH_LOW -> (int) wave.flatScratch();
      case FLAT_SCRATCH_HIGH -> (int) (wave.flatScratch() >>> Integer.SIZE);
      case SHADER_CYCLES -> (int) wave.clock() & 0xfffff;
      default ->
          throw WaveFault.illegal(wave, "the simulator has no hardware register " + register);
    };
  }

  private static int status(Wavefront wave) {
    return (wave.scc() ? 1 : 0) | (wave.exec() == 0 ? 1 << 9 : 0) | (wave.vcc() == 0 ? 1 << 10 : 0);
  }

  private static void write(Wavefront wave, int register, int value) {
    long bits = Integer.toUnsignedLong(value);
    switch (register) {
      case MODE -> wave.setMode(value);
      case FLAT_SCRATCH_LOW -> wave.setFlatScratch(wave.flatScratch() & -1L << Integer.SIZE | bits);
      case FLAT_SCRATCH_HIGH ->
          wave.setFlatScratch(wave.flatScratch() & -1L >>> Integer.SIZE | bits << Integer.SIZE);
      default -> throw WaveFault.illegal(wave, "hardware register " + register + " is read-only");
    }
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
