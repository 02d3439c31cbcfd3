package org.lanescope.simulator.memory;

import java.util.HashSet;
import java.util.Set;

/** The barrier of the global wave sync unit, at which one wave of each workgroup waits. */
public final class GridBarrier {
  private final Set<Object> waiting = new HashSet<>();
  private final Set<Object> released = new HashSet<>();

  /**
   * Says whether a wave may go on. Its first call is its arrival, and it asks until it may.
   *
   * @param members how many waves have to arrive
   */
  public synchronized boolean pass(Object wave, long members) {
    if (!released.contains(wave) && waiting.add(wave) && waiting.size() >= members) {
      released.addAll(waiting);
      waiting.clear();
    }
    return released.remove(wave);
  }

  /** Who waits, and who may go on but has not asked since. */
  public record Saved(Set<Object> waiting, Set<Object> released) {}

  public synchronized Saved save() {
    return new Saved(Set.copyOf(waiting), Set.copyOf(released));
  }

  public synchronized void restore(Saved saved) {
    waiting.clear();
    waiting.addAll(saved.waiting());
    released.clear();
    released.addAll(saved.released());
  }
}
