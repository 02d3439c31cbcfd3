package org.lanescope.isa;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.Random;
import java.util.Set;
import java.util.function.IntSupplier;

/**
 * Makes instruction words for every opcode number of every compute format, assigned or not, with
 * random operands and modifiers. It has its own copy of the bit positions, so that a mistake in the
 * tables cannot hide itself. On gfx9 it never asks for a literal after two dwords, on which
 * llvm-objdump crashes.
 */
final class EncodingGenerator {
  private static final int LITERAL = 255;
  private static final int[] LITERALS = {
    5, -1, 0xffff, 0x3c00, 0x3118, 0x3f800000, 0x3ff00000, 0x3c003c00, 65, -17
  };
  private static final int[] SPECIAL_SOURCES = {235, 236, 237, 238, 239, 251, 252, 253};

  private final Random random = new Random(1);
  private final boolean gfx9;
  private final boolean gfx942;
  private final boolean gfx11;
  private final boolean gfx12;
  private final int variants;
  private final List<int[]> instructions = new ArrayList<>();
  private long words;
  private OptionalInt third = OptionalInt.empty();

  EncodingGenerator(String architecture, int variants) {
    this.gfx9 = architecture.startsWith("gfx9");
    this.gfx942 = architecture.equals("gfx942");
    this.gfx11 = architecture.startsWith("gfx11");
    this.gfx12 = architecture.startsWith("gfx12");
    this.variants = variants;
  }

  /** Three dwords for each instruction. */
  List<int[]> generate() {
    format(0x8000_0000L, 23, 96, this::scalar);
    format(0xb000_0000L, 23, 29, () -> immediate(true));
    format(0xbe80_0000L, 8, 112, this::scalarUnary);
    format(0xbf00_0000L, 16, 96, this::scalarSources);
    format(0xbf80_0000L, 16, 80, () -> immediate(false));
    format(
        gfx9 ? 0xc000_0000L : 0xf400_0000L, gfx12 ? 13 : 18, gfx12 ? 64 : 176, this::scalarMemory);
    format(0x7e00_0000L, 9, 120, () -> shortVector(true, false));
    format(0, 25, 62, () -> shortVector(true, true));
    format(0x7c00_0000L, 17, 256, () -> shortVector(false, true));
    format(gfx9 ? 0xd000_0000L : 0xd400_0000L, 16, 896, this::longVector);
    format(gfx9 ? 0xd380_0000L : 0xcc00_0000L, 16, 128, this::longVector);
    format(0xd800_0000L, gfx9 ? 17 : 18, 256, this::dataShare);
    if (gfx11 || gfx12) {
      format(0xc800_0000L, 17, 512, this::dual);
    }
    vectorMemory();
    return instructions;
  }

  private void vectorMemory() {
    for (long segment = 0; segment < 3; segment++) {
      if (gfx12) {
        format(0xec00_0000L | segment << 24, 14, 128, this::longFlat);
      } else {
        format(0xdc00_0000L | segment << (gfx11 ? 16 : 14), 18, 128, this::flat);
      }
    }
    if (gfx12) {
      format(0xc400_0000L, 14, 128, this::longBuffer);
    } else {
      format(0xe000_0000L, 18, gfx9 ? 128 : 256, this::buffer);
    }
  }

  private void format(long fixed, int opcodeAt, int opcodes, Runnable fields) {
    boolean twoDwords = fixed >= 0xc000_0000L;
    // Elsewhere it is 0: llvm-objdump can crash on what it misreads after an illegal word.
    boolean takesThirdDword =
        !gfx9 && Set.of(0xd400_0000L, 0xcc00_0000L, 0xc800_0000L).contains(fixed);
    for (long opcode = 0; opcode < opcodes; opcode++) {
      for (int i = 0; i < variants; i++) {
        words = fixed | opcode << opcodeAt;
        third = OptionalInt.empty();
        fields.run();
        int literal = chance(50) ? pick(LITERALS) : random.nextInt() >>> 1;
        int second = (int) (words >>> 32);
        int last = third.orElse(takesThirdDword ? literal : 0);
        instructions.add(
            new int[] {(int) words, twoDwords || second != 0 ? second : literal, last});
      }
    }
  }

  private void scalar() {
    put(16, scalarRegister());
    scalarSources();
  }

  private void scalarUnary() {
    put(16, scalarRegister());
    long opcode = words >> 8 & 0xff;
    // A literal in a barrier instruction crashes llvm-objdump.
    put(0, scalarSource(!gfx12 || opcode < 78 || opcode > 82));
  }

  private void scalarSources() {
    put(0, scalarSource(true));
    put(8, scalarSource(true));
  }

  private void immediate(boolean withRegister) {
    put(16, withRegister ? scalarRegister() : 0);
    sometimes(80, 0, () -> bits(pick(4, 7, 10, 16, 16)));
  }

  private void scalarMemory() {
    // LLVM has no name for ttmp[12:14].
    sometimes(80, 6, () -> gfx12 ? scalarRegister() % 120 : scalarRegister());
    put(0, scalarRegister() / 2);
    if (gfx12) {
      flags(25, 21, 22, 23, 24);
    } else {
      flags(25, 14, gfx11 ? 13 : 16, 17, 17, 17);
    }
    sometimes(70, 32, () -> bits(pick(6, 20, gfx12 ? 24 : 21)));
    put(57, chance(50) ? nullRegister() : scalarRegister());
  }

  private void shortVector(boolean hasDestination, boolean hasSecondSource) {
    put(17, hasDestination && chance(90) ? destination() : 0);
    put(9, hasSecondSource ? vectorRegister() : 0);
    switch (random.nextInt(gfx9 ? 4 : 5)) {
      case 0, 1 -> put(0, source(true));
      case 2 -> sdwa(hasDestination, hasSecondSource);
      case 3 -> dpp();
      default -> {
        put(0, pick(233, 234));
        put(32, vectorRegister());
        put(40, bits(24));
      }
    }
  }

  private void sdwa(boolean hasDestination, boolean hasSecondSource) {
    put(0, 249);
    boolean scalar = chance(25);
    put(32, scalar ? scalarSource(false) : vectorRegister());
    put(55, scalar ? 1 : 0);
    put(48, random.nextInt(7));
    flags(12, 51, 52, 53);
    if (hasDestination) {
      put(40, random.nextInt(7));
      put(43, random.nextInt(3));
      flags(12, 45, 46, 47);
    } else {
      sometimes(50, 40, () -> scalarRegister() | 0x80);
    }
    if (hasSecondSource) {
      put(56, random.nextInt(7));
      flags(12, 59, 60, 61);
      if (chance(20)) {
        words &= ~(0xffL << 9);
        put(9, scalarSource(false));
        put(63, 1);
      }
    }
  }

  private void dpp() {
    put(0, 250);
    put(32, vectorRegister());
    put(40, chance(30) ? bits(8) : 0x100 + random.nextInt(0x70));
    flags(12, 50, 51, 52, 53, 54, 55);
    put(56, bits(8));
  }

  private void longVector() {
    put(0, chance(40) ? scalarRegister() : destination());
    int sources = pick(0, 1, 1, 2, 2, 2, 3, 3, 3);
    for (int i = 0; i < sources; i++) {
      put(32 + 9 * i, source(!gfx9));
    }
    flags(pick(0, 6, 20), 8, 9, 10, 11, 12, 13, 14, 15, 59, 60, 61, 62, 63);
    if (gfx11 || gfx12) {
      laterLongVector();
    }
  }

  /** Sometimes DPP, and sometimes what a matrix product needs: VGPRs, and all of op_sel_hi. */
  private void laterLongVector() {
    if ((words >> 24 & 0xff) == 0xcc && chance(60)) {
      words |= 1L << 14 | 3L << 59 | 1L << 40 | 1L << 49;
    }
    // As the addend of a gfx11 matrix product, LLVM spells 1/(2 pi) with the digits of a double.
    if (gfx11 && (words >> 50 & 0x1ff) == 248) {
      words -= 1L << 50;
    }
    if (chance(25)) {
      words &= ~(0x1ffL << 32);
      put(32, pick(250, 250, 233, 234));
      int control = chance(30) ? bits(8) : 0x100 + random.nextInt(0x70);
      third = OptionalInt.of(vectorRegister() | control << 8 | bits(2) << 18 | bits(8) << 24);
    }
  }

  private void dual() {
    for (int half = 0; half < 64; half += 32) {
      put(half, source(true));
      sometimes(80, half + 9, this::vectorRegister);
    }
    put(49, bits(15));
  }

  private void longFlat() {
    put(0, pick(124, 124, scalarRegister()));
    flags(25, 49, 49, 50, 51, 52, 53, 54);
    sometimes(70, 32, this::vectorRegister);
    sometimes(70, 55, this::vectorRegister);
    addressAndOffset();
  }

  private void longBuffer() {
    put(0, scalarRegister());
    flags(25, 22, 50, 51, 52, 53, 54, 62, 63);
    put(32, vectorRegister());
    put(41, scalarRegister() & ~3);
    put(55, 1);
    addressAndOffset();
  }

  private void addressAndOffset() {
    third = OptionalInt.of((chance(70) ? vectorRegister() : 0) | bits(pick(0, 8, 24)) << 8);
  }

  private int nullRegister() {
    return gfx11 || gfx12 ? 124 : 125;
  }

  private void dataShare() {
    sometimes(70, 0, () -> bits(16));
    flags(25, gfx9 ? 25 : 17);
    for (int at = 32; at < 64; at += 8) {
      sometimes(at == 32 ? 80 : 45, at, this::vectorRegister);
    }
    flags(gfx9 ? 20 : 0, 16);
  }

  private void flat() {
    sometimes(70, 0, () -> bits(13));
    if (gfx11) {
      flags(30, 13, 14, 15, 55);
    } else {
      flags(30, 16, 17, 25);
      flags(10, 13);
      long opcode = words >> 18 & 0x7f;
      // LLVM cannot read AGPRs in those of gfx942's floating-point atomics that return.
      flags(gfx942 && opcode >= 77 && opcode <= 82 ? 0 : 10, 55);
    }
    for (int at : new int[] {32, 40, 56}) {
      sometimes(70, at, this::vectorRegister);
    }
    put(48, pick(0, nullRegister(), 127, gfx9 ? 0 : nullRegister(), scalarRegister()));
  }

  private void buffer() {
    sometimes(70, 0, () -> bits(12));
    flags(25, 12, 13, 14, 15, 17, 54);
    flags(12, gfx11 ? 53 : 16, 55);
    put(32, vectorRegister());
    put(40, vectorRegister());
    put(48, scalarRegister() / 4);
    put(56, scalarSource(false));
  }

  private int source(boolean literals) {
    return chance(50) ? 256 + vectorRegister() : scalarSource(literals);
  }

  private int scalarSource(boolean literals) {
    return switch (random.nextInt(literals ? 10 : 8)) {
      case 0 -> 128 + random.nextInt(81);
      case 1, 2 -> 240 + random.nextInt(9);
      case 3 -> pick(SPECIAL_SOURCES);
      case 8, 9 -> LITERAL;
      default -> scalarRegister();
    };
  }

  private int scalarRegister() {
    return chance(70) ? 4 * random.nextInt(22) : 96 + random.nextInt(32);
  }

  /** Where the result is scalar, LLVM takes the top codes for read-only registers. */
  private int destination() {
    return vectorRegister() % 224;
  }

  private int vectorRegister() {
    return bits(8) & (chance(85) ? ~1 : ~0);
  }

  private void sometimes(int percent, int at, IntSupplier value) {
    put(at, chance(percent) ? value.getAsInt() : 0);
  }

  private void flags(int percent, int... positions) {
    for (int at : positions) {
      put(at, chance(percent) ? 1 : 0);
    }
  }

  private void put(int at, long value) {
    words |= value << at;
  }

  private int bits(int count) {
    return random.nextInt(1 << count);
  }

  private int pick(int... choices) {
    return choices[random.nextInt(choices.length)];
  }

  private boolean chance(int percent) {
    return random.nextInt(100) < percent;
  }
}
