package org.lanescope.simulator.vector;

import org.jspecify.annotations.Nullable;
import org.lanescope.isa.Encoding;
import org.lanescope.isa.Instruction;
import org.lanescope.isa.Modifier;
import org.lanescope.isa.Operand;
import org.lanescope.isa.ValueType;
import org.lanescope.simulator.memory.LaneArray;
import org.lanescope.simulator.vector.Inputs.Input;
import org.lanescope.simulator.wave.ScalarSource;
import org.lanescope.simulator.wave.Wavefront;

/** Makes {@link Inputs} of the source operands and modifiers of an instruction. */
record InputBuilder(Instruction instruction, int waveSize, @Nullable Dpp dpp) {
  private static final int LANE_SOURCES = 3;
  private static final int HALF_SIGN = 1 << 15;
  private static final int DWORD_SIGN = 1 << 31;
  private static final ScalarSource NO_FLAGS = Inputs.NONE.flags();

  /** Whether the third source is a lane mask. */
  static boolean takesMask(Instruction instruction) {
    return switch (instruction.operation()) {
      case "v_cndmask_b16", "v_cndmask_b32", "v_addc_co_u32", "v_subb_co_u32", "v_subbrev_co_u32" ->
          true;
      default -> false;
    };
  }

  static boolean isPerLane(Operand operand) {
    return operand instanceof Operand.Vector || operand instanceof Operand.Accumulator;
  }

  static boolean isPairOfHalves(ValueType type) {
    return type.registers() == 1 && type.name().startsWith("PK_");
  }

  Inputs whole() {
    boolean hasFlags = instruction.sources().size() > LANE_SOURCES;
    ScalarSource flags = hasFlags ? ScalarSource.of(instruction.source(LANE_SOURCES)) : NO_FLAGS;
    return new Inputs(input(0), input(1), third(), flags);
  }

  /** The elements of packed sources that these two modifiers choose and negate. */
  Inputs elements(int selections, int negations) {
    return new Inputs(
        element(0, selections, negations),
        element(1, selections, negations),
        element(2, selections, negations),
        NO_FLAGS);
  }

  /** One dword of a source, with no modifier but DPP. */
  Lanes dword(int source, int dword) {
    Operand operand = instruction.source(source);
    int temporary = dword == 0 ? Temporaries.sourceLow(source) : Temporaries.sourceHigh(source);
    if (isPerLane(operand)) {
      Lanes register = new Lanes.Register(Wavefront.vectorIndex(operand) + dword);
      return source == 0 && dpp != null ? new Lanes.Shuffled(register, dpp, temporary) : register;
    }
    if (operand instanceof Operand.Constant constant) {
      return Lanes.constant((int) (constant.bits() >>> dword * Integer.SIZE), waveSize);
    }
    return new Lanes.Uniform(ScalarSource.of(operand), dword != 0, temporary);
  }

  private Input third() {
    if (takesMask(instruction)) {
      ScalarSource mask = ScalarSource.of(instruction.source(2));
      return new Input(new Lanes.MaskBits(mask), Lanes.ZERO, null);
    }
    return switch (instruction.operation()) {
      case "v_mbcnt_lo_u32_b32" -> lanesBelow(0);
      case "v_mbcnt_hi_u32_b32" -> lanesBelow(Integer.SIZE);
      default -> input(2);
    };
  }

  private Input lanesBelow(int firstLane) {
    int[] masks = LaneArray.create(waveSize);
    for (int lane = 0; lane < waveSize; lane++) {
      masks[lane] = (int) (((1L << lane) - 1) >>> firstLane);
    }
    return new Input(new Lanes.Fixed(masks), Lanes.ZERO, null);
  }

  private Input input(int source) {
    if (source >= instruction.sources().size()) {
      return Input.NONE;
    }
    ValueType type = instruction.source(source).type();
    FloatFormat format = FloatFormat.of(type);
    if (type.registers() > 1) {
      Lanes high = signed(dword(source, 1), source, DWORD_SIGN, Temporaries.sourceHigh(source));
      return new Input(dword(source, 0), high, format);
    }
    int temporary = Temporaries.sourceLow(source);
    Lanes low = dword(source, 0);
    Selection selection = selection(source, type);
    if (!selection.isWhole()) {
      low = new Lanes.Part(low, selection, has(Modifier.SEXT, source), temporary);
    }
    if (instruction.encoding() == Encoding.VOP3P && isPairOfHalves(type)) {
      low =
          new Lanes.Halves(
              low, has(Modifier.OP_SEL, source), has(Modifier.OP_SEL_HI, source), temporary);
    }
    low = signed(low, source, signOf(type), temporary);
    if (type == ValueType.F16 && instruction.operation().startsWith("v_fma_mix")) {
      return new Input(new Lanes.Widened(low, temporary), Lanes.ZERO, null);
    }
    return new Input(low, Lanes.ZERO, format);
  }

  private Selection selection(int source, ValueType type) {
    if (instruction.has(Modifier.SDWA) && source < 2) {
      return Selection.ofSdwa(
          instruction.modifier(source == 0 ? Modifier.SRC0_SEL : Modifier.SRC1_SEL));
    }
    if (instruction.has(Modifier.BYTE_SEL) && instruction.sources().size() == 1) {
      return Selection.ofSdwa(instruction.modifier(Modifier.BYTE_SEL));
    }
    return type.bits() == Short.SIZE && has(Modifier.OP_SEL, source)
        ? Selection.HIGH_HALF
        : Selection.WHOLE;
  }

  private static int signOf(ValueType type) {
    return type.bits() == Short.SIZE || isPairOfHalves(type) ? HALF_SIGN : DWORD_SIGN;
  }

  private Lanes signed(Lanes lanes, int source, int sign, int temporary) {
    int cleared = has(Modifier.ABS, source) ? sign : 0;
    int flipped = has(Modifier.NEG, source) ? sign : 0;
    flipped |= has(Modifier.NEG_HI, source) ? DWORD_SIGN : 0;
    return (cleared | flipped) == 0 ? lanes : new Lanes.Signed(lanes, cleared, flipped, temporary);
  }

  private Input element(int source, int selections, int negations) {
    if (source >= instruction.sources().size()) {
      return Input.NONE;
    }
    ValueType type = instruction.source(source).type();
    int upper = selections >> source & 1;
    int temporary = Temporaries.sourceLow(source);
    Lanes lanes = dword(source, type.registers() > 1 ? upper : 0);
    if (type.registers() == 1 && upper != 0) {
      lanes = new Lanes.Part(lanes, Selection.HIGH_HALF, false, temporary);
    }
    if ((negations >> source & 1) != 0) {
      lanes = new Lanes.Signed(lanes, 0, signOf(type), temporary);
    }
    return new Input(lanes, Lanes.ZERO, PackedComputation.elementFormat(type));
  }

  private boolean has(Modifier modifier, int source) {
    return (instruction.modifier(modifier) >> source & 1) != 0;
  }
}
