package org.lanescope.simulator.vector;

import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.Architecture;
import org.lanescope.isa.Instruction;
import org.lanescope.isa.Modifier;
import org.lanescope.isa.Operand;
import org.lanescope.isa.ValueType;
import org.lanescope.simulator.vector.Loops.MaskLoop;
import org.lanescope.simulator.vector.Loops.ValueLoop;
import org.lanescope.simulator.wave.Operation;
import org.lanescope.simulator.wave.Wavefront;

/** The scalar ALU's floating-point instructions, which mean what their vector namesakes do. */
public final class ScalarFloats {
  private static final String FROM_HIGH_HALF = "s_cvt_hi_f32_f16";
  private static final long FIRST_LANE = 1;

  private ScalarFloats() {}

  /** The operation for a scalar instruction, if it is one of these. */
  public static Optional<Operation> compile(
      Instruction instruction, Architecture architecture, int waveSize) {
    String operation = instruction.operation();
    if (!operation.contains("_f16") && !operation.contains("_f32")) {
      return Optional.empty();
    }
    Generation generation = Generation.of(architecture);
    return Optional.ofNullable(
        bind(Dialects.plain(namesake(instruction), generation), generation, waveSize));
  }

  private static Instruction namesake(Instruction scalar) {
    String operation =
        switch (scalar.operation()) {
          case FROM_HIGH_HALF -> "v_cvt_f32_f16";
          case "s_cvt_pk_rtz_f16_f32" -> "v_cvt_pkrtz_f16_f32";
          default -> "v".concat(scalar.operation().substring(1));
        };
    return new Instruction(
        scalar.size(),
        scalar.encoding(),
        scalar.mnemonic(),
        operation,
        scalar.destinations(),
        scalar.sources(),
        scalar.operation().equals(FROM_HIGH_HALF) ? Map.of(Modifier.OP_SEL, 1) : Map.of());
  }

  private static @Nullable Operation bind(Instruction vector, Generation generation, int waveSize) {
    Meaning meaning = Meaning.of(vector.operation(), false);
    if (meaning == null) {
      return null;
    }
    Inputs inputs = new InputBuilder(vector, waveSize, null).whole();
    MaskLoop test = meaning.mask();
    if (test != null) {
      FloatRules rules = new FloatRules(vector, generation, meaning.modeUse(), null);
      return wave -> wave.setScc(test.run(wave, rules.admit(wave, inputs), FIRST_LANE) != 0);
    }
    ValueLoop loop = meaning.value();
    Operand result = vector.destination(0);
    return loop == null
        ? null
        : new ScalarResult(
            loop,
            inputs,
            new FloatRules(vector, generation, meaning.modeUse(), FloatFormat.of(result.type())),
            Wavefront.scalarDestination(result),
            result.type() == ValueType.F16 ? Selection.LOW_HALF : Selection.WHOLE);
  }
}
