package org.lanescope.simulator.vector;

import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.lanescope.simulator.vector.Loops.LaneTest;
import org.lanescope.simulator.vector.Loops.MaskLoop;
import org.lanescope.simulator.vector.Loops.NarrowFunction;
import org.lanescope.simulator.vector.Loops.ValueLoop;
import org.lanescope.simulator.vector.Loops.WideFunction;

/** What an operation computes in each lane: a value, a bit of a mask, or both. */
record Meaning(@Nullable ValueLoop value, @Nullable MaskLoop mask, ModeUse modeUse) {
  /** A meaning is made when it is first needed, since each costs start-up time. */
  private static final Map<String, Optional<Meaning>> MADE = new ConcurrentHashMap<>();

  /** How the MODE register bears on the floats of an operation. */
  enum ModeUse {
    ARITHMETIC,
    /** As arithmetic, and signalling NaNs are treated as the IEEE bit demands. */
    MIN_MAX,
    /** As arithmetic, but denormal sources are never flushed. */
    EXACT_SOURCES,
    /** As arithmetic, and the FP16_OVFL bit bears on a result that is no half. */
    OVERFLOWS,
    /** Floats are only moved or inspected. */
    NONE
  }

  /**
   * The meaning of an operation, by its name in {@link org.lanescope.isa.Instruction#operation}.
   *
   * @param saturating whether an integer result is clamped to its range
   */
  static @Nullable Meaning of(String operation, boolean saturating) {
    String key = saturating ? operation.concat(" clamp") : operation;
    Optional<Meaning> meaning = MADE.get(key);
    if (meaning == null) {
      Name name = Name.of(operation);
      meaning = Optional.ofNullable(Meanings.make(name, saturating));
      MADE.put(key, meaning);
    }
    return meaning.orElse(null);
  }

  static Meaning narrow(NarrowFunction function) {
    return new Meaning(Loops.narrow(function), null, ModeUse.ARITHMETIC);
  }

  static Meaning wide(WideFunction function) {
    return new Meaning(Loops.wide(function), null, ModeUse.ARITHMETIC);
  }

  static Meaning test(LaneTest test) {
    return new Meaning(null, Loops.test(test), ModeUse.ARITHMETIC);
  }

  /**
   * A test of operands of up to 32 bits, whose answer is the sign bit of a branch-free function.
   */
  static Meaning signTest(NarrowFunction test) {
    return new Meaning(null, Loops.narrow(test), ModeUse.ARITHMETIC);
  }

  /** The first source as it is. */
  static Meaning move() {
    return new Meaning(Loops.move(), null, ModeUse.ARITHMETIC);
  }

  /** With the sign bit of a branch-free function as the carry. */
  static Meaning withCarry(NarrowFunction value, NarrowFunction carry) {
    LoopFamily loops = Loops.narrow(value, carry);
    return new Meaning(loops, loops, ModeUse.ARITHMETIC);
  }

  Meaning withMask(LaneTest test) {
    return new Meaning(value, Loops.test(test), modeUse);
  }

  /** For an unsigned product of two dwords, to which the third source is added. */
  Meaning withCarryOfProduct(LaneTest carry) {
    return new Meaning(value, new ProductCarry(Loops.test(carry)), modeUse);
  }

  Meaning with(ModeUse use) {
    return new Meaning(value, mask, use);
  }

  /** The name of an operation in parts: {@code v_add_f32} has the stem add and the type f32. */
  record Name(String whole, String stem, String type) {
    static Name of(String operation) {
      int last = operation.lastIndexOf('_');
      int first = operation.indexOf('_');
      return new Name(
          operation,
          operation.substring(Math.min(first + 1, last), last),
          operation.substring(last + 1));
    }
  }
}
