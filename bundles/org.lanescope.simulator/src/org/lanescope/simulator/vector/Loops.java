package org.lanescope.simulator.vector;

import java.lang.invoke.MethodHandles;
import org.lanescope.simulator.wave.ClassCopies;
import org.lanescope.simulator.wave.Wavefront;

/**
 * Turns a function of one lane into loops over the lanes of a wave, through {@link ClassCopies}. A
 * function may be given the garbage in lanes that are not active.
 */
final class Loops {
  /** A function of operands of up to 32 bits. Above a 16-bit operand lies garbage. */
  @FunctionalInterface
  interface NarrowFunction {
    int apply(int a, int b, int c);
  }

  /**
   * A function of operands of up to 64 bits. Those of 32 are extended with zeros. The flag is 0 or
   * 1: a boolean would leave a branch in the loop, and so keep it from being vectorised.
   */
  @FunctionalInterface
  interface WideFunction {
    long apply(long a, long b, long c, long flag);
  }

  /** A lane's bit in a mask, from operands like those of a {@link WideFunction}. */
  @FunctionalInterface
  interface LaneTest {
    boolean test(long a, long b, long c);
  }

  /** Computes a result in the given lanes. Only a wide one writes {@code high}. */
  interface ValueLoop {
    void run(Wavefront wave, Inputs inputs, long lanes, int[] low, int[] high);
  }

  /** Computes a mask, which is 0 outside the given lanes. */
  interface MaskLoop {
    long run(Wavefront wave, Inputs inputs, long lanes);
  }

  private static final ClassCopies NARROW = new ClassCopies(MethodHandles.lookup(), "NarrowLoop");
  private static final ClassCopies WIDE = new ClassCopies(MethodHandles.lookup(), "WideLoop");

  private static final int LOW_DWORDS = 0b111;
  private static final int ALL_DWORDS = 0b111_111;
  private static final NarrowFunction FIRST_SOURCE = (a, _, _) -> a;

  private Loops() {}

  /** Loops for a function's results, or for the mask of their sign bits. */
  static LoopFamily narrow(NarrowFunction function) {
    return narrow(function, function);
  }

  /** Without branches, a function that gives a sign bit is much quicker than a test. */
  static LoopFamily narrow(NarrowFunction value, NarrowFunction sign) {
    return new LoopFamily(NARROW, value, sign, LOW_DWORDS);
  }

  static ValueLoop move() {
    return narrow(FIRST_SOURCE);
  }

  static boolean isMove(ValueLoop loop) {
    return loop instanceof Loop copy && copy.function() == FIRST_SOURCE;
  }

  static ValueLoop wide(WideFunction function) {
    return new LoopFamily(WIDE, function, function, ALL_DWORDS);
  }

  static MaskLoop test(LaneTest test) {
    WideFunction bit = (a, b, c, _) -> test.test(a, b, c) ? 1 : 0;
    return new LoopFamily(WIDE, bit, bit, ALL_DWORDS);
  }

  /** A quicker loop, for these inputs alone. */
  static ValueLoop fitted(ValueLoop loop, Inputs inputs) {
    return loop instanceof LoopFamily family ? family.copyFor(inputs) : loop;
  }

  static MaskLoop fitted(MaskLoop loop, Inputs inputs) {
    return loop instanceof LoopFamily family ? family.copyFor(inputs) : loop;
  }

  static long join(int low, int high) {
    return Integer.toUnsignedLong(low) | (long) high << Integer.SIZE;
  }
}
