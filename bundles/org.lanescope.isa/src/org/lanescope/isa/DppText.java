package org.lanescope.isa;

import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Spells the lane patterns of DPP and of {@code ds_swizzle_b32}. */
final class DppText {
  private static final int LANE_BITS = 5;
  private static final int LANE_MASK = (1 << LANE_BITS) - 1;

  private DppText() {}

  /** The text of a DPP control, or null if the architecture lacks it. */
  static @Nullable String control(InstructionSet set, int control) {
    int low = control & 0xf;
    boolean wave = set.has(Feature.WAVE_DPP);
    if (control <= 0xff) {
      return "quad_perm:[" + list(control, 4, 2) + "]";
    }
    return switch (control >> 4) {
      case 0x10 -> low == 0 ? null : "row_shl:" + low;
      case 0x11 -> low == 0 ? null : "row_shr:" + low;
      case 0x12 -> low == 0 ? null : "row_ror:" + low;
      case 0x15 -> (wave ? "row_newbcast:" : "row_share:") + low;
      case 0x16 -> wave ? null : "row_xmask:" + low;
      default -> wave || control == 0x140 || control == 0x141 ? fixedControl(control) : null;
    };
  }

  private static @Nullable String fixedControl(int control) {
    return switch (control) {
      case 0x130 -> "wave_shl:1";
      case 0x134 -> "wave_rol:1";
      case 0x138 -> "wave_shr:1";
      case 0x13c -> "wave_ror:1";
      case 0x140 -> "row_mirror";
      case 0x141 -> "row_half_mirror";
      case 0x142 -> "row_bcast:15";
      case 0x143 -> "row_bcast:31";
      default -> null;
    };
  }

  /** The fields of {@code width} bits in a value, lowest first, with commas. */
  static String list(int value, int count, int width) {
    StringJoiner list = new StringJoiner(",");
    for (int i = 0; i < count; i++) {
      list.add(Integer.toString(value >> i * width & ((1 << width) - 1)));
    }
    return list.toString();
  }

  static String swizzle(int pattern) {
    if (pattern >= 0xe000) {
      return "swizzle(FFT," + (pattern & LANE_MASK) + ")";
    }
    if (pattern >= 0xc000) {
      return "swizzle(ROTATE," + (pattern >> 10 & 1) + "," + (pattern >> 5 & LANE_MASK) + ")";
    }
    if (pattern >= 0x8000) {
      return pattern <= 0x80ff
          ? "swizzle(QUAD_PERM," + list(pattern, 4, 2) + ")"
          : Integer.toString(pattern);
    }
    return "swizzle("
        + masks(pattern & LANE_MASK, pattern >> 5 & LANE_MASK, pattern >> 10 & LANE_MASK)
        + ")";
  }

  private static String masks(int and, int or, int xor) {
    if (and == LANE_MASK && or == 0 && Integer.bitCount(xor) == 1) {
      return "SWAP," + xor;
    }
    if (and == LANE_MASK && or == 0 && xor > 0 && Integer.bitCount(xor + 1) == 1) {
      return "REVERSE," + (xor + 1);
    }
    int group = LANE_MASK - and + 1;
    if (group > 1 && Integer.bitCount(group) == 1 && or < group && xor == 0) {
      return "BROADCAST," + group + "," + or;
    }
    StringBuilder text = new StringBuilder("BITMASK_PERM,\"");
    for (int bit = LANE_BITS - 1; bit >= 0; bit--) {
      int fromZero = (or ^ xor) >> bit & 1;
      int fromOne = ((and | or) ^ xor) >> bit & 1;
      text.append("0pi1".charAt(fromZero * 2 + fromOne));
    }
    return text.append('"').toString();
  }
}
