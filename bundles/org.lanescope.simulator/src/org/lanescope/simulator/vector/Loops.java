package org.lanescope.simulator.vector;

import java.io.IOException;
import java.io.InputStream;
import java.lang.constant.ConstantDescs;
import java.lang.invoke.MethodHandles;
import java.util.Objects;
import org.lanescope.simulator.wave.Wavefront;

/**
 * Turns a function of one lane into a loop over the lanes of a wave.
 *
 * <p>In a loop that all functions shared, the JIT would have to make a virtual call for every lane.
 * So each function gets its own copy of the loop's class, in which it is a constant: it is inlined,
 * and the loop is vectorised.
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

  private static final byte[] NARROW = bytesOf(NarrowLoop.class);
  private static final byte[] WIDE = bytesOf(WideLoop.class);
  private static final byte[] TEST = bytesOf(TestLoop.class);

  private Loops() {}

  static ValueLoop narrow(NarrowFunction function) {
    return (ValueLoop) copy(NARROW, function);
  }

  static ValueLoop wide(WideFunction function) {
    return (ValueLoop) copy(WIDE, function);
  }

  static MaskLoop test(LaneTest test) {
    return (MaskLoop) copy(TEST, test);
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
