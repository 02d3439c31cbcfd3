package org.lanescope.simulator.host;

import java.util.List;

/** What a stream or a graph carries out. Its arguments were read when the program gave them. */
sealed interface Work {
  /** A copy, a fill or the like, which is complete when it has run. */
  record Action(Runnable action) implements Work {}

  /** A function of the program, with its arguments. */
  record Callback(long function, long first, long second, long third) implements Work {}

  /** A kernel, which runs on after {@code start} has returned. */
  record Launch(Runnable start) implements Work {}

  /** The parts of a graph, in an order that honours its dependencies. */
  record Sequence(List<Work> parts) implements Work {}
}
