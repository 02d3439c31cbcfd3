package org.lanescope.simulator.run;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.lanescope.simulator.scalar.Branch;
import org.lanescope.simulator.wave.Operation;

/** Chooses the instructions of a {@link Region}, by following the ways that waves often take. */
final class RegionFinder {
  /** The JIT's effort grows faster than the length of a method. */
  private static final int MOST_INSTRUCTIONS = 64;

  private final int leastArrivals;
  private final Set<Slot> members = new HashSet<>();
  private final Set<Slot> starts = new LinkedHashSet<>();
  private final Deque<Slot> waiting = new ArrayDeque<>();
  private final List<Slot> leftOver = new ArrayList<>();

  /** Leaves out what fewer than {@code leastArrivals} waves have branched to. */
  RegionFinder(Slot entry, int leastArrivals) {
    this.leastArrivals = leastArrivals;
    waiting.add(entry);
    while (!waiting.isEmpty()) {
      follow(waiting.poll());
    }
  }

  List<Stretch> stretches() {
    List<Stretch> stretches = new ArrayList<>();
    for (Slot start : starts) {
      stretches.add(stretchFrom(start));
    }
    return stretches;
  }

  /** Where the region ends only because it is full. */
  List<Slot> leftOver() {
    return leftOver;
  }

  private void follow(Slot start) {
    Slot slot = start;
    while (slot.region == null && !members.contains(slot)) {
      boolean branches = branchAt(slot) != null;
      if (slot.quick == null && !branches) {
        break;
      }
      if (members.size() >= MOST_INSTRUCTIONS && !branches) {
        leftOver.add(slot);
        break;
      }
      members.add(slot);
      if (branches) {
        consider(slot.next);
        consider(slot.taken);
        break;
      }
      slot = slot.next;
    }
    if (members.contains(start)) {
      starts.add(start);
    }
  }

  private void consider(Slot target) {
    if (target.arrivals >= leastArrivals || members.contains(target) || branchAt(target) != null) {
      waiting.add(target);
    }
  }

  private Stretch stretchFrom(Slot start) {
    List<Stretch.Step> steps = new ArrayList<>();
    Slot slot = start;
    do {
      Operation quick = slot.quick;
      if (quick == null) {
        return new Stretch(start.address, steps, branchAt(slot), slot.next.address);
      }
      steps.add(new Stretch.Step(slot.address, quick));
      slot = slot.next;
    } while (members.contains(slot) && !starts.contains(slot));
    return new Stretch(start.address, steps, null, slot.address);
  }

  private static @Nullable Branch branchAt(Slot slot) {
    Compiled compiled = slot.compiled;
    return !slot.breakpoint && compiled != null && compiled.general() instanceof Branch branch
        ? branch
        : null;
  }
}
