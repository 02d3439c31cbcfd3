package org.lanescope.simulator.vector;

import org.jspecify.annotations.Nullable;
import org.lanescope.simulator.vector.Meaning.Name;

/** Finds the family in which an operation's meaning is written. */
final class Meanings {
  private Meanings() {}

  static @Nullable Meaning make(Name name, boolean saturating) {
    if (name.stem().startsWith("dot")) {
      return DotProducts.of(name.whole(), saturating);
    }
    if (saturating) {
      return SaturatingMeanings.of(name);
    }
    if (name.stem().startsWith("cmp")) {
      return Comparisons.of(name);
    }
    if (name.stem().startsWith("cvt")) {
      return Conversions.of(name);
    }
    FloatFormat format = FloatFormat.named(name.type());
    Meaning meaning =
        format == null ? IntegerMeanings.of(name) : FloatMeanings.of(name.stem(), format);
    return meaning == null ? MediaMeanings.of(name.whole()) : meaning;
  }
}
