package org.lanescope.simulator.vector;

import org.lanescope.simulator.memory.LaneArray;
import org.lanescope.simulator.wave.Operation;
import org.lanescope.simulator.wave.Wavefront;

/**
 * A move between vector registers, which is a quarter of unoptimised code.
 *
 * @param general does it when some lanes are off
 */
public record VectorMove(int from, int to, Operation general) implements Operation {
  /** The move that an operation amounts to, or else {@code quickest}, which does the same. */
  static Operation orElse(Operation operation, Operation quickest) {
    return operation instanceof Computation move
            && Loops.isMove(move.loop())
            && move.inputs().a().low() instanceof Lanes.Register(int from)
            && move.destination().part().isWhole()
        ? new VectorMove(from, move.destination().register(), quickest)
        : quickest;
  }

  @Override
  public void execute(Wavefront wave) {
    if (wave.exec() == wave.allLanes()) {
      LaneArray.copy(wave.vector(from), wave.vector(to));
    } else {
      general.execute(wave);
    }
  }
}
