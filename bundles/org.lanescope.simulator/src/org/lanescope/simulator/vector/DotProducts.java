package org.lanescope.simulator.vector;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The operations {@code v_dotN_SUM_A[_B][_flushing]}: the products of the elements of two dwords,
 * added to a third source. Floats are summed in single precision, the lowest element first.
 */
final class DotProducts {
  /** Ends the name of a product that has no denormals. */
  static final String FLUSHING = "_flushing";

  private DotProducts() {}

  static @Nullable Meaning of(String operation, boolean saturating) {
    List<String> words = List.of(operation.replace(FLUSHING, "").split("_"));
    Element sum = Element.named(words.get(2));
    Element left = Element.named(words.get(3));
    Element right = Element.named(words.getLast());
    if (sum == null || left == null || right == null) {
      return null;
    }
    if (sum.isInteger()) {
      boolean signed = words.get(2).startsWith("i");
      return ofIntegers(left, right, saturating ? sum.saturating(signed) : sum);
    }
    return operation.endsWith(FLUSHING)
        ? ofFloats(left.flushing(), right.flushing(), sum.flushing())
        : ofFloats(left, right, sum);
  }

  private static Meaning ofIntegers(Element left, Element right, Element result) {
    return Meaning.narrow(
        (a, b, c) -> {
          double sum = result.value(c);
          for (int at = 0; at < Integer.SIZE; at += left.width()) {
            sum += left.value(a >> at) * right.value(b >> at);
          }
          return (int) result.bits(sum);
        });
  }

  private static Meaning ofFloats(Element left, Element right, Element result) {
    return Meaning.narrow(
        (a, b, c) -> {
          float sum = (float) result.value(c);
          for (int at = 0; at < Integer.SIZE; at += left.width()) {
            sum = (float) (sum + left.value(a >> at) * right.value(b >> at));
          }
          return (int) result.bits(sum);
        });
  }
}
