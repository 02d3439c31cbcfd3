package org.lanescope.simulator.vector;

import static org.lanescope.simulator.vector.Meaning.wide;

import org.jspecify.annotations.Nullable;
import org.lanescope.simulator.vector.Meaning.ModeUse;

/**
 * The minima, maxima and medians of floats. All put minus zero below zero. They come in three
 * families, which differ over NaNs.
 */
record Extremes(FloatFormat format, Family family) {
  /** Ends the stem of an operation of the family {@link Family#NUMBER}. */
  static final String NUMBER_SUFFIX = "_num";

  enum Family {
    /** Before RDNA 4, in IEEE mode: a quiet NaN loses to a number, and a signalling one wins. */
    SIGNALLING,
    /** Any NaN loses to a number. */
    NUMBER,
    /** Any NaN wins. These are spelled minimum and maximum. */
    PROPAGATING
  }

  static @Nullable Meaning of(String stem, FloatFormat format) {
    if (stem.endsWith(NUMBER_SUFFIX)) {
      return new Extremes(format, Family.NUMBER).meaning(stem.replace(NUMBER_SUFFIX, ""));
    }
    if (stem.contains("imum")) {
      return new Extremes(format, Family.PROPAGATING).meaning(stem.replace("imum", ""));
    }
    Meaning meaning = new Extremes(format, Family.SIGNALLING).meaning(stem);
    return meaning == null ? null : meaning.with(ModeUse.MIN_MAX);
  }

  private @Nullable Meaning meaning(String stem) {
    return switch (stem) {
      case "min" -> wide((a, b, _, _) -> min(a, b));
      case "max" -> wide((a, b, _, _) -> max(a, b));
      case "min3" -> wide((a, b, c, _) -> min(min(a, b), c));
      case "max3" -> wide((a, b, c, _) -> max(max(a, b), c));
      case "minmax" -> wide((a, b, c, _) -> max(min(a, b), c));
      case "maxmin" -> wide((a, b, c, _) -> min(max(a, b), c));
      case "med3" -> wide((a, b, c, _) -> median(a, b, c));
      default -> null;
    };
  }

  private long min(long a, long b) {
    return hasNan(a, b)
        ? besideNan(a, b)
        : format.round(Math.min(format.value(a), format.value(b)));
  }

  private long max(long a, long b) {
    return hasNan(a, b)
        ? besideNan(a, b)
        : format.round(Math.max(format.value(a), format.value(b)));
  }

  private long median(long a, long b, long c) {
    return hasNan(a, b) || format.isNan(c) ? min(min(a, b), c) : max(min(a, b), min(max(a, b), c));
  }

  private boolean hasNan(long a, long b) {
    return format.isNan(a) || format.isNan(b);
  }

  private long besideNan(long a, long b) {
    if (wins(a) || wins(b)) {
      return (wins(a) ? a : b) | format.quietBit();
    }
    long other = format.isNan(a) ? b : a;
    return format.isNan(other) ? other | format.quietBit() : other;
  }

  private boolean wins(long bits) {
    return switch (family) {
      case SIGNALLING -> format.isSignalling(bits);
      case NUMBER -> false;
      case PROPAGATING -> format.isNan(bits);
    };
  }
}
