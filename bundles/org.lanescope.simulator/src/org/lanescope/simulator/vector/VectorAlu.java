package org.lanescope.simulator.vector;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.Architecture;
import org.lanescope.isa.Encoding;
import org.lanescope.isa.Instruction;
import org.lanescope.isa.Modifier;
import org.lanescope.isa.Operand;
import org.lanescope.isa.ValueType;
import org.lanescope.simulator.vector.Destination.Rest;
import org.lanescope.simulator.vector.Loops.MaskLoop;
import org.lanescope.simulator.vector.Loops.ValueLoop;
import org.lanescope.simulator.vector.Meaning.ModeUse;
import org.lanescope.simulator.wave.Operation;
import org.lanescope.simulator.wave.Wavefront;

/** Makes a vector ALU instruction ready to run, by fitting its operands to its meaning. */
public final class VectorAlu {
  private static final String PACKED = "v_pk_";
  private static final String SCALAR = "v_s_";
  private static final Set<String> IDLE = Set.of("v_nop", "v_pipeflush", "v_clrexcp");
  private static final int DESTINATION_HALF = 1 << 3;
  private static final int FACTORS = 0b011;
  private static final int ROW_BROADCASTS = 0x15;

  private final Instruction instruction;
  private final String operation;
  private final Generation generation;
  private final @Nullable Dpp dpp;
  private final InputBuilder inputs;

  private VectorAlu(Instruction instruction, Generation generation, int waveSize) {
    this.instruction = instruction;
    operation = instruction.operation();
    this.generation = generation;
    dpp = Dpp.of(instruction, waveSize);
    inputs = new InputBuilder(instruction, waveSize, dpp);
  }

  /** Empty if the operation, or one of its modifiers, is not implemented. */
  public static Optional<Operation> compile(
      Instruction instruction, Architecture architecture, int waveSize) {
    return Optional.ofNullable(compile(instruction, Generation.of(architecture), waveSize));
  }

  private static @Nullable Operation compile(
      Instruction decoded, Generation generation, int waveSize) {
    if (decoded.encoding() == Encoding.VOPD) {
      return dual(decoded.halves().getFirst(), decoded.halves().getLast(), generation, waveSize);
    }
    Instruction instruction = Dialects.plain(decoded, generation);
    String operation = instruction.operation();
    return switch (operation.substring(0, Math.max(operation.indexOf('_', 2), 0))) {
      case "v_mfma", "v_smfmac", "v_wmma", "v_swmmac" ->
          MatrixInstruction.compile(instruction, generation, waveSize);
      default -> new VectorAlu(instruction, generation, waveSize).compile();
    };
  }

  /** Only a wave of 32 can issue two operations at once. */
  private static @Nullable Operation dual(
      Instruction first, Instruction second, Generation generation, int waveSize) {
    Operation x = compile(first, generation, waveSize);
    Operation y = compile(second, generation, waveSize);
    return x == null || y == null || waveSize == Long.SIZE
        ? null
        : DualIssue.of(first, x, second, y);
  }

  private @Nullable Operation compile() {
    if (instruction.destinations().isEmpty()) {
      return IDLE.contains(operation) ? Operation.NOTHING : null;
    }
    Operation move = LaneMoves.of(instruction);
    if (move != null || !hasKnownModifiers()) {
      return move;
    }
    if (operation.startsWith(SCALAR)) {
      return scalar();
    }
    Operation general = operation.startsWith(PACKED) ? packed() : plain();
    return general == null ? null : VectorMove.orElse(general, Steps.orSame(general));
  }

  /** Rules out the combinations that can be encoded but that the manuals give no meaning. */
  private boolean hasKnownModifiers() {
    ValueType first = instruction.source(0).type();
    if (InputBuilder.takesMask(instruction) && InputBuilder.isPerLane(instruction.source(2))) {
      return false;
    }
    if (dpp != null && (first.registers() > 1 || result().registers() > 1)) {
      return instruction.modifier(Modifier.DPP_CTRL) >> 4 == ROW_BROADCASTS;
    }
    if (instruction.encoding() == Encoding.VOP3P && !operation.startsWith("v_fma_mix")) {
      return hasKnownPackedModifiers(first);
    }
    if (result().isFloat()
        && FloatFormat.of(result()) == null
        && has(Modifier.CLAMP, Modifier.OMOD)) {
      return false;
    }
    if (first.isFloat() && InputBuilder.isPairOfHalves(first)) {
      int signs = instruction.modifier(Modifier.NEG) | instruction.modifier(Modifier.ABS);
      return (signs & FACTORS) == 0
          && !has(Modifier.OMOD, Modifier.SDWA)
          && (dpp == null || !operation.startsWith(PACKED))
          && selectsOnlyHalves();
    }
    return instruction.encoding() != Encoding.VOP3 || selectsOnlyHalves();
  }

  private boolean hasKnownPackedModifiers(ValueType first) {
    if (operation.startsWith("v_dot")) {
      int signs = instruction.modifier(Modifier.NEG) | instruction.modifier(Modifier.NEG_HI);
      return instruction.modifier(Modifier.NEG_HI) <= FACTORS
          && instruction.modifier(Modifier.OP_SEL) <= FACTORS
          && (signs == 0 || first.isFloat() || (signs & FACTORS) == 0 && result().isFloat());
    }
    return !has(Modifier.NEG, Modifier.NEG_HI)
        || first.isFloat() && !operation.equals("v_pk_mov_b32");
  }

  private boolean selectsOnlyHalves() {
    int halves = result().bits() == Short.SIZE ? DESTINATION_HALF : 0;
    for (int i = 0; i < instruction.sources().size(); i++) {
      halves |= instruction.source(i).type().bits() == Short.SIZE ? 1 << i : 0;
    }
    return (instruction.modifier(Modifier.OP_SEL) & ~halves) == 0;
  }

  private @Nullable Operation plain() {
    Meaning meaning = meaning(operation);
    if (meaning == null) {
      return null;
    }
    Inputs whole = inputs.whole();
    FloatRules rules = rules(meaning.modeUse());
    ValueLoop valueLoop = meaning.value();
    Computation value =
        valueLoop == null ? null : new Computation(valueLoop, whole, rules, destination(), dpp);
    MaskLoop maskLoop = meaning.mask();
    return maskLoop == null
        ? value
        : new MaskComputation(maskLoop, whole, rules, value, masks(value == null ? 0 : 1), dpp);
  }

  private @Nullable Operation scalar() {
    Meaning meaning = meaning("v_".concat(operation.substring(SCALAR.length())));
    ValueLoop loop = meaning == null ? null : meaning.value();
    if (meaning == null || loop == null || InputBuilder.isPerLane(instruction.source(0))) {
      return null;
    }
    FloatFormat format = FloatFormat.of(instruction.source(0).type());
    return new ScalarResult(
        loop,
        inputs.whole(),
        new FloatRules(instruction, generation, meaning.modeUse(), format),
        Wavefront.scalarDestination(instruction.destination(0)),
        format == FloatFormat.HALF ? Selection.LOW_HALF : Selection.WHOLE);
  }

  private FloatRules rules(ModeUse use) {
    return new FloatRules(instruction, generation, use, FloatFormat.of(result()));
  }

  private @Nullable Operation packed() {
    Meaning meaning = meaning("v_".concat(operation.substring(PACKED.length())));
    ValueLoop loop = meaning == null ? null : meaning.value();
    if (meaning == null || loop == null) {
      return null;
    }
    int lower = instruction.modifier(Modifier.OP_SEL);
    int upper =
        instruction.encoding() == Encoding.VOP3P ? instruction.modifier(Modifier.OP_SEL_HI) : ~0;
    Inputs low = inputs.elements(lower, instruction.modifier(Modifier.NEG));
    Inputs high = inputs.elements(upper, instruction.modifier(Modifier.NEG_HI));
    ModeUse use = meaning.modeUse();
    if (operation.equals("v_pk_mov_b32")) {
      // The upper result is the second source, of which op_sel chooses the dword too.
      high = new Inputs(low.b(), low.c(), low.c(), low.flags());
      use = ModeUse.NONE;
    }
    FloatRules rules =
        new FloatRules(instruction, generation, use, PackedComputation.elementFormat(result()));
    return new PackedComputation(loop, low, high, rules, destination());
  }

  /** Clamp limits a float to the range from 0 to 1 afterwards, but changes an integer operation. */
  private @Nullable Meaning meaning(String name) {
    boolean clampsFloat =
        (result().isFloat() || operation.startsWith(SCALAR)) && !operation.equals("v_pk_mov_b32");
    return Meaning.of(name, has(Modifier.CLAMP) && !clampsFloat);
  }

  private Destination destination() {
    int register = Wavefront.vectorIndex(instruction.destination(0));
    boolean half = result().bits() == Short.SIZE;
    if (has(Modifier.SDWA) && result().registers() == 1) {
      Selection part = Selection.ofSdwa(instruction.modifier(Modifier.DST_SEL));
      Rest rest = Rest.values()[instruction.modifier(Modifier.DST_UNUSED)];
      return half && part.isWhole()
          ? new Destination(register, false, Selection.LOW_HALF, Rest.ZERO)
          : new Destination(register, false, part, rest);
    }
    if (operation.startsWith("v_cvt_sr_")) {
      Selection part = Selection.ofSdwa(instruction.modifier(Modifier.BYTE_SEL));
      return new Destination(register, false, part, Rest.PRESERVE);
    }
    if (!half) {
      return new Destination(register, result().registers() > 1, Selection.WHOLE, Rest.ZERO);
    }
    boolean upper =
        (instruction.modifier(Modifier.OP_SEL) & DESTINATION_HALF) != 0
            || operation.equals("v_fma_mixhi_f16");
    Rest rest = !upper && zeroesUpperHalf() ? Rest.ZERO : Rest.PRESERVE;
    return new Destination(register, false, upper ? Selection.HIGH_HALF : Selection.LOW_HALF, rest);
  }

  /** On gfx9, the 16-bit operations that it took over unchanged from gfx8 do. */
  private boolean zeroesUpperHalf() {
    boolean newer =
        instruction.sources().size() == 3
            || operation.startsWith("v_cvt_pk_")
            || operation.equals("v_add_i16")
            || operation.equals("v_sub_i16");
    return generation.isCdna() && (!newer || operation.contains("legacy"));
  }

  private int[] masks(int first) {
    List<Operand> destinations = instruction.destinations();
    int[] masks = new int[destinations.size() - first];
    for (int i = 0; i < masks.length; i++) {
      masks[i] = Wavefront.scalarDestination(destinations.get(first + i));
    }
    return masks;
  }

  private ValueType result() {
    return instruction.destination(0).type();
  }

  private boolean has(Modifier... modifiers) {
    for (Modifier modifier : modifiers) {
      if (instruction.has(modifier)) {
        return true;
      }
    }
    return false;
  }
}
