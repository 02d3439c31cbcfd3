package org.lanescope.simulator.vector;

import static org.lanescope.simulator.vector.FloatFormat.SINGLE;
import static org.lanescope.simulator.vector.Meaning.narrow;
import static org.lanescope.simulator.vector.Meaning.wide;

import org.jspecify.annotations.Nullable;

/** The operations for video and cube maps, which compute code reaches through builtins. */
final class MediaMeanings {
  private static final IntegerFormat BYTES = new IntegerFormat(Byte.SIZE, false);
  private static final IntegerFormat SHORTS = new IntegerFormat(Short.SIZE, false);
  private static final IntegerFormat DWORD = new IntegerFormat(Integer.SIZE, false);

  /** Where a direction meets a cube: the face, the coordinates on it, and the longest axis. */
  private record CubePoint(int face, double s, double t, double axis) {
    static CubePoint of(int xBits, int yBits, int zBits) {
      double x = SINGLE.value(xBits);
      double y = SINGLE.value(yBits);
      double z = SINGLE.value(zBits);
      if (Math.abs(z) >= Math.abs(x) && Math.abs(z) >= Math.abs(y)) {
        return z < 0 ? new CubePoint(5, -x, -y, z) : new CubePoint(4, x, -y, z);
      }
      if (Math.abs(y) >= Math.abs(x)) {
        return y < 0 ? new CubePoint(3, x, -z, y) : new CubePoint(2, x, z, y);
      }
      return x < 0 ? new CubePoint(1, z, -y, x) : new CubePoint(0, -z, -y, x);
    }
  }

  private MediaMeanings() {}

  static @Nullable Meaning of(String operation) {
    return switch (operation) {
      case "v_lerp_u8" -> narrow(MediaMeanings::averageBytes);
      case "v_sad_u8" -> narrow((a, b, c) -> distance(BYTES, a, b, false) + c);
      case "v_sad_u16" -> narrow((a, b, c) -> distance(SHORTS, a, b, false) + c);
      case "v_sad_u32" -> narrow((a, b, c) -> distance(DWORD, a, b, false) + c);
      case "v_sad_hi_u8" -> narrow((a, b, c) -> (distance(BYTES, a, b, false) << Short.SIZE) + c);
      case "v_msad_u8" -> narrow((a, b, c) -> distance(BYTES, a, b, true) + c);
      case "v_qsad_pk_u16_u8" -> wide((a, b, c, _) -> slidingDistances(a, (int) b, c, false));
      case "v_mqsad_pk_u16_u8" -> wide((a, b, c, _) -> slidingDistances(a, (int) b, c, true));
      case "v_sat_pk_u8_i16" ->
          narrow((a, _, _) -> BYTES.saturate((short) a) | BYTES.saturate(a >> Short.SIZE) << 8);
      case "v_cubeid_f32" -> narrow((x, y, z) -> single(CubePoint.of(x, y, z).face()));
      case "v_cubesc_f32" -> narrow((x, y, z) -> single(CubePoint.of(x, y, z).s()));
      case "v_cubetc_f32" -> narrow((x, y, z) -> single(CubePoint.of(x, y, z).t()));
      case "v_cubema_f32" -> narrow((x, y, z) -> single(2 * CubePoint.of(x, y, z).axis()));
      default -> null;
    };
  }

  private static int single(double value) {
    return (int) SINGLE.round(value);
  }

  /** The sum of absolute differences. A masked one passes over the zeros of the reference. */
  private static int distance(IntegerFormat element, int values, int reference, boolean masked) {
    long sum = 0;
    for (int at = 0; at < Integer.SIZE; at += element.width()) {
      long expected = element.value(reference >> at);
      sum += masked && expected == 0 ? 0 : Math.abs(element.value(values >> at) - expected);
    }
    return (int) sum;
  }

  /** Adds to each of four sums the distance of a window that starts one byte further on. */
  private static long slidingDistances(long bytes, int reference, long sums, boolean masked) {
    long result = 0;
    for (int i = 0; i < Long.SIZE / Short.SIZE; i++) {
      int distance = distance(BYTES, (int) (bytes >> i * Byte.SIZE), reference, masked);
      result |= SHORTS.value((sums >> i * Short.SIZE) + distance) << i * Short.SIZE;
    }
    return result;
  }

  private static int averageBytes(int a, int b, int roundUp) {
    int result = 0;
    for (int at = 0; at < Integer.SIZE; at += Byte.SIZE) {
      result |= ((a >> at & 0xff) + (b >> at & 0xff) + (roundUp >> at & 1)) >> 1 << at;
    }
    return result;
  }
}
