package org.lanescope.simulator.vector;

import java.util.function.DoubleToLongFunction;
import java.util.function.LongToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * The type of the numbers in a dot product or a matrix, all of which a double holds exactly.
 *
 * @param smallestNormal 0 for integers
 * @param reader takes the low bits, and ignores the rest
 */
record Element(
    int width, double smallestNormal, LongToDoubleFunction reader, DoubleToLongFunction writer) {
  /** The bits of a single that xf32 uses: those of a half's fraction, and above. */
  private static final int XF32_BITS = -1 << 13;

  static @Nullable Element named(String type) {
    if (type.equals("xf32")) {
      FloatFormat single = FloatFormat.SINGLE;
      return new Element(
          single.width(), Float.MIN_NORMAL, bits -> single.value(bits & XF32_BITS), single::round);
    }
    FloatFormat ieee = FloatFormat.named(type);
    if (ieee != null) {
      double smallestNormal = ieee.value(1L << ieee.fractionBits());
      return new Element(ieee.width(), smallestNormal, ieee::value, ieee::round);
    }
    NarrowFloat narrow = NarrowFloat.named(type);
    if (narrow != null) {
      return new Element(
          narrow.width(), narrow.smallestNormal(), bits -> narrow.value((int) bits), narrow::round);
    }
    IntegerFormat integer = IntegerFormat.named(type);
    return integer == null
        ? null
        : new Element(integer.width(), 0, integer::value, value -> (long) value);
  }

  /** The same type, with denormals read and written as zero. */
  Element flushing() {
    return new Element(
        width, smallestNormal, bits -> flush(value(bits)), value -> bits(flush(value)));
  }

  /** The same integer type, with results clamped to its range. */
  Element saturating(boolean signed) {
    IntegerFormat range = new IntegerFormat(width, signed);
    return new Element(width, 0, reader, value -> range.saturate((long) value));
  }

  boolean isInteger() {
    return smallestNormal == 0;
  }

  double value(long bits) {
    return reader.applyAsDouble(bits);
  }

  long bits(double value) {
    return writer.applyAsLong(value);
  }

  private double flush(double value) {
    return Math.abs(value) < smallestNormal ? Math.copySign(0.0, value) : value;
  }
}
