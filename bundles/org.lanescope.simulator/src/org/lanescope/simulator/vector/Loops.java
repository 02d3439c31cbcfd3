package org.lanescope.simulator.vector;

import java.io.IOException;
import java.io.InputStream;
import java.lang.constant.ConstantDescs;
import java.lang.invoke.MethodHandles;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.lanescope.simulator.memory.LaneSets;
import org.lanescope.simulator.wave.Wavefront;

/**
 * Turns a function of one lane into a loop over the lanes of a wave.
 *
 * <p>In a loop that all functions shared, the JIT would have to make a virtual call for every lane.
 * So each function gets its own copy of the loop's class, in which it is a constant: it is inlined,
 * and the loop is vectorised. A function may be given the garbage in lanes that are not active.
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

  /** What a copy of {@link NarrowLoop} does. Each is compiled only if a program needs it. */
  interface NarrowCopy {
    void all(int[] a, int[] b, int[] c, int[] results);

    void most(int[] a, int[] b, int[] c, int[] results, int[] active);

    void few(int[] a, int[] b, int[] c, int[] results, long lanes);

    long signs(int[] a, int[] b, int[] c, int waveSize);
  }

  /** Moves the first source, with no loop at all. */
  static final ValueLoop MOVE = new Narrow(null);

  private static final byte[] NARROW = bytesOf(NarrowLoop.class);
  private static final byte[] WIDE = bytesOf(WideLoop.class);
  private static final byte[] TEST = bytesOf(TestLoop.class);

  private Loops() {}

  static ValueLoop narrow(NarrowFunction function) {
    return new Narrow((NarrowCopy) copy(NARROW, function));
  }

  static ValueLoop wide(WideFunction function) {
    return (ValueLoop) copy(WIDE, function);
  }

  static MaskLoop test(LaneTest test) {
    return (MaskLoop) copy(TEST, test);
  }

  /** The mask of the results' sign bits. Without branches, that is much quicker than a test. */
  static MaskLoop signs(NarrowFunction function) {
    return new Signs((NarrowCopy) copy(NARROW, function));
  }

  /** Reads the sources, so that the code for that is not compiled anew with every copy. */
  private record Narrow(@Nullable NarrowCopy loop) implements ValueLoop {
    @Override
    public void run(Wavefront wave, Inputs inputs, long lanes, int[] low, int[] high) {
      int[] a = inputs.a().lows(wave);
      if (loop == null) {
        LaneSets.copy(a, 0, low, 0, lanes);
        return;
      }
      int[] b = inputs.b().lows(wave);
      int[] c = inputs.c().lows(wave);
      if (lanes == wave.allLanes()) {
        loop.all(a, b, c, low);
      } else if (LaneSets.areFew(lanes)) {
        loop.few(a, b, c, low, lanes);
      } else {
        loop.most(a, b, c, low, wave.workspace().active(lanes));
      }
    }
  }

  private record Signs(NarrowCopy loop) implements MaskLoop {
    @Override
    public long run(Wavefront wave, Inputs inputs, long lanes) {
      int[] a = inputs.a().lows(wave);
      return loop.signs(a, inputs.b().lows(wave), inputs.c().lows(wave), wave.size()) & lanes;
    }
  }

  /** The function for which the caller's class was copied. */
  static <T> T functionOf(MethodHandles.Lookup copy, Class<T> type) {
    try {
      return MethodHandles.classData(copy, ConstantDescs.DEFAULT_NAME, type);
    } catch (IllegalAccessException e) {
      throw new IllegalStateException(e);
    }
  }

  static long join(int low, int high) {
    return Integer.toUnsignedLong(low) | (long) high << Integer.SIZE;
  }

  private static Object copy(byte[] template, Object function) {
    try {
      return MethodHandles.lookup()
          .defineHiddenClassWithClassData(template, function, true)
          .lookupClass()
          .getDeclaredConstructor()
          .newInstance();
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }

  private static byte[] bytesOf(Class<?> template) {
    String classFile = template.getSimpleName().concat(".class");
    try (InputStream in = Loops.class.getResourceAsStream(classFile)) {
      return Objects.requireNonNull(in, classFile).readAllBytes();
    } catch (IOException e) {
      throw new IllegalStateException(e);
    }
  }
}
