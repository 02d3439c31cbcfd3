package org.lanescope.debugger.unwind;

/** What is known of 32 bits, in terms of the state at the start of the code that is followed. */
sealed interface Scalar {
  Scalar UNKNOWN = new Unknown();
  Scalar ALL_ONES = new Constant(-1);

  /** Nothing. */
  record Unknown() implements Scalar {}

  /** A number. */
  record Constant(int value) implements Scalar {}

  /**
   * What a cell held at the start, plus an offset. A base past the cells stands for the stack
   * pointer as one instruction aligned it.
   */
  record Initial(int base, int offset) implements Scalar {}

  /** Some of the lanes of one half of EXEC that were active at the start, and no others. */
  record SomeLanes(int half) implements Scalar {}

  /** Exactly the lanes of one half of EXEC that were not active at the start. */
  record OtherLanes(int half) implements Scalar {}

  static Scalar initial(int cell) {
    return new Initial(cell, 0);
  }

  /** The half of EXEC of whose initial lanes it holds some or all; -1 if it is no such mask. */
  default int half() {
    return switch (this) {
      case SomeLanes(int half) -> half;
      case Initial(int base, int offset) when offset == 0 && base / 2 == Cells.EXEC / 2 -> base % 2;
      default -> -1;
    };
  }

  /** Whether, as a mask, it has no lane that was inactive at the start. */
  default boolean isWithinInitialLanes() {
    return half() >= 0 || equals(new Constant(0));
  }

  default Scalar plus(int amount) {
    return switch (this) {
      case Constant(int value) -> new Constant(value + amount);
      case Initial(int base, int offset) -> new Initial(base, offset + amount);
      default -> UNKNOWN;
    };
  }

  /** What is known where it may be either. */
  default Scalar meet(Scalar other) {
    return equals(other) ? this : bothWithin(other);
  }

  default Scalar and(Scalar other) {
    if (equals(ALL_ONES) || other.equals(ALL_ONES)) {
      return equals(ALL_ONES) ? other : this;
    }
    return half() >= 0 ? fewer() : other.fewer();
  }

  default Scalar or(Scalar other) {
    if (equals(ALL_ONES) || other.equals(ALL_ONES)) {
      return ALL_ONES;
    }
    Scalar union = bothWithin(other);
    if (union.half() >= 0 && (this instanceof Initial || other instanceof Initial)) {
      return initial(Cells.EXEC + union.half());
    }
    return union;
  }

  default Scalar xor(Scalar other) {
    return equals(ALL_ONES) && other instanceof Initial && other.half() >= 0
        ? new OtherLanes(other.half())
        : bothWithin(other);
  }

  /** What is left of it when any bits are cleared. */
  default Scalar fewer() {
    if (half() >= 0) {
      return new SomeLanes(half());
    }
    return isWithinInitialLanes() ? this : UNKNOWN;
  }

  private Scalar bothWithin(Scalar other) {
    if (!isWithinInitialLanes() || !other.isWithinInitialLanes()) {
      return UNKNOWN;
    }
    return half() >= 0 ? fewer() : other.fewer();
  }
}
