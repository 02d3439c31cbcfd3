package org.lanescope.simulator.check;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.lanescope.isa.Instruction;
import org.lanescope.isa.Operand;
import org.lanescope.isa.ValueType;
import org.lanescope.simulator.wave.ScalarSource;

/**
 * How scalar instructions move undefined values. The logical ones are followed bit by bit, as they
 * join the conditions of lanes: "false and undefined" is false.
 */
final class ScalarTaintFlow {
  private static final Pattern LOGICAL =
      Pattern.compile("s_(n?and|n?or|xn?or)(n[12])?(?:_(save|wr)exec)?_b(?:32|64)");

  private ScalarTaintFlow() {}

  static Taints.TaintFlow of(Instruction instruction) {
    String operation = instruction.operation();
    Matcher logical = LOGICAL.matcher(operation);
    if (logical.matches()) {
      return new Logic(instruction, logical.group(1), logical.group(2), logical.group(3));
    }
    if (operation.startsWith("s_cbranch_scc")) {
      return (wave, taints) ->
          taints.branchOn(wave, Taint.spread(taints.scc, wave.registers.exec()));
    }
    if (operation.startsWith("s_cbranch_vcc")) {
      return ScalarTaintFlow::branchOnVcc;
    }
    return switch (operation) {
      case "s_mov_b32", "s_mov_b64" ->
          (wave, taints) ->
              taints.setBits(
                  wave, instruction.destination(0), taints.bitsOf(instruction.source(0)));
      case "s_cselect_b32", "s_cselect_b64" -> (wave, taints) -> select(instruction, wave, taints);
      default -> arithmetic(instruction);
    };
  }

  private static void branchOnVcc(WaveShadow wave, Taints taints) {
    ValueType type = wave.registers.size() == Long.SIZE ? ValueType.B64 : ValueType.B32;
    Taint bits = taints.bitsOf(new Operand.Scalar(Operand.Scalar.VCC, type));
    if ((wave.registers.vcc() & ~Taint.lanesOf(bits)) == 0) {
      taints.branchOn(wave, Taint.within(bits, wave.launched));
    }
  }

  private static void select(Instruction instruction, WaveShadow wave, Taints taints) {
    Taint chosen = taints.bitsOf(instruction.source(wave.registers.scc() ? 0 : 1));
    Taint choice = Taint.computedFrom(Taint.spread(taints.scc, -1));
    taints.setBits(wave, instruction.destination(0), Taint.either(choice, chosen));
  }

  /** Only a comparison makes SCC undefined. Whatever else may write it makes it defined. */
  private static Taints.TaintFlow arithmetic(Instruction instruction) {
    boolean compares = instruction.operation().matches("s_(bit)?cmp.*");
    boolean writes = !instruction.destinations().isEmpty();
    return (wave, taints) -> {
      Taint result = null;
      for (Operand source : instruction.sources()) {
        result = Taint.either(result, Taint.computedFrom(taints.of(source)));
      }
      if (writes) {
        taints.setBits(wave, instruction.destination(0), result);
      }
      if (compares || writes) {
        taints.scc = compares ? result : null;
      }
    };
  }

  /**
   * A logical operation.
   *
   * @param negated "n1" or "n2" if it negates that source
   * @param execForm "save" or "wr" if its second source and its result are EXEC
   */
  private record Logic(
      Instruction instruction, String function, @Nullable String negated, @Nullable String execForm)
      implements Taints.TaintFlow {

    @Override
    public void follow(WaveShadow wave, Taints taints) {
      Operand destination = instruction.destination(0);
      Operand exec = new Operand.Scalar(Operand.Scalar.EXEC, destination.type());
      Operand first = instruction.source(0);
      Operand second = execForm == null ? instruction.source(1) : exec;
      Taint result = Taint.either(taints.bitsOf(first), taints.bitsOf(second));
      if (result != null) {
        long decided = deciding(first, "n1", wave, taints) | deciding(second, "n2", wave, taints);
        result = Taint.within(result, ~decided);
      }
      taints.scc = null;
      taints.setBits(wave, destination, execForm == null ? result : null);
      if (execForm != null) {
        taints.setBits(wave, exec, result);
      } else if (Taint.lanesOf(result) != 0 && destination instanceof Operand.Scalar) {
        taints.scc = isUniform(result, wave) ? result : null;
      }
    }

    /** A condition that is the same for the whole wave is tested by joining it with EXEC. */
    private boolean isUniform(@Nullable Taint result, WaveShadow wave) {
      return function.equals("and")
          && instruction.source(1) instanceof Operand.Scalar(int index, _)
          && index == Operand.Scalar.EXEC
          && Taint.lanesOf(result) == wave.registers.exec();
    }

    /** The defined bits of a source that decide the result alone. */
    private long deciding(Operand source, String negation, WaveShadow wave, Taints taints) {
      if (function.startsWith("x")) {
        return 0;
      }
      ScalarSource reader = ScalarSource.of(source);
      long value =
          source.registers() > 1 ? reader.read64(wave.registers) : reader.read32(wave.registers);
      boolean onesDecide = function.endsWith("or") != negation.equals(negated);
      return (onesDecide ? value : ~value) & ~Taint.lanesOf(taints.bitsOf(source));
    }
  }
}
