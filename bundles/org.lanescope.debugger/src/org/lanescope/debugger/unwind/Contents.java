package org.lanescope.debugger.unwind;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/** What the registers and the spill slots hold before one instruction, on every way to it. */
final class Contents {
  private static final Scalar[] INITIAL_SCALARS = new Scalar[Cells.EXEC + 2];
  private static final Vector[] INITIAL_VECTORS = new Vector[Cells.COUNT - Cells.FIRST_VECTOR];

  static {
    Arrays.setAll(INITIAL_SCALARS, Scalar::initial);
    Arrays.setAll(INITIAL_VECTORS, index -> Vector.initial(Cells.FIRST_VECTOR + index));
  }

  private final Scalar[] scalars;
  private final Vector[] vectors;
  private final Map<Slot, Vector> slots;

  /** Four bytes of each lane's stack, at an offset in a lane's bytes from an initial value. */
  record Slot(int base, int offset) {}

  private Contents(Scalar[] scalars, Vector[] vectors, Map<Slot, Vector> slots) {
    this.scalars = scalars.clone();
    this.vectors = vectors.clone();
    this.slots = new HashMap<>(slots);
  }

  static Contents initial() {
    return new Contents(INITIAL_SCALARS, INITIAL_VECTORS, Map.of());
  }

  Contents copy() {
    return new Contents(scalars, vectors, slots);
  }

  int scalarCount() {
    return scalars.length;
  }

  Scalar scalar(int cell) {
    return cell < scalars.length ? scalars[cell] : Scalar.UNKNOWN;
  }

  void set(int cell, Scalar value) {
    if (cell < scalars.length) {
      scalars[cell] = value;
    }
  }

  Vector vector(int cell) {
    return Cells.isVector(cell) ? vectors[cell - Cells.FIRST_VECTOR] : Vector.UNKNOWN;
  }

  void set(int cell, Vector value) {
    if (Cells.isVector(cell)) {
      vectors[cell - Cells.FIRST_VECTOR] = value;
    }
  }

  Vector slot(Slot slot) {
    return slots.getOrDefault(slot, Vector.UNKNOWN);
  }

  void set(Slot slot, Vector value) {
    slots.put(slot, value);
    slots.remove(slot, Vector.UNKNOWN);
  }

  /** Those of which anything is known. */
  Map<Slot, Vector> slots() {
    return slots;
  }

  /** Keeps only what holds on another way here too, and returns whether anything was lost. */
  boolean meet(Contents other) {
    boolean changed = false;
    for (int i = 0; i < scalars.length; i++) {
      Scalar old = scalars[i];
      scalars[i] = old.meet(other.scalars[i]);
      changed |= !old.equals(scalars[i]);
    }
    for (int i = 0; i < vectors.length; i++) {
      Vector old = vectors[i];
      vectors[i] = old.meet(other.vectors[i]);
      changed |= !old.equals(vectors[i]);
    }
    for (Map.Entry<Slot, Vector> old : Map.copyOf(slots).entrySet()) {
      set(old.getKey(), old.getValue().meet(other.slot(old.getKey())));
      changed |= !Objects.equals(old.getValue(), slots.get(old.getKey()));
    }
    return changed;
  }
}
