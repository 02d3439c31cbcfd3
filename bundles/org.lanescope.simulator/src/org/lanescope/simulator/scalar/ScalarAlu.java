package org.lanescope.simulator.scalar;

import java.lang.invoke.MethodHandles;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongBinaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.lanescope.isa.Instruction;
import org.lanescope.isa.Operand;
import org.lanescope.simulator.wave.ClassCopies;
import org.lanescope.simulator.wave.Operation;
import org.lanescope.simulator.wave.ScalarSource;
import org.lanescope.simulator.wave.WaveFault;
import org.lanescope.simulator.wave.Wavefront;

/** Binds scalar instructions that do not change the flow of control to their operands. */
public final class ScalarAlu {
  private static final Pattern EXEC_FORM = Pattern.compile("s_(\\w+)_(save|wr)exec_b(?:32|64)");

  private static final ClassCopies STEPS = new ClassCopies(MethodHandles.lookup(), "ScalarStep");
  private static final Map<ScalarMeanings.Entry, Binder> BINDERS = new IdentityHashMap<>();

  /** Gives a meaning its operands. With no output, SCC tells that the result is not zero. */
  interface Binder {
    Operation bind(Input a, Input b, @Nullable Output output);
  }

  private ScalarAlu() {}

  /** The operation for an instruction, unless it is not implemented here. */
  public static Optional<Operation> compile(Instruction instruction) {
    Matcher execForm = EXEC_FORM.matcher(instruction.operation());
    if (execForm.matches()) {
      boolean savesOld = execForm.group(2).equals("save");
      return Optional.ofNullable(ScalarMeanings.BITWISE.get(execForm.group(1)))
          .map(function -> combineWithExec(instruction, function, savesOld));
    }
    return switch (instruction.operation()) {
      case "s_mov_b32", "s_mov_b64", "s_movk_i32" -> Optional.of(move(instruction));
      case "s_movrels_b32", "s_movrels_b64" -> relativeMove(instruction, true);
      case "s_movreld_b32", "s_movreld_b64" -> relativeMove(instruction, false);
      default -> ScalarMeanings.of(instruction.operation()).map(entry -> bind(instruction, entry));
    };
  }

  private static Operation move(Instruction instruction) {
    Output output = Output.of(instruction.destination(0));
    return new ScalarMove(ScalarSource.of(instruction.source(0)), output.index(), output.wide());
  }

  private static Operation bind(Instruction instruction, ScalarMeanings.Entry entry) {
    Input a = Input.of(instruction.source(0));
    Input b =
        Input.of(
            instruction.sources().size() > 1 ? instruction.source(1) : instruction.destination(0));
    boolean compares = instruction.destinations().isEmpty();
    return binder(entry).bind(a, b, compares ? null : Output.of(instruction.destination(0)));
  }

  private static synchronized Binder binder(ScalarMeanings.Entry entry) {
    return BINDERS.computeIfAbsent(entry, _ -> (Binder) STEPS.make(entry));
  }

  private static Operation combineWithExec(
      Instruction instruction, LongBinaryOperator function, boolean savesOld) {
    Operand exec = new Operand.Scalar(Operand.Scalar.EXEC, instruction.destination(0).type());
    Input mask = Input.of(instruction.source(0));
    Input oldExec = Input.of(exec);
    Output newExec = Output.of(exec);
    Output output = Output.of(instruction.destination(0));
    return wave -> {
      long before = oldExec.read(wave);
      long after = function.applyAsLong(mask.read(wave), before);
      output.write(wave, savesOld ? before : after);
      wave.setScc(newExec.write(wave, after) != 0);
    };
  }

  /** A move in which M0 is added to the number of the source or of the destination. */
  private static Optional<Operation> relativeMove(Instruction instruction, boolean indexesSource) {
    Operand source = instruction.source(0);
    Operand destination = instruction.destination(0);
    if (!((indexesSource ? source : destination) instanceof Operand.Scalar indexed)) {
      return Optional.empty();
    }
    return Optional.of(
        wave -> {
          long index = indexed.index() + Integer.toUnsignedLong(wave.m0());
          if (index + indexed.registers() > Operand.Scalar.VCC) {
            throw WaveFault.illegal(wave, "M0 leads to s" + index + ", which does not exist");
          }
          Operand moved = new Operand.Scalar((int) index, indexed.type());
          long value = Input.of(indexesSource ? moved : source).read(wave);
          Output.of(indexesSource ? destination : moved).write(wave, value);
        });
  }

  record Input(ScalarSource source, boolean wide) {
    static final Input NONE = of(new Operand.Off());

    static Input of(Operand operand) {
      return new Input(ScalarSource.of(operand), operand.registers() > 1);
    }

    long read(Wavefront wave) {
      return wide ? source.read64(wave) : Integer.toUnsignedLong(source.read32(wave));
    }
  }

  record Output(int index, boolean wide) {
    static Output of(Operand operand) {
      return new Output(Wavefront.scalarDestination(operand), operand.registers() > 1);
    }

    /** Gives as much of the value as was written. */
    long write(Wavefront wave, long value) {
      if (wide) {
        wave.setScalar64(index, value);
        return value;
      }
      wave.setScalar(index, (int) value);
      return (int) value;
    }
  }
}
