package org.lanescope.debugger.unwind;

import java.util.Optional;
import org.lanescope.codeobject.location.Location;
import org.lanescope.core.Register;
import org.lanescope.debugger.code.RegisterRange;

/** Numbers the 32-bit registers, so that halves of a pair are followed one by one. */
final class Cells {
  static final int RETURN_ADDRESS = 30;
  static final int STACK_POINTER = 32;
  static final int VCC = 106;
  static final int EXEC = 126;
  static final int FIRST_VECTOR = 256;
  static final int FIRST_ACCUMULATOR = 512;
  static final int COUNT = 768;

  private static final int FIRST_CLANG_WITH_STRIPED_SCALARS = 21;
  private static final int STRIPE = 8;
  private static final int[] NONE = {};

  private Cells() {}

  /** The cells that an operand names, lowest first; none if it is no register. */
  static int[] of(String operand) {
    if (operand.startsWith("vcc") || operand.startsWith("exec")) {
      int low = operand.startsWith("vcc") ? VCC : EXEC;
      return operand.endsWith("_lo")
          ? new int[] {low}
          : operand.endsWith("_hi") ? new int[] {low + 1} : new int[] {low, low + 1};
    }
    return RegisterRange.parse(operand)
        .map(
            range ->
                range.registers().flatMap(each -> of(each).stream()).mapToInt(i -> i).toArray())
        .orElse(NONE);
  }

  /** The lowest cell of a register, if it is one that is followed. */
  static Optional<Integer> of(Register register) {
    int index = register.index();
    return Optional.ofNullable(
        switch (register.kind()) {
          case SGPR -> index < VCC ? index : null;
          case VGPR -> index < FIRST_VECTOR ? FIRST_VECTOR + index : null;
          case AGPR -> index < FIRST_VECTOR ? FIRST_ACCUMULATOR + index : null;
          case VCC -> Integer.valueOf(VCC);
          case EXEC -> Integer.valueOf(EXEC);
          default -> null;
        });
  }

  static boolean isVector(int cell) {
    return cell >= FIRST_VECTOR;
  }

  static Location location(int cell) {
    if (cell >= FIRST_ACCUMULATOR) {
      return new Location.InRegister(new Register(Register.Kind.AGPR, cell - FIRST_ACCUMULATOR), 0);
    }
    if (cell >= VCC && !isVector(cell)) {
      return new Location.InRegister(cell < EXEC ? Register.VCC : Register.EXEC, cell % 2 * 32);
    }
    return new Location.InRegister(
        isVector(cell) ? Register.vgpr(cell - FIRST_VECTOR) : Register.sgpr(cell), 0);
  }

  /** Whether the calling convention makes every function give the cell back as it got it. */
  static boolean survivesCalls(int cell, int clangVersion) {
    if (cell >= FIRST_ACCUMULATOR) {
      return cell - FIRST_ACCUMULATOR >= 32;
    }
    if (isVector(cell)) {
      return cell - FIRST_VECTOR >= 40 && cell / STRIPE % 2 == 1;
    }
    if (cell >= VCC) {
      return cell >= EXEC;
    }
    boolean striped = clangVersion == 0 || clangVersion >= FIRST_CLANG_WITH_STRIPED_SCALARS;
    return cell >= STACK_POINTER && (!striped || cell >= 96 || cell / STRIPE % 2 == 0);
  }
}
