package org.lanescope.simulator.vector;

import java.lang.invoke.MethodHandles;
import java.util.function.Function;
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

  /** A function of operands of up to 64 bits. Those of 32 are extended with zeros. */
  @FunctionalInterface
  interface WideFunction {
    long apply(long a, long b, long c, boolean flag);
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

  /** A loop for any inputs, which picks the copy that suits them each time that it runs. */
  private record Unfitted<T extends ValueLoop & MaskLoop>(Function<Inputs, T> fit)
      implements ValueLoop, MaskLoop {
    @Override
    public void run(Wavefront wave, Inputs inputs, long lanes, int[] low, int[] high) {
      fit.apply(inputs).run(wave, inputs, lanes, low, high);
    }

    @Override
    public long run(Wavefront wave, Inputs inputs, long lanes) {
      return fit.apply(inputs).run(wave, inputs, lanes);
    }
  }

  private static final ClassCopies NARROW = new ClassCopies(MethodHandles.lookup(), "NarrowLoop");
  private static final ClassCopies WIDE = new ClassCopies(MethodHandles.lookup(), "WideLoop");

  private Loops() {}

  static ValueLoop narrow(NarrowFunction function) {
    return narrowLoops(function, false);
  }

  static ValueLoop move() {
    return narrowLoops((a, _, _) -> a, true);
  }

  /** The mask of the results' sign bits. Without branches, that is much quicker than a test. */
  static MaskLoop signs(NarrowFunction function) {
    return narrowLoops(function, false);
  }

  static ValueLoop wide(WideFunction function) {
    return wideLoops(function);
  }

  static MaskLoop test(LaneTest test) {
    return wideLoops((a, b, c, _) -> test.test(a, b, c) ? 1 : 0);
  }

  /** A quicker loop, for these inputs alone. */
  static ValueLoop fitted(ValueLoop loop, Inputs inputs) {
    return loop instanceof Unfitted<?> any ? any.fit.apply(inputs) : loop;
  }

  static MaskLoop fitted(MaskLoop loop, Inputs inputs) {
    return loop instanceof Unfitted<?> any ? any.fit.apply(inputs) : loop;
  }

  private static Unfitted<NarrowRun> narrowLoops(NarrowFunction function, boolean moves) {
    var family = new LoopFamily<>(NARROW, NarrowRun.Copy.class, function);
    return new Unfitted<>(inputs -> NarrowRun.of(family, inputs, moves));
  }

  private static Unfitted<WideRun> wideLoops(WideFunction function) {
    var family = new LoopFamily<>(WIDE, WideRun.Copy.class, function);
    return new Unfitted<>(inputs -> new WideRun(family.copyFor(inputs.uniformDwords())));
  }

  static long join(int low, int high) {
    return Integer.toUnsignedLong(low) | (long) high << Integer.SIZE;
  }
}
