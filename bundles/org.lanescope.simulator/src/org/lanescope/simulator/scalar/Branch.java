package org.lanescope.simulator.scalar;

import org.jspecify.annotations.Nullable;
import org.lanescope.simulator.wave.ControlOperation;
import org.lanescope.simulator.wave.Flow;
import org.lanescope.simulator.wave.Wavefront;

/**
 * A jump by some bytes from the next instruction, if a flag has a certain value.
 *
 * @param expected for a mask, whether it has a lane
 */
public record Branch(Flag flag, boolean expected, int distance) implements ControlOperation {
  /** What a branch looks at. */
  enum Flag {
    ALWAYS,
    SCC,
    VCC,
    EXEC
  }

  static @Nullable Branch of(String operation, int distance) {
    return switch (operation) {
      case "s_branch" -> new Branch(Flag.ALWAYS, true, distance);
      case "s_cbranch_scc0" -> new Branch(Flag.SCC, false, distance);
      case "s_cbranch_scc1" -> new Branch(Flag.SCC, true, distance);
      case "s_cbranch_vccz" -> new Branch(Flag.VCC, false, distance);
      case "s_cbranch_vccnz" -> new Branch(Flag.VCC, true, distance);
      case "s_cbranch_execz" -> new Branch(Flag.EXEC, false, distance);
      case "s_cbranch_execnz" -> new Branch(Flag.EXEC, true, distance);
      default -> null;
    };
  }

  @Override
  public Flow execute(Wavefront wave) {
    if (isTaken(wave)) {
      wave.jump(wave.pc() + distance);
    }
    return Flow.CONTINUE;
  }

  /** Has no switch, as the JIT would not fold its table for a constant branch. */
  public boolean isTaken(Wavefront wave) {
    if (flag == Flag.EXEC) {
      return (wave.exec() != 0) == expected;
    }
    if (flag == Flag.VCC) {
      return (wave.vcc() != 0) == expected;
    }
    return flag == Flag.ALWAYS || wave.scc() == expected;
  }
}
