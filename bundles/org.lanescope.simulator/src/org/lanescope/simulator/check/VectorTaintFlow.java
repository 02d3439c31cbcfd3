package org.lanescope.simulator.check;

import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.lanescope.isa.Instruction;
import org.lanescope.isa.Modifier;
import org.lanescope.isa.Operand;
import org.lanescope.simulator.scalar.HardwareRegisters;
import org.lanescope.simulator.wave.ScalarSource;

/** How the vector ALU moves undefined values. */
record VectorTaintFlow(Instruction instruction, Rule rule) implements Taints.TaintFlow {
  private static final Pattern COPIES =
      Pattern.compile(
          "v_(mov_b\\d+|accvgpr_\\w+|and_b\\d+|bfe_.32|or_b\\d+|or3_b32|and_or_b32|lshl_or_b32|bfi_b32|perm_b32|align\\w+|pack_\\w+|pk_mov_b32|cvt_pk\\w+)");
  private static final Pattern SHIFTS = Pattern.compile("v_(lshl|lshr|ashr)rev_.\\d+");
  private static final Pattern CROSSES_LANES =
      Pattern.compile("v_(permlane|swap|mfma|smfmac|wmma|swmmac|s_).*");
  private static final int SDWA_PRESERVE = 2;

  /** How the result depends on the sources. */
  enum Rule {
    /** It is undefined if any source is. */
    COMPUTE,
    /** It takes bits from the sources, and is undefined only if all are. */
    COPY,
    SELECT,
    /** It counts as defined. */
    DEFINE
  }

  static Taints.TaintFlow of(Instruction instruction) {
    if (!instruction.halves().isEmpty()) {
      return dual(single(instruction.halves().getFirst()), single(instruction.halves().getLast()));
    }
    String operation = instruction.operation();
    if (operation.startsWith("v_movrel") || operation.startsWith("v_swap")) {
      return (_, taints) -> taints.forgetVectors();
    }
    return switch (operation) {
      case "v_readlane_b32" ->
          (wave, taints) -> readLane(instruction, taints, chosenLane(instruction, wave));
      case "v_readfirstlane_b32" ->
          (wave, taints) -> readLane(instruction, taints, Long.lowestOneBit(wave.registers.exec()));
      case "v_writelane_b32" ->
          (wave, taints) ->
              taints.set(
                  instruction.destination(0),
                  chosenLane(instruction, wave),
                  taints.of(instruction.source(0)));
      default -> single(instruction);
    };
  }

  private static long chosenLane(Instruction instruction, WaveShadow wave) {
    int lane = ScalarSource.of(instruction.source(1)).read32(wave.registers);
    return 1L << (lane & wave.registers.size() - 1);
  }

  private static void readLane(Instruction instruction, Taints taints, long lane) {
    taints.set(instruction.destination(0), lane, taints.of(instruction.source(0)));
  }

  private static Taints.TaintFlow dual(VectorTaintFlow first, VectorTaintFlow second) {
    return (wave, taints) -> {
      Taint held = first.result(wave, taints);
      second.follow(wave, taints);
      first.write(wave, taints, held);
    };
  }

  private static VectorTaintFlow single(Instruction instruction) {
    return new VectorTaintFlow(instruction, ruleOf(instruction));
  }

  private static Rule ruleOf(Instruction instruction) {
    String operation = instruction.operation();
    if (instruction.has(Modifier.DPP)
        || instruction.has(Modifier.DPP8)
        || CROSSES_LANES.matcher(operation).matches()) {
      return Rule.DEFINE;
    }
    if (operation.startsWith("v_cndmask")) {
      return Rule.SELECT;
    }
    if (operation.startsWith("v_or") && instruction.source(0) instanceof Operand.Constant) {
      // This sets a bit-field in a word that is not yet written.
      return Rule.DEFINE;
    }
    boolean movesBytes =
        SHIFTS.matcher(operation).matches()
            && instruction.source(0) instanceof Operand.Constant count
            && count.bits() % Byte.SIZE == 0;
    return movesBytes || COPIES.matcher(operation).matches() ? Rule.COPY : Rule.COMPUTE;
  }

  @Override
  public void follow(WaveShadow wave, Taints taints) {
    write(wave, taints, result(wave, taints));
  }

  private @Nullable Taint result(WaveShadow wave, Taints taints) {
    return switch (rule) {
      case DEFINE -> null;
      case COMPUTE -> computed(taints);
      case COPY -> copied(taints);
      case SELECT -> {
        long second = ScalarSource.of(instruction.source(2)).readMask(wave.registers);
        yield Taint.either(
            Taint.computedFrom(taints.bitsOf(instruction.source(2))),
            Taint.either(
                Taint.within(taints.of(instruction.source(0)), ~second),
                Taint.within(taints.of(instruction.source(1)), second)));
      }
    };
  }

  private @Nullable Taint computed(Taints taints) {
    Taint taint = null;
    List<Operand> sources = instruction.sources();
    boolean carries =
        instruction.destinations().size() == 2 && instruction.operation().endsWith("_co_u32");
    for (int i = 0; i < sources.size(); i++) {
      Operand source = sources.get(i);
      taint = Taint.either(taint, carries && i == 2 ? taints.bitsOf(source) : taints.of(source));
    }
    return Taint.computedFrom(taint);
  }

  private @Nullable Taint copied(Taints taints) {
    Taint taint = null;
    for (Operand source : instruction.sources()) {
      if (!(source instanceof Operand.Constant)) {
        taint = taint == null ? taints.of(source) : Taint.both(taint, taints.of(source));
        if (taint == null) {
          return null;
        }
      }
    }
    return taint;
  }

  private void write(WaveShadow wave, Taints taints, @Nullable Taint result) {
    long lanes = wave.registers.exec();
    if ((wave.registers.mode() & HardwareRegisters.GPR_INDEXING) != 0) {
      taints.forgetVectors();
    }
    for (Operand destination : instruction.destinations()) {
      if (!Taints.isVector(destination)) {
        taints.setBits(wave, destination, Taint.within(result, lanes));
      } else if (destination.type().bits() == Short.SIZE
          || instruction.modifier(Modifier.DST_UNUSED) == SDWA_PRESERVE) {
        taints.set(destination, lanes, Taint.both(result, taints.of(destination)));
      } else {
        taints.set(destination, lanes, result);
      }
    }
  }
}
