package org.lanescope.simulator.run;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lanescope.simulator.scalar.Branch;
import org.lanescope.simulator.wave.Operation;

/**
 * Instructions of a {@link Region} that always run together.
 *
 * @param steps all of them but the branch
 * @param branch the last one, if that is a branch
 * @param end the address after them
 */
record Stretch(long start, List<Step> steps, @Nullable Branch branch, long end) {
  /** One instruction. */
  record Step(long address, Operation operation) {}

  int instructions() {
    return steps.size() + (branch == null ? 0 : 1);
  }

  /** How many of the instructions are at or after an address, or 0 if that is not among them. */
  int instructionsFrom(long address) {
    for (int i = 0; i < steps.size(); i++) {
      if (steps.get(i).address() == address) {
        return instructions() - i;
      }
    }
    return 0;
  }
}
