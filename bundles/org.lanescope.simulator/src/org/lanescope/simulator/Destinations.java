package org.lanescope.simulator;

import java.util.regex.Pattern;
import org.lanescope.core.Register;
import org.lanescope.core.Reversible;
import org.lanescope.isa.Instruction;
import org.lanescope.isa.Operand;
import org.lanescope.simulator.wave.ScalarSource;
import org.lanescope.simulator.wave.Wavefront;

/** The registers that an instruction is about to write, whatever values it will give them. */
record Destinations(Instruction instruction, Wavefront wave) {
  private static final Pattern SETS_EXEC = Pattern.compile("v_cmpx_.*|s_.*_(save|wr)exec_.*");
  private static final Pattern SETS_SCC =
      Pattern.compile(
          "s_(cmp|bitcmp).*|s_(add|sub|min|max|n?and|n?or|xn?or|not|lsh[lr]|ashr|bfe|abs|bcnt|wqm"
              + "|quadmask)\\w*_([biu]32|[bi]64)");

  boolean include(Reversible.Cell.OfRegister cell) {
    Register register = cell.register();
    if (register.isVector()) {
      return isWritten(cell.lane().lane()) && covers(RegisterAccess.vectorIndex(register), true);
    }
    return switch (register.kind()) {
      case SCC -> SETS_SCC.matcher(instruction.operation()).matches();
      case EXEC ->
          covers(Operand.Scalar.EXEC, false)
              || SETS_EXEC.matcher(instruction.operation()).matches();
      case SGPR, TTMP, VCC, M0 -> covers(RegisterAccess.scalarIndex(register), false);
      default -> false;
    };
  }

  private boolean isWritten(int lane) {
    if (instruction.operation().equals("v_writelane_b32")) {
      return lane == (ScalarSource.of(instruction.source(1)).read32(wave) & wave.size() - 1);
    }
    return (wave.exec() >>> lane & 1) != 0;
  }

  private boolean covers(int index, boolean vector) {
    for (Operand operand : instruction.destinations()) {
      int first =
          switch (operand) {
            case Operand.Scalar scalar when !vector -> scalar.index();
            case Operand.Vector _, Operand.Accumulator _ when vector ->
                Wavefront.vectorIndex(operand);
            default -> Integer.MAX_VALUE;
          };
      if (index >= first && index - first < operand.registers()) {
        return true;
      }
    }
    return false;
  }
}
