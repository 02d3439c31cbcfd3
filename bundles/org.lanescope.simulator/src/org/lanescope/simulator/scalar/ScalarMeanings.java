package org.lanescope.simulator.scalar;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongBinaryOperator;
import java.util.function.LongPredicate;
import org.lanescope.simulator.wave.Wavefront;

/** The arithmetic of the scalar ALU, by the name of the operation. */
final class ScalarMeanings {
  private static final Map<String, Entry> TABLE = new HashMap<>();

  /** The operations that also come in a form that combines a mask with EXEC. */
  static final Map<String, LongBinaryOperator> BITWISE =
      Map.of(
          "and", (a, b) -> a & b,
          "or", (a, b) -> a | b,
          "xor", (a, b) -> a ^ b,
          "andn1", (a, b) -> ~a & b,
          "andn2", (a, b) -> a & ~b,
          "orn1", (a, b) -> ~a | b,
          "orn2", (a, b) -> a | ~b,
          "nand", (a, b) -> ~(a & b),
          "nor", (a, b) -> ~(a | b),
          "xnor", (a, b) -> ~(a ^ b));

  /**
   * Computes a result, of which a narrow destination takes the low half. Narrow sources arrive
   * extended with zeros. With only one source, {@code b} is the destination's old value.
   */
  @FunctionalInterface
  interface Meaning {
    long apply(Wavefront wave, long a, long b);
  }

  /** A meaning, and whether SCC then tells that the result is not zero. */
  record Entry(Meaning meaning, boolean flagsNonZero) {}

  static {
    moves();
    additions();
    arithmetic();
    bitwise(Integer.SIZE);
    bitwise(Long.SIZE);
    bitCounts(Integer.SIZE);
    bitCounts(Long.SIZE);
    comparisons();
  }

  private ScalarMeanings() {}

  static Optional<Entry> of(String operation) {
    return Optional.ofNullable(TABLE.get(operation));
  }

  private static void moves() {
    for (String name :
        List.of("s_cmov_b32", "s_cmov_b64", "s_cmovk_i32", "s_cselect_b32", "s_cselect_b64")) {
      plain(name, (wave, a, b) -> wave.scc() ? a : b);
    }
    plain("s_sext_i32_i8", (_, a, _) -> (byte) a);
    plain("s_sext_i32_i16", (_, a, _) -> (short) a);
    plain("s_pack_ll_b32_b16", (_, a, b) -> a & 0xffff | b << 16);
    plain("s_pack_lh_b32_b16", (_, a, b) -> a & 0xffff | b & ~0xffff);
    plain("s_pack_hl_b32_b16", (_, a, b) -> a >>> 16 | b << 16);
    plain("s_pack_hh_b32_b16", (_, a, b) -> a >>> 16 | b & ~0xffff);
    plain("s_bitreplicate_b64_b32", (_, a, _) -> 3 * Long.expand(a, 0x5555_5555_5555_5555L));
  }

  private static void additions() {
    plain("s_add_u32", (wave, a, b) -> withCarry(wave, a + b));
    plain("s_sub_u32", (wave, a, b) -> withCarry(wave, a - b));
    plain("s_addc_u32", (wave, a, b) -> withCarry(wave, a + b + (wave.scc() ? 1 : 0)));
    plain("s_subb_u32", (wave, a, b) -> withCarry(wave, a - b - (wave.scc() ? 1 : 0)));
    for (String name : List.of("s_add_i32", "s_addk_i32")) {
      plain(name, (wave, a, b) -> withOverflow(wave, (long) (int) a + (int) b));
    }
    plain("s_sub_i32", (wave, a, b) -> withOverflow(wave, (long) (int) a - (int) b));
    plain("s_add_nc_u64", (_, a, b) -> a + b);
    plain("s_sub_nc_u64", (_, a, b) -> a - b);
    for (int shift : new int[] {1, 2, 3, 4}) {
      plain("s_lshl" + shift + "_add_u32", (wave, a, b) -> withCarry(wave, (a << shift) + b));
    }
  }

  private static void arithmetic() {
    for (String name : List.of("s_mul_i32", "s_mulk_i32", "s_mul_u64")) {
      plain(name, (_, a, b) -> a * b);
    }
    plain("s_mul_hi_u32", (_, a, b) -> a * b >>> Integer.SIZE);
    plain("s_mul_hi_i32", (_, a, b) -> (long) (int) a * (int) b >> Integer.SIZE);
    plain("s_min_i32", (wave, a, b) -> choose(wave, (int) a < (int) b, a, b));
    plain("s_max_i32", (wave, a, b) -> choose(wave, (int) a > (int) b, a, b));
    plain("s_min_u32", (wave, a, b) -> choose(wave, a < b, a, b));
    plain("s_max_u32", (wave, a, b) -> choose(wave, a > b, a, b));
    flagged("s_abs_i32", (_, a, _) -> Math.abs((int) a));
    flagged("s_absdiff_i32", (_, a, b) -> Math.abs((int) (a - b)));
  }

  private static void bitwise(int bits) {
    int places = bits - 1;
    BITWISE.forEach(
        (name, function) ->
            flagged("s_" + name + "_b" + bits, (_, a, b) -> function.applyAsLong(a, b)));
    flagged("s_not_b" + bits, (_, a, _) -> ~a);
    flagged("s_lshl_b" + bits, (_, a, b) -> a << (b & places));
    flagged("s_lshr_b" + bits, (_, a, b) -> a >>> (b & places));
    flagged("s_ashr_i" + bits, (_, a, b) -> signed(a, bits) >> (b & places));
    flagged("s_bfe_u" + bits, (_, a, b) -> a >>> (b & places) & lowBits(fieldWidth(b)));
    flagged("s_bfe_i" + bits, (_, a, b) -> signed(signed(a, bits) >> (b & places), fieldWidth(b)));
    plain("s_bfm_b" + bits, (_, a, b) -> lowBits((int) a & places) << (b & places));
    plain("s_brev_b" + bits, (_, a, _) -> Long.reverse(a) >>> (Long.SIZE - bits));
    plain("s_bitset0_b" + bits, (_, a, old) -> old & ~(1L << (a & places)));
    plain("s_bitset1_b" + bits, (_, a, old) -> old | 1L << (a & places));
    plain("s_bitcmp0_b" + bits, (_, a, b) -> ~a >>> (b & places) & 1);
    plain("s_bitcmp1_b" + bits, (_, a, b) -> a >>> (b & places) & 1);
    flagged("s_wqm_b" + bits, (_, a, _) -> 15 * anyInQuad(a));
    flagged("s_quadmask_b" + bits, (_, a, _) -> Long.compress(anyInQuad(a), anyInQuad(-1)));
  }

  private static void bitCounts(int bits) {
    long all = lowBits(bits);
    flagged("s_bcnt0_i32_b" + bits, (_, a, _) -> bits - Long.bitCount(a));
    flagged("s_bcnt1_i32_b" + bits, (_, a, _) -> Long.bitCount(a));
    plain("s_ff0_i32_b" + bits, (_, a, _) -> lowestOne(~a & all));
    plain("s_ff1_i32_b" + bits, (_, a, _) -> lowestOne(a));
    plain("s_flbit_i32_b" + bits, (_, a, _) -> leadingZeros(a, bits));
    plain(
        bits == Long.SIZE ? "s_flbit_i32_i64" : "s_flbit_i32",
        (_, a, _) -> leadingZeros(signed(a, bits) < 0 ? ~a & all : a, bits));
  }

  /** A comparison has no destination: SCC tells that its result is not zero. */
  private static void comparisons() {
    Map<String, LongPredicate> relations =
        Map.of(
            "eq", difference -> difference == 0,
            "lg", difference -> difference != 0,
            "lt", difference -> difference < 0,
            "le", difference -> difference <= 0,
            "gt", difference -> difference > 0,
            "ge", difference -> difference >= 0);
    relations.forEach(
        (name, holds) -> {
          for (String form : List.of("s_cmp_", "s_cmpk_")) {
            plain(form + name + "_u32", (_, a, b) -> holds.test(a - b) ? 1 : 0);
            plain(form + name + "_i32", (_, a, b) -> holds.test((long) (int) a - (int) b) ? 1 : 0);
          }
        });
    plain("s_cmp_eq_u64", (_, a, b) -> a == b ? 1 : 0);
    plain("s_cmp_lg_u64", (_, a, b) -> a != b ? 1 : 0);
  }

  private static void plain(String name, Meaning meaning) {
    TABLE.put(name, new Entry(meaning, false));
  }

  private static void flagged(String name, Meaning meaning) {
    TABLE.put(name, new Entry(meaning, true));
  }

  private static long withCarry(Wavefront wave, long exact) {
    wave.setScc(exact >>> Integer.SIZE != 0);
    return exact;
  }

  private static long withOverflow(Wavefront wave, long exact) {
    wave.setScc(exact != (int) exact);
    return exact;
  }

  private static long choose(Wavefront wave, boolean first, long a, long b) {
    wave.setScc(first);
    return first ? a : b;
  }

  private static int fieldWidth(long control) {
    return (int) control >> 16 & 0x7f;
  }

  private static long lowBits(int count) {
    return count >= Long.SIZE ? -1 : (1L << count) - 1;
  }

  /** The low bits of a value, extended with their sign. */
  private static long signed(long value, int bits) {
    int unused = Math.max(0, Long.SIZE - bits);
    return bits == 0 ? 0 : value << unused >> unused;
  }

  /** The lowest bit of each group of four tells whether any of the four is set. */
  private static long anyInQuad(long value) {
    return (value | value >>> 1 | value >>> 2 | value >>> 3) & 0x1111_1111_1111_1111L;
  }

  private static long lowestOne(long value) {
    return value == 0 ? -1 : Long.numberOfTrailingZeros(value);
  }

  private static long leadingZeros(long value, int bits) {
    return value == 0 ? -1 : Long.numberOfLeadingZeros(value) - (Long.SIZE - bits);
  }
}
