package org.lanescope.simulator.alone;

import java.util.List;
import org.lanescope.core.LanescopeException;

/**
 * The elements of a buffer.
 *
 * @param fortranOrder whether the first index runs fastest, which only a saved file shows
 */
record Layout(ElementType type, List<Long> shape, boolean fortranOrder) {
  /** More than any simulated GPU has, and far from overflow. */
  private static final double MAX_BYTES = 0x1p40;

  Layout {
    if (shape.stream().mapToDouble(Long::doubleValue).reduce(type.bytes(), (a, b) -> a * b)
        > MAX_BYTES) {
      throw new LanescopeException("The buffer is over the limit of 1 TiB. Make it smaller.");
    }
  }

  long count() {
    return shape.stream().reduce(1L, (a, b) -> a * b);
  }

  long bytes() {
    return count() * type.bytes();
  }

  @Override
  public String toString() {
    return type + shape.toString().replace(" ", "");
  }
}
