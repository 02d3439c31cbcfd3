package org.lanescope.simulator.run;

import org.lanescope.simulator.access.Access;
import org.lanescope.simulator.scalar.Branch;
import org.lanescope.simulator.scalar.ScalarMove;
import org.lanescope.simulator.vector.Computation;
import org.lanescope.simulator.vector.LaneMoves;
import org.lanescope.simulator.vector.MaskComputation;
import org.lanescope.simulator.vector.VectorMove;
import org.lanescope.simulator.wave.ControlOperation;
import org.lanescope.simulator.wave.Flow;
import org.lanescope.simulator.wave.Operation;
import org.lanescope.simulator.wave.Wavefront;

/**
 * Calls the commonest kinds of operation by their classes. A processor learns the pattern of these
 * tests, but many mispredict a virtual call whose target keeps changing, which then costs more than
 * a simple instruction does.
 */
final class DirectCalls {
  private DirectCalls() {}

  static void execute(Operation operation, Wavefront wave) {
    if (operation instanceof Computation computation) {
      computation.execute(wave);
    } else if (operation instanceof ScalarMove move) {
      move.execute(wave);
    } else if (operation instanceof VectorMove move) {
      move.execute(wave);
    } else if (operation instanceof LaneMoves.ReadLane move) {
      move.execute(wave);
    } else if (operation instanceof LaneMoves.WriteLane move) {
      move.execute(wave);
    } else if (operation instanceof Access access) {
      access.execute(wave);
    } else if (operation instanceof MaskComputation computation) {
      computation.execute(wave);
    } else {
      operation.execute(wave);
    }
  }

  static Flow execute(ControlOperation operation, Wavefront wave) {
    return operation instanceof Branch branch ? branch.execute(wave) : operation.execute(wave);
  }
}
