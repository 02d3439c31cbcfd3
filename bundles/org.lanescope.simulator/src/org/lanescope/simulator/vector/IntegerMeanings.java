package org.lanescope.simulator.vector;

import static org.lanescope.simulator.vector.Meaning.narrow;
import static org.lanescope.simulator.vector.Meaning.wide;

import org.jspecify.annotations.Nullable;
import org.lanescope.simulator.vector.Meaning.ModeUse;
import org.lanescope.simulator.vector.Meaning.Name;

/** The operations on integers and bits. A lane mask among the sources arrives as 0 or 1. */
final class IntegerMeanings {

  private IntegerMeanings() {}

  static @Nullable Meaning of(Name name) {
    IntegerFormat format = IntegerFormat.named(name.type());
    Meaning meaning = bitwise(name.whole());
    if (meaning == null) {
      meaning = arithmetic(name.whole());
    }
    return meaning == null && format != null ? typed(name.stem(), format) : meaning;
  }

  private static @Nullable Meaning bitwise(String operation) {
    return switch (operation) {
      case "v_mov_b32", "v_accvgpr_read_b32", "v_accvgpr_write_b32", "v_accvgpr_mov_b32" ->
          Meaning.move();
      case "v_mov_b16" -> narrow((a, _, _) -> a).with(ModeUse.NONE);
      case "v_mov_b64" -> wide((a, _, _, _) -> a);
      case "v_cndmask_b16", "v_cndmask_b32" ->
          narrow((a, b, c) -> a ^ ((a ^ b) & -c)).with(ModeUse.NONE);
      case "v_not_b16", "v_not_b32" -> narrow((a, _, _) -> ~a);
      case "v_and_b16", "v_and_b32" -> narrow((a, b, _) -> a & b);
      case "v_or_b16", "v_or_b32" -> narrow((a, b, _) -> a | b);
      case "v_xor_b16", "v_xor_b32" -> narrow((a, b, _) -> a ^ b);
      case "v_xnor_b32" -> narrow((a, b, _) -> ~(a ^ b));
      case "v_or3_b32" -> narrow((a, b, c) -> a | b | c);
      case "v_xor3_b32" -> narrow((a, b, c) -> a ^ b ^ c);
      case "v_and_or_b32" -> narrow((a, b, c) -> (a & b) | c);
      case "v_lshl_or_b32" -> narrow((a, b, c) -> a << b | c);
      case "v_lshlrev_b16" -> narrow((a, b, _) -> b << (a & 15));
      case "v_lshrrev_b16" -> narrow((a, b, _) -> (char) b >>> (a & 15));
      case "v_ashrrev_i16" -> narrow((a, b, _) -> (short) b >> (a & 15));
      case "v_lshlrev_b32" -> narrow((a, b, _) -> b << a);
      case "v_lshrrev_b32" -> narrow((a, b, _) -> b >>> a);
      case "v_ashrrev_i32" -> narrow((a, b, _) -> b >> a);
      case "v_lshlrev_b64" -> wide((a, b, _, _) -> b << a);
      case "v_lshrrev_b64" -> wide((a, b, _, _) -> b >>> a);
      case "v_ashrrev_i64" -> wide((a, b, _, _) -> b >> a);
      case "v_alignbit_b32" -> narrow((a, b, c) -> (int) (Loops.join(b, a) >>> (c & 31)));
      case "v_alignbyte_b32" -> narrow((a, b, c) -> (int) (Loops.join(b, a) >>> 8 * (c & 3)));
      case "v_bfe_u32" -> narrow((a, b, c) -> a >>> b & ((1 << c) - 1));
      case "v_bfe_i32" -> narrow((a, b, c) -> (c & 31) == 0 ? 0 : a >> b << -c >> -c);
      case "v_bfi_b32" -> narrow((a, b, c) -> (a & b) | (~a & c));
      case "v_bfm_b32" -> narrow((a, b, _) -> ((1 << a) - 1) << b);
      case "v_bfrev_b32" -> narrow((a, _, _) -> Integer.reverse(a));
      case "v_bcnt_u32_b32" -> narrow((a, b, _) -> Integer.bitCount(a) + b);
      // The third source holds the bits of the lanes below.
      case "v_mbcnt_lo_u32_b32", "v_mbcnt_hi_u32_b32" ->
          narrow((a, b, c) -> Integer.bitCount(a & c) + b);
      case "v_ffbl_b32" -> narrow((a, _, _) -> a == 0 ? -1 : Integer.numberOfTrailingZeros(a));
      case "v_ffbh_u32" -> narrow((a, _, _) -> firstOne(a));
      case "v_ffbh_i32" -> narrow((a, _, _) -> firstOne(a ^ a >> 31));
      case "v_perm_b32" -> narrow((a, b, c) -> permute(Loops.join(b, a), c));
      default -> null;
    };
  }

  private static @Nullable Meaning arithmetic(String operation) {
    return switch (operation) {
      case "v_add_u16", "v_add_i16", "v_add_u32", "v_add_i32" -> narrow((a, b, _) -> a + b);
      case "v_sub_u16", "v_sub_i16", "v_sub_u32", "v_sub_i32" -> narrow((a, b, _) -> a - b);
      case "v_subrev_u16", "v_subrev_u32" -> narrow((a, b, _) -> b - a);
      case "v_add_co_u32", "v_addc_co_u32" ->
          Meaning.withCarry((a, b, c) -> a + b + c, SignBits::carry);
      case "v_sub_co_u32", "v_subb_co_u32" ->
          Meaning.withCarry((a, b, c) -> a - b - c, SignBits::borrow);
      case "v_subrev_co_u32", "v_subbrev_co_u32" ->
          Meaning.withCarry((a, b, c) -> b - a - c, (a, b, c) -> SignBits.borrow(b, a, c));
      case "v_add3_u32" -> narrow((a, b, c) -> a + b + c);
      case "v_xad_u32" -> narrow((a, b, c) -> (a ^ b) + c);
      case "v_lshl_add_u32" -> narrow((a, b, c) -> (a << b) + c);
      case "v_lshl_add_u64" -> wide((a, b, c, _) -> (a << (b & 7)) + c);
      case "v_add_lshl_u32" -> narrow((a, b, c) -> (a + b) << c);
      case "v_mul_lo_u16", "v_mul_lo_u32" -> narrow((a, b, _) -> a * b);
      case "v_mad_u64_u32" ->
          wide((a, b, c, _) -> a * b + c)
              .withCarryOfProduct((a, b, c) -> Long.compareUnsigned(a * b + c, c) < 0);
      case "v_mad_i64_i32" ->
          wide((a, b, c, _) -> signedProduct(a, b) + c)
              .withMask((a, b, c) -> isSumNegative(signedProduct(a, b), c));
      default -> null;
    };
  }

  /** The operations whose last suffix says how to read the sources. */
  private static @Nullable Meaning typed(String stem, IntegerFormat f) {
    return switch (stem) {
      case "min" -> narrow((a, b, _) -> (int) Math.min(f.value(a), f.value(b)));
      case "max" -> narrow((a, b, _) -> (int) Math.max(f.value(a), f.value(b)));
      case "min3" ->
          narrow((a, b, c) -> (int) Math.min(Math.min(f.value(a), f.value(b)), f.value(c)));
      case "max3" ->
          narrow((a, b, c) -> (int) Math.max(Math.max(f.value(a), f.value(b)), f.value(c)));
      case "minmax" ->
          narrow((a, b, c) -> (int) Math.max(Math.min(f.value(a), f.value(b)), f.value(c)));
      case "maxmin" ->
          narrow((a, b, c) -> (int) Math.min(Math.max(f.value(a), f.value(b)), f.value(c)));
      case "med3" -> narrow((a, b, c) -> (int) median(f.value(a), f.value(b), f.value(c)));
      case "mul_i32", "mul_u32", "mad", "mad_legacy", "mad_i32", "mad_u32" ->
          narrow((a, b, c) -> (int) f.value(a) * (int) f.value(b) + c);
      case "mul_hi", "mul_hi_i32", "mul_hi_u32" ->
          narrow((a, b, _) -> (int) (f.value(a) * f.value(b) >> Integer.SIZE));
      default -> null;
    };
  }

  private static long median(long a, long b, long c) {
    return Math.max(Math.min(a, b), Math.min(Math.max(a, b), c));
  }

  private static long signedProduct(long a, long b) {
    return (long) (int) a * (int) b;
  }

  /** Bit 64 of a signed sum of 65 bits. */
  private static boolean isSumNegative(long a, long b) {
    return (a & b) + ((a ^ b) >> 1) < 0;
  }

  private static int firstOne(int value) {
    return value == 0 ? -1 : Integer.numberOfLeadingZeros(value);
  }

  /** Selectors 0 to 7 take a byte, 8 to 11 the sign of a half, 12 zeros, and the rest ones. */
  private static int permute(long bytes, int selectors) {
    int result = 0;
    for (int at = 0; at < Integer.SIZE; at += Byte.SIZE) {
      int selector = selectors >> at & 0xff;
      long chosen = selector == 12 ? 0 : -1;
      if (selector < 8) {
        chosen = bytes >> selector * Byte.SIZE;
      } else if (selector < 12) {
        chosen = -(bytes >> ((selector - 8) * Short.SIZE + 15) & 1);
      }
      result |= ((int) chosen & 0xff) << at;
    }
    return result;
  }
}
