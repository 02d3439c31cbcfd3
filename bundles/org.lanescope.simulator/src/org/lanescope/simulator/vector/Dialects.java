package org.lanescope.simulator.vector;

import java.util.EnumMap;
import java.util.Map;
import org.lanescope.isa.Instruction;
import org.lanescope.isa.Modifier;
import org.lanescope.simulator.vector.Meaning.Name;

/**
 * Restates an instruction whose meaning depends on the generation, or on a modifier put to a
 * special use, so that the name of its operation says it all.
 */
final class Dialects {
  private Dialects() {}

  static Instruction plain(Instruction instruction, Generation generation) {
    String operation = instruction.operation();
    if (operation.endsWith("_iu8") || operation.endsWith("_iu4")) {
      return withSignedness(instruction);
    }
    if (generation == Generation.CDNA3
        && (operation.contains("fp8") || operation.contains("bf8"))) {
      return renamed(instruction, operation.replace("fp8", "fp8fnuz").replace("bf8", "bf8fnuz"));
    }
    if (generation.isCdna() && operation.startsWith("v_dot2") && operation.endsWith("f16")) {
      return renamed(instruction, operation.concat(DotProducts.FLUSHING));
    }
    Name name = Name.of(operation);
    if (generation == Generation.RDNA4 && isFloatExtreme(name)) {
      String stem = name.stem().concat(Extremes.NUMBER_SUFFIX);
      return renamed(instruction, String.join("_", "v", stem, name.type()));
    }
    return instruction;
  }

  private static boolean isFloatExtreme(Name name) {
    return FloatFormat.named(name.type()) != null
        && switch (name.stem()) {
          case "min", "max", "min3", "max3", "med3", "minmax", "maxmin", "pk_min", "pk_max" -> true;
          default -> false;
        };
  }

  /** NEG says which of the two factors are signed. */
  private static Instruction withSignedness(Instruction instruction) {
    String operation = instruction.operation();
    int signs = instruction.modifier(Modifier.NEG);
    String bits = operation.substring(operation.length() - 1);
    String name =
        String.join(
            "_",
            operation.substring(0, operation.lastIndexOf('_')),
            ((signs & 1) == 0 ? "u" : "i").concat(bits),
            ((signs & 2) == 0 ? "u" : "i").concat(bits));
    Map<Modifier, Integer> modifiers = new EnumMap<>(Modifier.class);
    modifiers.putAll(instruction.modifiers());
    modifiers.compute(Modifier.NEG, (_, _) -> signs >> 2 == 0 ? null : signs & ~3);
    return restated(instruction, name, modifiers);
  }

  private static Instruction renamed(Instruction instruction, String operation) {
    return restated(instruction, operation, instruction.modifiers());
  }

  private static Instruction restated(
      Instruction instruction, String operation, Map<Modifier, Integer> modifiers) {
    return new Instruction(
        instruction.size(),
        instruction.encoding(),
        instruction.mnemonic(),
        operation,
        instruction.destinations(),
        instruction.sources(),
        modifiers);
  }
}
