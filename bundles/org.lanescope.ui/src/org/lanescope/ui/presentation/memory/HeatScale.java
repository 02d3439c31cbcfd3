package org.lanescope.ui.presentation.memory;

import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import org.lanescope.ui.presentation.grid.ValueFormat;

/** The least and the greatest finite value in a section's part of a window, as bits of a format. */
record HeatScale(ValueFormat format, long least, long greatest) {
  /** Empty if no two values differ. */
  static Optional<HeatScale> of(Window window, Section section) {
    ValueFormat format = section.format();
    long end = Math.min(window.span().end(), section.span().end());
    long least = 0;
    long greatest = 0;
    double low = Double.POSITIVE_INFINITY;
    double high = Double.NEGATIVE_INFINITY;
    for (long offset = Math.max(window.span().start(), section.span().start());
        offset < end;
        offset += format.bytes()) {
      OptionalLong bits = window.bitsAt(offset, format.bytes());
      double number = bits.isPresent() ? format.number(bits.getAsLong()) : Double.NaN;
      if (Double.isFinite(number) && number < low) {
        low = number;
        least = bits.getAsLong();
      }
      if (Double.isFinite(number) && number > high) {
        high = number;
        greatest = bits.getAsLong();
      }
    }
    return low < high ? Optional.of(new HeatScale(format, least, greatest)) : Optional.empty();
  }

  OptionalDouble heatOf(long bits) {
    // Halved, because the distance between two doubles need not be a double.
    double low = format.number(least) / 2;
    double heat = (format.number(bits) / 2 - low) / (format.number(greatest) / 2 - low);
    return Double.isNaN(heat) ? OptionalDouble.empty() : OptionalDouble.of(Math.clamp(heat, 0, 1));
  }

  String label() {
    return format.literal(least) + " to " + format.literal(greatest);
  }
}
