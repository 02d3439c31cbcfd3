package org.lanescope.simulator.vector;

import static org.lanescope.simulator.vector.Meaning.signTest;
import static org.lanescope.simulator.vector.Meaning.test;

import org.jspecify.annotations.Nullable;
import org.lanescope.simulator.vector.Meaning.ModeUse;
import org.lanescope.simulator.vector.Meaning.Name;

/** The {@code v_cmp} operations. A {@code v_cmpx} differs only in its destinations. */
final class Comparisons {
  // As in the hardware, a condition is the set of relations for which it holds.
  private static final int LESS = 1;
  private static final int EQUAL = 2;
  private static final int GREATER = 4;
  private static final int UNORDERED = 8;
  private static final int UNKNOWN = -1;

  private Comparisons() {}

  static @Nullable Meaning of(Name name) {
    String condition = name.stem().substring(name.stem().indexOf('_') + 1);
    FloatFormat floats = FloatFormat.named(name.type());
    if (floats != null && condition.equals("class")) {
      return test((a, b, _) -> (b >> classOf(floats, a) & 1) != 0).with(ModeUse.NONE);
    }
    int relations = relations(condition);
    if (relations == UNKNOWN) {
      return null;
    }
    if (floats != null) {
      return ofFloats(relations, floats);
    }
    IntegerFormat integers = IntegerFormat.named(name.type());
    return integers == null ? null : ofIntegers(relations, integers);
  }

  private static int relations(String condition) {
    return switch (condition) {
      case "f" -> 0;
      case "lt" -> LESS;
      case "eq" -> EQUAL;
      case "le" -> LESS | EQUAL;
      case "gt" -> GREATER;
      case "ne", "lg" -> LESS | GREATER;
      case "ge" -> GREATER | EQUAL;
      case "t", "o" -> LESS | EQUAL | GREATER;
      case "u" -> UNORDERED;
      case "nge" -> UNORDERED | LESS;
      case "nlg" -> UNORDERED | EQUAL;
      case "ngt" -> UNORDERED | LESS | EQUAL;
      case "nle" -> UNORDERED | GREATER;
      case "neq" -> UNORDERED | LESS | GREATER;
      case "nlt" -> UNORDERED | GREATER | EQUAL;
      case "tru" -> UNORDERED | LESS | EQUAL | GREATER;
      default -> UNKNOWN;
    };
  }

  private static Meaning ofIntegers(int relations, IntegerFormat f) {
    if (f.width() == Long.SIZE) {
      return test((a, b, _) -> holds(relations, f.value(a), f.value(b)));
    }
    return signTest((a, b, _) -> signIfHolds(relations, rank(f, a), rank(f, b)));
  }

  private static Meaning ofFloats(int relations, FloatFormat f) {
    if (f.width() == Long.SIZE) {
      return test(
          (a, b, _) ->
              f.isNan(a) || f.isNan(b)
                  ? (relations & UNORDERED) != 0
                  : holds(relations, rank(a), rank(b)));
    }
    return signTest(
        (a, b, _) -> {
          int unordered = signIfNan(f, a) | signIfNan(f, b);
          int ordered = signIfHolds(relations, rank(f, a), rank(f, b));
          return (relations & UNORDERED) != 0 ? ordered | unordered : ordered & ~unordered;
        });
  }

  private static boolean holds(int relations, long a, long b) {
    return (relations >> Long.compare(a, b) + 1 & 1) != 0;
  }

  /** The relations are a constant to the JIT, so only one case is compiled. */
  private static int signIfHolds(int relations, int a, int b) {
    return switch (relations & ~UNORDERED) {
      case 0 -> 0;
      case LESS -> SignBits.less(a, b);
      case EQUAL -> SignBits.equal(a, b);
      case LESS | EQUAL -> ~SignBits.less(b, a);
      case GREATER -> SignBits.less(b, a);
      case LESS | GREATER -> ~SignBits.equal(a, b);
      case GREATER | EQUAL -> ~SignBits.less(a, b);
      default -> -1;
    };
  }

  /** A signed dword that is in the same order as the numbers of the format. */
  private static int rank(IntegerFormat f, int bits) {
    return bits << Integer.SIZE - f.width() ^ (f.signed() ? 0 : Integer.MIN_VALUE);
  }

  /** As for an integer. Both zeros have the same rank. */
  private static int rank(FloatFormat f, int bits) {
    int sign = bits << Integer.SIZE - f.width() >> 31;
    return (magnitude(f, bits) ^ sign) - sign;
  }

  private static long rank(long doubleBits) {
    long sign = doubleBits >> 63;
    return (doubleBits & Long.MAX_VALUE ^ sign) - sign;
  }

  private static int signIfNan(FloatFormat f, int bits) {
    return (int) f.infinity() - magnitude(f, bits);
  }

  private static int magnitude(FloatFormat f, int bits) {
    return bits & (int) (f.signBit() - 1);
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
