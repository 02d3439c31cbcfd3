package org.lanescope.simulator.run;

import java.util.List;
import org.lanescope.simulator.wave.Wavefront;

/**
 * Instructions that often run, with the branches between them, as one piece of Java code. It calls
 * each operation directly. The interpreter needs a virtual call, which processors mispredict so
 * often that it costs more than most operations do.
 *
 * @param stretches the first is where waves enter
 */
record Region(Code code, List<Stretch> stretches) {
  /** What {@link RegionWriter} makes. */
  abstract static class Code {
    /**
     * Runs until the wave leaves the region, or until the next stretch would take the wave's clock
     * past {@code end}. The pc is then where the wave goes on, or after a fault on the instruction.
     */
    abstract void run(Wavefront wave, long end);

    /** Counts a stretch's instructions in advance, if there is time for them. */
    static boolean enter(Wavefront wave, long end, int instructions) {
      long after = wave.clock() + instructions;
      if (after > end) {
        return false;
      }
      wave.setClock(after);
      return true;
    }
  }

  /** How many instructions were counted in advance and did not run, after a fault at an address. */
  int countedInVain(long address) {
    return stretches.stream().mapToInt(stretch -> stretch.instructionsFrom(address)).sum();
  }

  boolean overlaps(long start, long end) {
    return stretches.stream().anyMatch(stretch -> stretch.start() < end && stretch.end() > start);
  }
}
