package org.lanescope.simulator.vector;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Matrix products, with the layouts of AMD's manuals. A layout lists, from the highest, the bits of
 * a lane's number, and after a colon those of an element's position in the lane: {@code i} is the
 * row of A or D or the column of B, {@code k} the other index, {@code b} the block, and {@code x} a
 * bit that makes no difference.
 */
class MatrixTest {
  private static final int A = 32;
  private static final int B = 40;
  private static final int INDICES = 48;

  private record Index(int block, int i, int k) {}

  @ParameterizedTest(name = "{0} wave{1}: {2}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          # Then the types of A and D, the depth, the layout of A and B, and that of D
          gfx90a  | 64 | v_mfma_f32_16x16x4f32 v[0:3], v32, v40, v[0:3]                  | f32 f32   | 4  | k10 i3210 :          | i32 k3210 : i10
          gfx90a  | 64 | v_mfma_f32_32x32x1f32 v[0:31], v32, v40, v[0:31]                | f32 f32   | 1  | b0 i43210 :          | i2 k43210 : b0 i4310
          gfx90a  | 64 | v_mfma_f32_4x4x4f16 v[0:3], v[32:33], v[40:41], v[0:3]          | f16 f32   | 4  | b3210 i10 : k10      | b3210 k10 : i10
          gfx90a  | 64 | v_mfma_f32_16x16x16bf16_1k v[0:3], v[32:33], v[40:41], v[0:3]   | bf16 f32  | 16 | k32 i3210 : k10      | i32 k3210 : i10
          gfx90a  | 64 | v_mfma_f64_4x4x4f64 v[0:1], v[32:33], v[40:41], v[0:1]          | f64 f64   | 4  | k10 b10 i10 :        | i10 b10 k10 :
          gfx942  | 64 | v_mfma_f64_16x16x4_f64 v[0:7], v[32:33], v[40:41], v[0:7]       | f64 f64   | 4  | k10 i3210 :          | i10 k3210 : i32
          gfx942  | 64 | v_mfma_i32_32x32x16_i8 v[0:15], v[32:33], v[40:41], v[0:15]     | i8 i32    | 16 | k3 i43210 : k210     | i2 k43210 : i4310
          gfx1100 | 32 | v_wmma_f32_16x16x16_f16 v[0:7], v[32:39], v[40:47], v[0:7]      | f16 f32   | 16 | x0 i3210 : k3210     | i0 k3210 : i321
          gfx1100 | 64 | v_wmma_i32_16x16x16_iu8 v[0:3], v[32:35], v[40:43], v[0:3] neg_lo:[1,1,0] | i8 i32 | 16 | x10 i3210 : k3210 | i10 k3210 : i32
          gfx1201 | 32 | v_wmma_f16_16x16x16_f16 v[0:3], v[32:35], v[40:43], v[0:3]      | f16 f16   | 16 | k2 i3210 : k310      | i3 k3210 : i210
          gfx1201 | 64 | v_wmma_f32_16x16x16_bf16 v[0:3], v[32:33], v[40:41], v[0:3]     | bf16 f32  | 16 | k32 i3210 : k10      | i23 k3210 : i10
          """)
  void multiplies(
      String architecture, int lanes, String text, String types, int depth, String in, String out) {
    Bench bench = new Bench(architecture, lanes);
    String[] type = types.split(" ");
    fill(bench, A, type[0], in, at -> number(1, at));
    fill(bench, B, type[0], in, at -> number(2, at));
    fill(bench, 0, type[1], out, at -> number(3, at));
    Bench expected = new Bench(architecture, lanes);
    fill(
        expected,
        0,
        type[1],
        out,
        at -> {
          int sum = number(3, at);
          for (int k = 0; k < depth; k++) {
            sum +=
                number(1, new Index(at.block, at.i, k)) * number(2, new Index(at.block, at.k, k));
          }
          return sum;
        });
    bench.wave.setExec(1);
    assertSameResult(bench.run(text), expected);
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          # The layouts of what is stored of A, of B and of D, and the first bit of the indices
          gfx942  | v_smfmac_f32_16x16x32_f16 v[0:3], v[32:33], v[40:43], v48 abid:1       | k32 i3210 : k10 | k43 i3210 : k210 | i32 k3210 : i10 | 8
          gfx1201 | v_swmmac_f32_16x16x32_f16 v[0:7], v[32:35], v[40:47], v48 index_key:1  | k2 i3210 : k310 | k3 i3210 : k4210 | i3 k3210 : i210 | 16
          """)
  void aSparseMatrixStoresTwoElementsOfFour(
      String architecture, String text, String a, String b, String d, int firstBit) {
    Bench bench = new Bench(architecture);
    fill(bench, A, "f16", a, at -> number(1, at));
    fill(bench, B, "f16", b, at -> number(2, at));
    fill(bench, INDICES, "u2", a, MatrixTest::placeInGroup);
    bench.set(INDICES, lane -> bench.wave.vector(INDICES)[lane] << firstBit);
    Bench expected = new Bench(architecture);
    fill(
        expected,
        0,
        "f32",
        d,
        at -> {
          int sum = 0;
          for (int stored = 0; stored < 16; stored++) {
            Index element = new Index(0, at.i, stored);
            int k = stored / 2 * 4 + placeInGroup(element);
            sum += number(1, element) * number(2, new Index(0, at.k, k));
          }
          return sum;
        });
    assertSameResult(bench.run(text), expected);
  }

  @Test
  void blocksShareOneAAndLanesOneB() {
    Bench bench = new Bench("gfx90a");
    bench.set(A, lane -> bits(lane / 16 + 1)).set(B, lane -> bits(lane / 16 * 10));
    bench.run("v_mfma_f32_16x16x1f32 a[0:15], v32, v40, 1.0 cbsz:1 abid:1 blgp:3");
    List<Float> firstOfBlocks = new ArrayList<>();
    for (int block = 0; block < 4; block++) {
      bench.run("v_accvgpr_read_b32 v0, a" + 4 * block);
      firstOfBlocks.add(Float.intBitsToFloat(bench.wave.vector(0)[0]));
    }
    assertThat(firstOfBlocks).containsExactly(21f, 41f, 121f, 1f);
  }

  @ParameterizedTest(name = "{0}: {1}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          # All registers of A, of B, of C, and then of D
          gfx90a  | v_mfma_f32_16x16x16f16 v[0:3], v[32:33], v[40:41], 0                          | 10001 3c003c00 0 | 0
          gfx942  | v_mfma_f32_16x16x16_f16 v[0:3], v[32:33], v[40:41], 0                         | 10001 3c003c00 0 | 35800000
          gfx942  | v_mfma_f32_16x16x32_fp8_bf8 v[0:3], v[32:33], v[40:41], 0                     | 40404040 44444444 0 | 42800000
          gfx1201 | v_wmma_f32_16x16x16_fp8_bf8 v[0:7], v[32:33], v[40:41], 0                     | 40404040 44444444 0 | 43000000
          gfx942  | v_mfma_f32_16x16x8_xf32 v[0:3], v[32:33], v[40:41], 0                         | 3f801fff 3f800000 0 | 41000000
          gfx1100 | v_wmma_f16_16x16x16_f16 v[0:7], v[32:39], v[40:47], v[0:7] op_sel:[0,0,1]     | 3c003c00 3c003c00 4c001234 | 50001234
          gfx1100 | v_wmma_f32_16x16x16_f16 v[0:7], v[32:39], v[40:47], v[0:7] neg_lo:[1,0,0] neg_hi:[0,0,1] | 40003c00 3c003c00 bf800000 | 41100000
          gfx1100 | v_wmma_i32_16x16x16_iu4 v[0:7], v[32:33], v[40:41], v[0:7] neg_lo:[0,1,0]     | ffffffff ffffffff 0 | ffffff10
          gfx1201 | v_wmma_i32_16x16x16_iu8 v[0:7], v[32:33], v[40:41], v[0:7] clamp              | 1010101 1010101 7ffffff8 | 7fffffff
          """)
  void followsTypesAndModifiers(String architecture, String text, String values, String result) {
    Bench bench = new Bench(architecture);
    String[] dwords = values.split(" ");
    for (int i = 0; i < 8; i++) {
      bench.set(A + i, _ -> Integer.parseUnsignedInt(dwords[0], 16));
      bench.set(B + i, _ -> Integer.parseUnsignedInt(dwords[1], 16));
      bench.set(i, _ -> Integer.parseUnsignedInt(dwords[2], 16));
    }
    assertThat(bench.run(text).wave.lanesOf(3)).containsOnly(Integer.parseUnsignedInt(result, 16));
  }

  private static void assertSameResult(Bench actual, Bench expected) {
    for (int register = 0; register < A; register++) {
      assertThat(actual.wave.lanesOf(register))
          .as("v%d", register)
          .isEqualTo(expected.wave.lanesOf(register));
    }
  }

  /** From 1 to 3, or minus that: small enough for every type to be exact. */
  private static int number(int matrix, Index at) {
    int hash = (((matrix * 64 + at.block) * 64 + at.i) * 64 + at.k) * 0x9e3779b9;
    hash = (hash ^ hash >>> 15) * 0x85ebca6b;
    return ((hash >>> 8) % 3 + 1) * (hash < 0 ? -1 : 1);
  }

  /** The first of a pair is at 0 or 1, and the second at 2 or 3. */
  private static int placeInGroup(Index stored) {
    return stored.k % 2 * 2 + (number(4, stored) & 1);
  }

  private static void fill(
      Bench bench, int register, String type, String layout, ToIntFunction<Index> matrix) {
    int width = Integer.parseInt(type.replaceAll("\\D", ""));
    int positionBits = layout.substring(layout.indexOf(':')).replaceAll("\\D", "").length();
    for (int place = 0; place < bench.wave.size() << positionBits; place++) {
      long bits = encode(type, matrix.applyAsInt(indexAt(layout, place)));
      int first = place % (1 << positionBits) * width;
      for (int bit = 0; bit < width; bit++) {
        int[] lanes = bench.wave.vector(register + (first + bit) / Integer.SIZE);
        lanes[place >> positionBits] |= (int) (bits >> bit & 1) << first + bit;
      }
    }
  }

  private static Index indexAt(String layout, int place) {
    int[] indices = new int[4];
    int remaining = layout.replaceAll("\\D", "").length();
    int index = 0;
    for (char letter : layout.replaceAll("[ :]", "").toCharArray()) {
      if (Character.isDigit(letter)) {
        indices[index] |= (place >> --remaining & 1) << letter - '0';
      } else {
        index = "bikx".indexOf(letter);
      }
    }
    return new Index(indices[0], indices[1], indices[2]);
  }

  private static long encode(String type, int number) {
    return switch (type) {
      case "f16" -> Float.floatToFloat16(number);
      case "bf16" -> bits(number) >> Short.SIZE;
      case "f32" -> bits(number);
      case "f64" -> Double.doubleToRawLongBits(number);
      default -> number;
    };
  }

  private static int bits(float number) {
    return Float.floatToRawIntBits(number);
  }
}
