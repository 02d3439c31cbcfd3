package org.lanescope.simulator.access;

import static org.lanescope.simulator.vector.NarrowFloat.BF16;

import java.util.Optional;
import java.util.function.LongBinaryOperator;
import java.util.function.LongPredicate;
import java.util.function.LongToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * The new value that an atomic instruction leaves in memory. Values of 32 bits arrive extended with
 * their sign, which keeps both their signed and their unsigned order.
 */
@FunctionalInterface
interface AtomicUpdate {
  long apply(long old, long first, long second);

  /** The update for a wave whose MODE register has this value. */
  default AtomicUpdate under(int mode) {
    return this;
  }

  /** A sum of singles in LDS, which has denormals only if the wave's own sums do. */
  record LdsSum() implements AtomicUpdate {
    private static final int SINGLE_DENORMALS = 0x30;

    @Override
    public long apply(long old, long first, long second) {
      return addSingles(old, first);
    }

    @Override
    public AtomicUpdate under(int mode) {
      return (mode & SINGLE_DENORMALS) == 0 ? (old, x, _) -> addFlushing(old, x) : this;
    }
  }

  /** As {@link #of}, for a DS instruction. */
  static Optional<AtomicUpdate> inLds(String name, String type) {
    return name.equals("add") && type.equals("f32") ? Optional.of(new LdsSum()) : of(name, type);
  }

  /**
   * The update with a name, as DS spells it, on a type.
   *
   * @param type such as {@code u32}, {@code i64} or {@code f32}
   */
  static Optional<AtomicUpdate> of(String name, String type) {
    return Optional.ofNullable(
        switch (type) {
          case "f32" -> onFloats(name);
          case "f64" -> onDoubles(name);
          case "f16" -> name.equals("pk_add") ? onHalves(AtomicUpdate::addHalf) : null;
          case "bf16" -> name.equals("pk_add") ? onHalves(AtomicUpdate::addBf16) : null;
          default -> onIntegers(name, type.startsWith("i"));
        });
  }

  private static @Nullable AtomicUpdate onIntegers(String name, boolean signed) {
    return switch (name) {
      case "wrxchg" -> (_, x, _) -> x;
      case "cmpst" -> (old, expected, x) -> old == expected ? x : old;
      case "add" -> (old, x, _) -> old + x;
      case "sub" -> (old, x, _) -> old - x;
      case "rsub" -> (old, x, _) -> x - old;
      case "cond_sub" -> (old, x, _) -> less(old, x, false) ? old : old - x;
      case "wrap" -> (old, x, y) -> less(old, x, false) ? old + y : old - x;
      case "csub", "sub_clamp" -> (old, x, _) -> less(old, x, false) ? 0 : old - x;
      case "inc" -> (old, limit, _) -> less(old, limit, false) ? old + 1 : 0;
      case "dec" -> (old, limit, _) -> old == 0 || less(limit, old, false) ? limit : old - 1;
      case "min" -> (old, x, _) -> less(x, old, signed) ? x : old;
      case "max" -> (old, x, _) -> less(old, x, signed) ? x : old;
      case "and" -> (old, x, _) -> old & x;
      case "or" -> (old, x, _) -> old | x;
      case "xor" -> (old, x, _) -> old ^ x;
      case "mskor" -> (old, mask, x) -> old & ~mask | x;
      default -> null;
    };
  }

  private static @Nullable AtomicUpdate onFloats(String name) {
    return switch (name) {
      case "add" -> (old, x, _) -> addSingles(old, x);
      case "flushing_add" -> (old, x, _) -> addFlushing(old, x);
      default -> choosing(name, AtomicUpdate::toFloat);
    };
  }

  private static long addSingles(long a, long b) {
    return Float.floatToRawIntBits(toFloat(a) + toFloat(b));
  }

  private static long addFlushing(long a, long b) {
    return flush(addSingles(flush(a), flush(b)));
  }

  private static long flush(long single) {
    return Math.abs(toFloat(single)) < Float.MIN_NORMAL ? single & Integer.MIN_VALUE : single;
  }

  private static @Nullable AtomicUpdate onDoubles(String name) {
    return name.equals("add")
        ? (old, x, _) ->
            Double.doubleToRawLongBits(Double.longBitsToDouble(old) + Double.longBitsToDouble(x))
        : choosing(name, Double::longBitsToDouble);
  }

  /** The floating-point updates that keep one of their inputs. A number wins over a NaN. */
  private static @Nullable AtomicUpdate choosing(String name, LongToDoubleFunction number) {
    LongPredicate isNan = bits -> Double.isNaN(number.applyAsDouble(bits));
    LongBinaryOperator order =
        (a, b) -> Double.compare(number.applyAsDouble(a), number.applyAsDouble(b));
    return switch (name) {
      case "min" -> (old, x, _) -> isNan.test(old) || order.applyAsLong(x, old) < 0 ? x : old;
      case "max" ->
          (old, x, _) ->
              isNan.test(old) || !isNan.test(x) && order.applyAsLong(x, old) > 0 ? x : old;
      case "cmpst" ->
          (old, expected, x) ->
              number.applyAsDouble(old) == number.applyAsDouble(expected) ? x : old;
      default -> null;
    };
  }

  private static boolean less(long a, long b, boolean signed) {
    return signed ? a < b : Long.compareUnsigned(a, b) < 0;
  }

  private static float toFloat(long bits) {
    return Float.intBitsToFloat((int) bits);
  }

  private static AtomicUpdate onHalves(LongBinaryOperator half) {
    return (old, x, _) ->
        half.applyAsLong(old, x)
            | half.applyAsLong(old >> Short.SIZE, x >> Short.SIZE) << Short.SIZE;
  }

  private static long addBf16(long a, long b) {
    return BF16.round(BF16.value((int) a) + BF16.value((int) b));
  }

  private static long addHalf(long a, long b) {
    float sum = Float.float16ToFloat((short) a) + Float.float16ToFloat((short) b);
    return Short.toUnsignedLong(Float.floatToFloat16(sum));
  }
}
