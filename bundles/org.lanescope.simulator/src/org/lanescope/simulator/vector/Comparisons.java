package org.lanescope.simulator.vector;

import static org.lanescope.simulator.vector.Meaning.test;

import org.jspecify.annotations.Nullable;
import org.lanescope.simulator.vector.Meaning.ModeUse;
import org.lanescope.simulator.vector.Meaning.Name;

/** The {@code v_cmp} operations. A {@code v_cmpx} differs only in its destinations. */
final class Comparisons {
  private Comparisons() {}

  static @Nullable Meaning of(Name name) {
    String condition = name.stem().substring(name.stem().indexOf('_') + 1);
    FloatFormat floats = FloatFormat.named(name.type());
    if (floats != null) {
      return ofFloats(condition, floats);
    }
    IntegerFormat integers = IntegerFormat.named(name.type());
    return integers == null ? null : ofIntegers(condition, integers);
  }

  private static @Nullable Meaning ofIntegers(String condition, IntegerFormat f) {
    return switch (condition) {
      case "f" -> test((_, _, _) -> false);
      case "lt" -> test((a, b, _) -> f.value(a) < f.value(b));
      case "eq" -> test((a, b, _) -> f.value(a) == f.value(b));
      case "le" -> test((a, b, _) -> f.value(a) <= f.value(b));
      case "gt" -> test((a, b, _) -> f.value(a) > f.value(b));
      case "ne" -> test((a, b, _) -> f.value(a) != f.value(b));
      case "ge" -> test((a, b, _) -> f.value(a) >= f.value(b));
      case "t" -> test((_, _, _) -> true);
      default -> null;
    };
  }

  private static @Nullable Meaning ofFloats(String condition, FloatFormat f) {
    return switch (condition) {
      case "f" -> test((_, _, _) -> false);
      case "lt" -> test((a, b, _) -> f.value(a) < f.value(b));
      case "eq" -> test((a, b, _) -> f.value(a) == f.value(b));
      case "le" -> test((a, b, _) -> f.value(a) <= f.value(b));
      case "gt" -> test((a, b, _) -> f.value(a) > f.value(b));
      case "lg" -> test((a, b, _) -> differ(f.value(a), f.value(b)));
      case "ge" -> test((a, b, _) -> f.value(a) >= f.value(b));
      case "o" -> test((a, b, _) -> !f.isNan(a) && !f.isNan(b));
      case "u" -> test((a, b, _) -> f.isNan(a) || f.isNan(b));
      case "nge" -> test((a, b, _) -> !(f.value(a) >= f.value(b)));
      case "nlg" -> test((a, b, _) -> !differ(f.value(a), f.value(b)));
      case "ngt" -> test((a, b, _) -> !(f.value(a) > f.value(b)));
      case "nle" -> test((a, b, _) -> !(f.value(a) <= f.value(b)));
      case "neq" -> test((a, b, _) -> f.value(a) != f.value(b));
      case "nlt" -> test((a, b, _) -> !(f.value(a) < f.value(b)));
      case "tru" -> test((_, _, _) -> true);
      case "class" -> test((a, b, _) -> (b >> classOf(f, a) & 1) != 0).with(ModeUse.NONE);
      default -> null;
    };
  }

  private static boolean differ(double a, double b) {
    return a < b || a > b;
  }

  /** 0 and 1 are the NaNs; from 2 to 9 the classes run from minus to plus infinity. */
  private static int classOf(FloatFormat f, long bits) {
    if (f.isNan(bits)) {
      return f.isSignalling(bits) ? 0 : 1;
    }
    int fromZero = 2;
    if (f.magnitude(bits) == f.infinity()) {
      fromZero = 3;
    } else if (f.exponent(bits) == 0) {
      fromZero = Long.signum(f.magnitude(bits));
    }
    return (bits & f.signBit()) != 0 ? 5 - fromZero : 6 + fromZero;
  }
}
