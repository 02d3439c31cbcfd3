package org.lanescope.simulator.vector;

import static org.lanescope.simulator.vector.FloatFormat.HALF;
import static org.lanescope.simulator.vector.FloatFormat.SINGLE;
import static org.lanescope.simulator.vector.Meaning.narrow;
import static org.lanescope.simulator.vector.Meaning.wide;

import org.jspecify.annotations.Nullable;
import org.lanescope.simulator.vector.Meaning.ModeUse;
import org.lanescope.simulator.vector.Meaning.Name;

/** The {@code v_cvt} operations. One to an integer saturates, and makes 0 of a NaN. */
final class Conversions {
  private static final IntegerFormat U8 = new IntegerFormat(Byte.SIZE, false);
  private static final IntegerFormat I16 = new IntegerFormat(Short.SIZE, true);
  private static final IntegerFormat U16 = new IntegerFormat(Short.SIZE, false);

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
      case "v_cvt_pk_i16_f32" -> packTruncated(I16);
      case "v_cvt_pk_u16_f32" -> packTruncated(U16);
      case "v_cvt_pk_u8_f32", "v_cvt_pkaccum_u8_f32" -> narrow(Conversions::insertByte);
      case "v_cvt_off_f32_i4" -> narrow((a, _, _) -> (int) SINGLE.round((a << 28 >> 28) / 16.0));
      case "v_cvt_norm_i16_f16" -> narrow((a, _, _) -> normalised(I16, HALF.value(a)));
      case "v_cvt_norm_u16_f16" -> narrow((a, _, _) -> normalised(U16, HALF.value(a)));
      case "v_cvt_pknorm_i16_f16" -> packNormalised(I16, HALF);
      case "v_cvt_pknorm_u16_f16" -> packNormalised(U16, HALF);
      case "v_cvt_pknorm_i16_f32" -> packNormalised(I16, SINGLE);
      case "v_cvt_pknorm_u16_f32" -> packNormalised(U16, SINGLE);
      case "v_cvt_i32_i16" -> narrow((a, _, _) -> (short) a);
      case "v_cvt_u32_u16" -> narrow((a, _, _) -> (char) a);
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
    return from.equals("f32") ? toFloat8(to) : fromFloat8(to, from);
  }

  private static @Nullable Meaning toFloat8(String to) {
    NarrowFloat f = NarrowFloat.named(to.substring(to.indexOf('_') + 1));
    if (f == null || f.width() != Byte.SIZE) {
      return null;
    }
    Meaning meaning =
        to.startsWith("sr_")
            ? narrow((a, b, _) -> f.roundStochastically(SINGLE.value(a), b))
            : narrow((a, b, _) -> f.round(SINGLE.value(a)) | f.round(SINGLE.value(b)) << Byte.SIZE);
    return meaning.with(ModeUse.OVERFLOWS);
  }

  private static @Nullable Meaning fromFloat8(String to, String from) {
    NarrowFloat f = NarrowFloat.named(from);
    if (f == null || f.width() != Byte.SIZE) {
      return null;
    }
    return to.equals("f32")
        ? narrow((a, _, _) -> (int) SINGLE.round(f.value(a)))
        : wide(
            (a, _, _, _) ->
                SINGLE.round(f.value((int) a))
                    | SINGLE.round(f.value((int) a >> Byte.SIZE)) << Integer.SIZE);
  }

  private static Meaning packTruncated(IntegerFormat to) {
    return narrow(
        (a, b, _) ->
            pack(to.saturate((long) SINGLE.value(a)), to.saturate((long) SINGLE.value(b))));
  }

  private static Meaning packNormalised(IntegerFormat to, FloatFormat from) {
    return narrow((a, b, _) -> pack(normalised(to, from.value(a)), normalised(to, from.value(b))));
  }

  /** One becomes the largest integer. */
  private static int normalised(IntegerFormat to, double value) {
    return (int)
        Math.rint(Math.clamp(value, to.signed() ? -1 : 0, 1) * to.saturate(Long.MAX_VALUE));
  }

  /** Unlike the other conversions to an integer, this one rounds to the nearest. */
  private static int insertByte(int single, int index, int bytes) {
    int shift = (index & 3) * Byte.SIZE;
    return bytes & ~(0xff << shift) | U8.saturate((long) Math.rint(SINGLE.value(single))) << shift;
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
