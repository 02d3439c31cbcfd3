package org.lanescope.debugger.unwind;

import java.util.HashMap;
import java.util.Map;

/**
 * What is known of a vector register, or of a stack slot in all lanes.
 *
 * @param active the cell whose initial value the initially active lanes hold, or {@link #NO_CELL}
 * @param inactive the same for the other lanes
 * @param lanes the scalars that were spilled into single lanes
 */
record Vector(int active, int inactive, Map<Integer, Scalar> lanes) {
  static final int NO_CELL = -1;
  static final Vector UNKNOWN = new Vector(NO_CELL, NO_CELL, Map.of());

  /** The lanes that an instruction writes, compared with those that were active at the start. */
  enum Reach {
    ALL,
    ACTIVE,
    SOME_ACTIVE,
    INACTIVE,
    UNKNOWN
  }

  static Vector initial(int cell) {
    return new Vector(cell, cell, Map.of());
  }

  Vector overwrittenBy(Vector source, Reach reach) {
    return switch (reach) {
      case ALL -> source;
      case ACTIVE -> new Vector(source.active, inactive, Map.of());
      case SOME_ACTIVE -> new Vector(same(active, source.active), inactive, Map.of());
      case INACTIVE -> new Vector(active, source.inactive, Map.of());
      case UNKNOWN -> meet(source);
    };
  }

  Vector withLane(int lane, Scalar value) {
    Map<Integer, Scalar> changed = new HashMap<>(lanes);
    changed.put(lane, value);
    changed.remove(lane, Scalar.UNKNOWN);
    return new Vector(NO_CELL, NO_CELL, changed);
  }

  Vector meet(Vector other) {
    if (equals(other)) {
      return this;
    }
    Map<Integer, Scalar> common = new HashMap<>();
    lanes.forEach((lane, value) -> common.put(lane, value.meet(other.lane(lane))));
    common.values().removeIf(Scalar.UNKNOWN::equals);
    return new Vector(same(active, other.active), same(inactive, other.inactive), common);
  }

  Scalar lane(int lane) {
    return lanes.getOrDefault(lane, Scalar.UNKNOWN);
  }

  private static int same(int one, int other) {
    return one == other ? one : NO_CELL;
  }
}
