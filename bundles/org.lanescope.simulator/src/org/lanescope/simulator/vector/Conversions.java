package org.lanescope.simulator.vector;

import static org.lanescope.simulator.vector.FloatFormat.HALF;
import static org.lanescope.simulator.vector.FloatFormat.SINGLE;
import static org.lanescope.simulator.vector.Meaning.narrow;
import static org.lanescope.simulator.vector.Meaning.wide;

import org.jspecify.annotations.Nullable;
import org.lanescope.simulator.vector.Meaning.Name;

/** The {@code v_cvt} operations. One to an integer saturates, and makes 0 of a NaN. */
final class Conversions {
  private static final IntegerFormat U8 = new IntegerFormat(Byte.SIZE, false);

  private Conversions() {}

  static @Nullable Meaning of(Name name) {
    return switch (name.whole()) {
      case "v_cvt_f32_ubyte0" -> fromByte(0);
      case "v_cvt_f32_ubyte1" -> fromByte(1);
      case "v_cvt_f32_ubyte2" -> fromByte(2);
      case "v_cvt_f32_ubyte3" -> fromByte(3);
      case "v_cvt_flr_i32_f32" -> narrow((a, _, _) -> (int) Math.floor(SINGLE.value(a)));
      case "v_cvt_rpi_i32_f32" -> narrow((a, _, _) -> (int) Math.floor(SINGLE.value(a) + 0.5));
      case "v_cvt_pkrtz_f16_f32" -> narrow((a, b, _) -> pack(truncatedHalf(a), truncatedHalf(b)));
      case "v_cvt_pk_u16_u32", "v_cvt_pk_i16_i32" -> packIntegers(name.type().equals("i32"));
      default -> plain(name.stem().substring("cvt_".length()), name.type());
    };
  }

  static int pack(int low, int high) {
    return (char) low | high << Short.SIZE;
  }

  private static @Nullable Meaning plain(String to, String from) {
    FloatFormat toFloat = FloatFormat.named(to);
    FloatFormat fromFloat = FloatFormat.named(from);
    IntegerFormat toInteger = IntegerFormat.named(to);
    IntegerFormat fromInteger = IntegerFormat.named(from);
    if (toFloat != null && fromFloat != null) {
      return wide((a, _, _, _) -> toFloat.round(fromFloat.value(a)));
    }
    if (toFloat != null && fromInteger != null) {
      return wide((a, _, _, _) -> toFloat.round(fromInteger.value(a)));
    }
    if (toInteger != null && fromFloat != null) {
      return wide((a, _, _, _) -> toInteger.saturate((long) fromFloat.value(a)));
    }
    return null;
  }

  private static Meaning fromByte(int index) {
    return narrow((a, _, _) -> (int) SINGLE.round(U8.value(a >> index * Byte.SIZE)));
  }

  private static Meaning packIntegers(boolean signed) {
    IntegerFormat half = new IntegerFormat(Short.SIZE, signed);
    IntegerFormat whole = half.widened();
    return narrow((a, b, _) -> pack(half.saturate(whole.value(a)), half.saturate(whole.value(b))));
  }

  /** Rounds towards zero. */
  private static int truncatedHalf(int single) {
    double value = SINGLE.value(single);
    int nearest = (int) HALF.round(value);
    return Math.abs(HALF.value(nearest)) > Math.abs(value) ? nearest - 1 : nearest;
  }
}
