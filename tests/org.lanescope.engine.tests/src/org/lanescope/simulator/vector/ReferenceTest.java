package org.lanescope.simulator.vector;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToLongFunction;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lanescope.isa.Encoding;
import org.lanescope.isa.Instruction;
import org.lanescope.isa.Opcodes;
import org.lanescope.isa.Opcodes.Example;
import org.lanescope.isa.Operand;
import org.lanescope.simulator.wave.ControlOperation;
import org.lanescope.simulator.wave.Wavefront;
import org.lanescope.testkit.WaveKind;

/** Every opcode that has a {@link Reference}, in each of its formats, agrees with the CPU. */
class ReferenceTest {
  private static final int CLAMP = 1 << 15;
  private static final int LANE = Bench.LANE;

  private final List<String> differences = new ArrayList<>();
  private Bench bench;
  private int compared;

  @ParameterizedTest
  @ValueSource(strings = {"gfx90a", "gfx942", "gfx1030", "gfx1100", "gfx1201"})
  void arithmetic(String architecture) {
    bench = new Bench(architecture);
    for (Example example : Opcodes.of(WaveKind.usual(architecture))) {
      Instruction instruction = example.decoded();
      if (!instruction.encoding().isVectorAlu()) {
        continue;
      }
      int[] words = example.words();
      compareArithmetic(example, "");
      compareArithmetic(example, " mask");
      if (instruction.encoding() == Encoding.VOP3 || instruction.encoding() == Encoding.VOP3P) {
        int[] clamped = {words[0] | CLAMP, words[1], words[2]};
        if (bench.decode(clamped).encoding() != Encoding.INVALID) {
          compareArithmetic(new Example(example.name(), clamped, instruction), " clamp");
        }
      }
    }
    assertThat(differences).isEmpty();
    assertThat(compared).isGreaterThan(700);
  }

  @ParameterizedTest
  @ValueSource(strings = {"gfx90a", "gfx942", "gfx1030", "gfx1100", "gfx1201"})
  void atomics(String architecture) {
    for (Example example : Opcodes.of(WaveKind.usual(architecture))) {
      if (Family.of(example) == Family.ATOMICS
          && Reference.checks(example.decoded(), architecture)) {
        bench = new Bench(architecture);
        ControlOperation operation = bench.compile(example.words());
        Bench.Cell cell = bench.aim(example.decoded());
        compare(example, "", sample -> update(example.decoded(), operation, cell, sample));
      }
    }
    assertThat(differences).isEmpty();
    assertThat(compared).isGreaterThan(130);
  }

  @ParameterizedTest
  @ValueSource(strings = {"gfx90a", "gfx942", "gfx1030", "gfx1100", "gfx1201"})
  void scalars(String architecture) {
    bench = new Bench(architecture);
    for (Example example : Opcodes.of(WaveKind.usual(architecture))) {
      if (Family.of(example) == Family.SCALAR) {
        ControlOperation operation = bench.compile(example.words());
        compare(example, "", sample -> computeScalar(example, operation, sample));
        compare(
            example,
            " scc",
            sample -> {
              computeScalar(example, operation, sample);
              return bench.wave.scc() ? 1 : 0;
            });
      }
    }
    assertThat(differences).isEmpty();
    assertThat(compared).isGreaterThan(150);
  }

  private long computeScalar(Example example, ControlOperation operation, long[] sample) {
    Instruction instruction = example.decoded();
    int result = instruction.operation().contains("exec") ? Operand.Scalar.EXEC : 0;
    bench.wave.setScalar64(result, sample[1]);
    bench.wave.setScc((sample[2] & 1) != 0);
    loadSources(example, operation, sample).execute(bench.wave);
    return bench.wave.scalar64(result);
  }

  /** Returns the operation, which is made anew if a source is a constant. */
  private ControlOperation loadSources(Example example, ControlOperation operation, long[] sample) {
    Instruction instruction = example.decoded();
    ControlOperation withConstant = operation;
    for (int i = 0; i < Math.min(instruction.sources().size(), 3); i++) {
      Operand source = instruction.source(i);
      if (source instanceof Operand.Constant) {
        int[] words = example.words().clone();
        words[bench.decode(words).size() / Integer.BYTES - 1] |= (int) sample[i];
        withConstant = bench.compile(words);
      } else if (source instanceof Operand.Scalar scalar && !instruction.encoding().isVectorAlu()) {
        bench.wave.setScalar64(scalar.index(), sample[i]);
      } else {
        load(source, sample[i]);
      }
    }
    return withConstant;
  }

  private void compareArithmetic(Example example, String variant) {
    Instruction instruction = example.decoded();
    ControlOperation operation = bench.compile(example.words());
    compare(
        example,
        variant,
        sample -> {
          ControlOperation withLiteral = loadSources(example, operation, sample);
          // Half of the samples run with all lanes active.
          bench.wave.setExec(Long.bitCount(sample[0]) % 2 == 0 ? -1 : 0x1111_1111L | 1L << LANE);
          withLiteral.execute(bench.wave);
          return variant.equals(" mask")
              ? bench.wave.mask(((Operand.Scalar) instruction.destinations().getLast()).index())
                      >> LANE
                  & 1
              : read(instruction.destination(0));
        });
  }

  /** A scalar source is a lane mask, or that of an instruction with a scalar result. */
  private void load(Operand source, long bits) {
    if (source instanceof Operand.Scalar scalar && scalar.type().isFloat()) {
      bench.wave.setScalar(scalar.index(), (int) bits);
    } else if (source instanceof Operand.Scalar mask) {
      bench.wave.setMask(mask.index(), (bits & 1) == 0 ? ~(1L << LANE) : 1L << LANE);
    } else {
      long garbage = source.type().bits() == Short.SIZE ? 0xabcd0000L : 0;
      fill(Wavefront.vectorIndex(source), source.registers(), garbage | bits);
    }
  }

  private void fill(int register, int registers, long bits) {
    for (int i = 0; i < registers; i++) {
      int dword = (int) (bits >>> i * Integer.SIZE);
      bench.set(register + i, _ -> dword);
    }
  }

  private long read(Operand result) {
    if (result instanceof Operand.Scalar scalar) {
      return bench.wave.scalar(scalar.index());
    }
    int register = Wavefront.vectorIndex(result);
    return Loops.join(bench.wave.vector(register)[LANE], bench.wave.vector(register + 1)[LANE]);
  }

  /** Returns the new content of memory, having checked the old one where it is returned. */
  private long update(
      Instruction atomic, ControlOperation operation, Bench.Cell cell, long[] sample) {
    boolean lds = atomic.encoding() == Encoding.DS;
    cell.memory().update(cell.address(), LANE, Long.BYTES, _ -> sample[0]);
    Operand data = lds ? atomic.source(1) : atomic.sources().getLast();
    int first = Wavefront.vectorIndex(data);
    if (atomic.operation().contains("cmpswap")) {
      fill(first, data.registers() / 2, sample[2]);
      fill(first + data.registers() / 2, data.registers() / 2, sample[1]);
    } else {
      load(atomic.sources().getLast(), sample[2]);
      load(data, sample[1]);
    }
    operation.execute(bench.wave);
    if (!atomic.destinations().isEmpty()) {
      assertThat((int) read(atomic.destination(0)))
          .as(atomic.mnemonic())
          .isEqualTo((int) sample[0]);
    }
    return cell.memory().update(cell.address(), LANE, Long.BYTES, old -> old);
  }

  private void compare(Example example, String variant, ToLongFunction<long[]> simulate) {
    Reference reference = Reference.of(example.decoded(), bench.architecture, variant).orElse(null);
    if (reference == null) {
      return;
    }
    compared++;
    for (long[] sample : reference.samples()) {
      long actual = simulate.applyAsLong(sample);
      if (!reference.accepts(actual, sample[3])) {
        String name = example.decoded().mnemonic() + variant;
        differences.add(
            "%n%s(%x, %x, %x) is %x, not %x"
                .formatted(name, sample[0], sample[1], sample[2], actual, sample[3]));
        return;
      }
    }
  }
}
