package org.lanescope.simulator.vector;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lanescope.isa.Instruction;
import org.lanescope.isa.Opcodes;
import org.lanescope.isa.Opcodes.Example;
import org.lanescope.isa.Operand;
import org.lanescope.simulator.memory.Memory;
import org.lanescope.simulator.wave.Wavefront;
import org.lanescope.testkit.WaveKind;

/** Every load and store at one address moves the bytes that LLVM's name for it says. */
class TransferTest {
  private static final Pattern NAME =
      Pattern.compile(
          "\\w+?_(?:(?<load>load|read)|store|write)_(?:d16_(?:hi_)?)?"
              + "(?<sign>[usib]?)(?<size>byte|short|dword(?:x\\d+)?|\\d+)(?:_d16(?:_hi)?)?");
  private static final Map<String, Integer> SIZES = Map.of("byte", 1, "short", 2, "dword", 4);
  private static final int FIRST_BYTE = 0x81;
  private static final int OLD = 0x44332211;
  private static final int LANE = Bench.LANE;

  static boolean covers(Example example) {
    return NAME.matcher(example.name()).matches()
        && !example.name().matches("(v|s_store|s_buffer_store|s_scratch)_.*");
  }

  @ParameterizedTest
  @ValueSource(strings = {"gfx90a", "gfx942", "gfx1030", "gfx1100", "gfx1201"})
  void movesTheNamedBytes(String architecture) {
    List<Example> transfers =
        Opcodes.of(WaveKind.usual(architecture)).stream().filter(TransferTest::covers).toList();
    transfers.forEach(example -> check(new Bench(architecture), example));
    assertThat(transfers.size()).isGreaterThan(70);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ds_write2_b32 v0, v1, v3      | ds_read2_b32 v[8:9], v0       | 4   | 1 3 0 0
          ds_write2st64_b32 v0, v1, v3  | ds_read2st64_b32 v[8:9], v0   | 256 | 1 3 0 0
          ds_write2_b64 v0, v[1:2], v[3:4]     | ds_read2_b64 v[8:11], v0     | 8   | 1 2 3 4
          ds_write2st64_b64 v0, v[1:2], v[3:4] | ds_read2st64_b64 v[8:11], v0 | 512 | 1 2 3 4
          """)
  void twoOffsetsCountElements(String write, String read, int stride, String registers) {
    Bench bench = new Bench("gfx1030").set(1, _ -> 1).set(2, _ -> 2).set(3, _ -> 3).set(4, _ -> 4);
    bench.run(write + " offset0:1").run(read + " offset0:1");
    assertThat(bench.wave.memories().lds().load(stride, 0, Integer.BYTES)).isEqualTo(1);
    assertThat(IntStream.range(8, 12).mapToObj(i -> String.valueOf(bench.wave.vector(i)[0])))
        .containsExactly(registers.split(" "));
  }

  private static void check(Bench bench, Example example) {
    Matcher name = NAME.matcher(example.name());
    assertThat(name.matches()).isTrue();
    String size = name.group("size");
    int bytes =
        size.startsWith("dwordx")
            ? Integer.parseInt(size.substring("dwordx".length())) * Integer.BYTES
            : SIZES.containsKey(size) ? SIZES.get(size) : Integer.parseInt(size) / Byte.SIZE;
    Bench.Cell cell = bench.aim(example.decoded());
    if (name.group("load") == null) {
      checkStore(bench, example, cell, bytes);
    } else {
      checkLoad(bench, example, cell, bytes, name.group("sign").matches("[si]"));
    }
  }

  private static void checkLoad(
      Bench bench, Example example, Bench.Cell cell, int bytes, boolean signed) {
    for (int i = 0; i < Bench.CELL_BYTES; i++) {
      cell.memory().store(cell.address() + i, LANE, 1, FIRST_BYTE + i);
    }
    Operand result = example.decoded().destination(0);
    boolean scalar = result instanceof Operand.Scalar;
    int register = scalar ? Wavefront.scalarDestination(result) : Wavefront.vectorIndex(result);
    bench.set(register, _ -> OLD).compile(example.words()).execute(bench.wave);
    for (int i = 0; i < Math.ceilDiv(bytes, Integer.BYTES); i++) {
      int unused = Math.max(Integer.SIZE - bytes * Byte.SIZE, 0);
      int value = signed ? dword(i) << unused >> unused : dword(i) << unused >>> unused;
      if (example.name().contains("d16")) {
        value =
            example.name().contains("hi") ? value << 16 | (char) OLD : OLD & ~0xffff | (char) value;
      }
      assertThat(scalar ? bench.wave.scalar(register + i) : bench.wave.vector(register + i)[LANE])
          .as(example.name())
          .isEqualTo(value);
    }
  }

  private static void checkStore(Bench bench, Example example, Bench.Cell cell, int bytes) {
    Instruction store = example.decoded();
    int register = Wavefront.vectorIndex(store.sources().getLast());
    for (int i = 0; i < 4; i++) {
      bench.wave.vector(register + i)[LANE] = dword(i);
    }
    bench.compile(example.words()).execute(bench.wave);
    int first = FIRST_BYTE + (example.name().contains("hi") ? Short.BYTES : 0);
    Memory memory = cell.memory();
    for (int i = 0; i <= bytes; i++) {
      assertThat(memory.load(cell.address() + i, LANE, 1) & 0xff)
          .as(example.name())
          .isEqualTo(i < bytes ? first + i : 0);
    }
  }

  /** The bytes count up from {@link #FIRST_BYTE}. */
  private static int dword(int index) {
    return (FIRST_BYTE + index * Integer.BYTES) * 0x01010101 + 0x03020100;
  }
}
