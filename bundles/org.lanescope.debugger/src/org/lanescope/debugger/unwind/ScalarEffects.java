package org.lanescope.debugger.unwind;

import java.util.function.BinaryOperator;
import java.util.function.IntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What the scalar instructions do that move registers, the stack pointer and lane masks. */
final class ScalarEffects {
  private static final Pattern LOGIC =
      Pattern.compile("s_(and|or|xor|andn2|and_not1|andn1|and_not0)(_saveexec)?_b(32|64)");
  private static final Pattern SUM = Pattern.compile("s_(add|sub)(k?)(_co)?_[iu]32");

  private final Statement statement;
  private final Contents contents;

  private ScalarEffects(Statement statement, Contents contents) {
    this.statement = statement;
    this.contents = contents;
  }

  /** Returns false, and changes nothing, for any other instruction. */
  static boolean apply(Statement statement, int index, Contents contents) {
    return new ScalarEffects(statement, contents).apply(index);
  }

  private boolean apply(int index) {
    String mnemonic = statement.mnemonic();
    Matcher logic = LOGIC.matcher(mnemonic);
    Matcher sum = SUM.matcher(mnemonic);
    if (mnemonic.startsWith("s_mov_b")) {
      assign(half -> source(1, half));
    } else if (mnemonic.startsWith("s_cselect_b")) {
      assign(half -> source(1, half).meet(source(2, half)));
    } else if (mnemonic.equals("s_movk_i32")) {
      assign(_ -> shortImmediate());
    } else if (sum.matches()) {
      add(sum.group(1).equals("sub") ? -1 : 1, !sum.group(2).isEmpty());
    } else if (!logic.matches()) {
      return false;
    } else if (logic.group(2) != null) {
      saveExec(operation(logic.group(1)));
    } else if (logic.group(1).equals("and") && alignsStack()) {
      assign(_ -> Scalar.initial(Cells.COUNT + index));
    } else {
      assign(half -> operation(logic.group(1)).apply(source(1, half), source(2, half)));
    }
    return true;
  }

  private static BinaryOperator<Scalar> operation(String name) {
    return switch (name) {
      case "and" -> Scalar::and;
      case "or" -> Scalar::or;
      case "xor" -> Scalar::xor;
      case "andn2", "and_not1" -> (first, _) -> first.fewer();
      default -> (_, second) -> second.fewer();
    };
  }

  private boolean alignsStack() {
    return source(1, 0) instanceof Scalar.Initial(int base, _)
        && base == Cells.STACK_POINTER
        && source(2, 0) instanceof Scalar.Constant;
  }

  private void add(int sign, boolean inPlace) {
    Scalar first = source(inPlace ? 0 : 1, 0);
    Scalar second = inPlace ? shortImmediate() : source(2, 0);
    if (second instanceof Scalar.Constant(int amount)) {
      assign(_ -> first.plus(sign * amount));
    } else if (sign > 0 && first instanceof Scalar.Constant(int amount)) {
      assign(_ -> second.plus(amount));
    } else {
      assign(_ -> Scalar.UNKNOWN);
    }
  }

  private void saveExec(BinaryOperator<Scalar> operation) {
    Scalar[] old = {contents.scalar(Cells.EXEC), contents.scalar(Cells.EXEC + 1)};
    for (int half = 0; half < Math.min(2, statement.cells(0).length); half++) {
      contents.set(Cells.EXEC + half, operation.apply(source(1, half), old[half]));
    }
    assign(half -> old[half]);
  }

  /** Both halves are computed before either is written. */
  private void assign(IntFunction<Scalar> value) {
    int[] cells = statement.cells(0);
    Scalar[] values = {value.apply(0), value.apply(1)};
    for (int half = 0; half < cells.length; half++) {
      contents.set(cells[half], half < values.length ? values[half] : Scalar.UNKNOWN);
    }
  }

  private Scalar source(int operand, int half) {
    int[] cells = statement.cells(operand);
    if (half < cells.length) {
      return contents.scalar(cells[half]);
    }
    return statement.number(operand).stream()
        .<Scalar>mapToObj(value -> new Scalar.Constant((int) (value >> (half * Integer.SIZE))))
        .findFirst()
        .orElse(Scalar.UNKNOWN);
  }

  private Scalar shortImmediate() {
    return source(1, 0) instanceof Scalar.Constant(int value)
        ? new Scalar.Constant((short) value)
        : Scalar.UNKNOWN;
  }
}
