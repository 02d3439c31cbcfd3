package org.lanescope.simulator.vector;

import static org.lanescope.simulator.vector.Meaning.narrow;

import org.jspecify.annotations.Nullable;
import org.lanescope.simulator.vector.Loops.NarrowFunction;
import org.lanescope.simulator.vector.Meaning.Name;

/** The integer operations with the clamp modifier, which keeps a result from wrapping around. */
final class SaturatingMeanings {
  private SaturatingMeanings() {}

  static @Nullable Meaning of(Name name) {
    IntegerFormat f = IntegerFormat.named(name.type());
    if (f == null) {
      return null;
    }
    IntegerFormat sum = f.widened();
    return switch (name.stem()) {
      case "add" -> narrow((a, b, _) -> f.saturate(f.value(a) + f.value(b)));
      case "sub" -> narrow((a, b, _) -> f.saturate(f.value(a) - f.value(b)));
      case "subrev" -> narrow((a, b, _) -> f.saturate(f.value(b) - f.value(a)));
      case "add_co", "addc_co" ->
          withCarry(name, (a, b, c) -> f.saturate(f.value(a) + f.value(b) + c));
      case "sub_co", "subb_co" ->
          withCarry(name, (a, b, c) -> f.saturate(f.value(a) - f.value(b) - c));
      case "subrev_co", "subbrev_co" ->
          withCarry(name, (a, b, c) -> f.saturate(f.value(b) - f.value(a) - c));
      case "mad", "mad_legacy" ->
          narrow((a, b, c) -> f.saturate(f.value(a) * f.value(b) + f.value(c)));
      case "mul_i32", "mul_u32", "mad_i32", "mad_u32" ->
          f.width() == Integer.SIZE
              ? null
              : narrow((a, b, c) -> sum.saturate(f.value(a) * f.value(b) + sum.value(c)));
      default -> null;
    };
  }

  /** The carry is that of the sum before it is clamped. */
  private static @Nullable Meaning withCarry(Name name, NarrowFunction clamped) {
    Meaning wrapping = Meaning.of(name.whole(), false);
    return wrapping == null
        ? null
        : new Meaning(Loops.narrow(clamped), wrapping.mask(), wrapping.modeUse());
  }
}
