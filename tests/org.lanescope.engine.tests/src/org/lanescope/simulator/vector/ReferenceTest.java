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
import org.lanescope.simulator.memory.Mapping;
import org.lanescope.simulator.memory.Memory;
import org.lanescope.simulator.wave.ControlOperation;
import org.lanescope.simulator.wave.Wavefront;
import org.lanescope.testkit.WaveKind;

/** Every opcode that has a {@link Reference}, in each of its formats, agrees with the CPU. */
class ReferenceTest {
  private static final int CLAMP = 1 << 15;
  private static final int LANE = 5;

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
    bench = new Bench(architecture);
    long address =
        bench.wave.memories().global().map(8, "a cell", Mapping.Use.BUFFER).allocation().address();
    for (Example example : Opcodes.of(WaveKind.usual(architecture))) {
      if (!example.decoded().encoding().isVectorAlu()) {
        ControlOperation operation = bench.compile(example.words());
        compare(example, "", sample -> update(example.decoded(), operation, address, sample));
      }
    }
    assertThat(differences).isEmpty();
    assertThat(compared).isGreaterThan(130);
  }

  private void compareArithmetic(Example example, String variant) {
    Instruction instruction = example.decoded();
    ControlOperation operation = bench.compile(example.words());
    compare(
        example,
        variant,
        sample -> {
          ControlOperation withLiteral = operation;
          for (int i = 0; i < Math.min(instruction.sources().size(), 3); i++) {
            if (instruction.source(i) instanceof Operand.Constant) {
              int[] words = example.words().clone();
              words[bench.decode(words).size() / Integer.BYTES - 1] = (int) sample[i];
              withLiteral = bench.compile(words);
            } else {
              load(instruction.source(i), sample[i]);
            }
          }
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
  private long update(Instruction atomic, ControlOperation operation, long cell, long[] sample) {
    boolean lds = atomic.encoding() == Encoding.DS;
    Memory memory = lds ? bench.wave.memories().lds() : bench.wave.memories().global();
    long address = lds ? 0 : cell;
    memory.update(address, LANE, Long.BYTES, _ -> sample[0]);
    aim(atomic, address);
    Operand data = lds ? atomic.source(1) : atomic.sources().getLast();
    int first = Wavefront.vectorIndex(data);
    if (atomic.operation().contains("cmpswap")) {
      fill(first, data.registers() / 2, sample[2]);
      fill(first + data.registers() / 2, data.registers() / 2, sample[1]);
    } else {
      load(atomic.sources().getLast(), sample[2]);
      load(data, sample[1]);
    }
    bench.wave.setExec(1L << LANE);
    operation.execute(bench.wave);
    if (!atomic.destinations().isEmpty()) {
      assertThat((int) read(atomic.destination(0)))
          .as(atomic.mnemonic())
          .isEqualTo((int) sample[0]);
    }
    return memory.update(address, LANE, Long.BYTES, old -> old);
  }

  /** The address is in the scalar base or buffer resource, if there is one. */
  private void aim(Instruction atomic, long address) {
    if (atomic.source(1) instanceof Operand.Scalar base) {
      bench.wave.setScalar64(base.index(), address);
      bench.wave.setScalar64(base.index() + 2, Long.BYTES);
    }
    if (atomic.source(0) instanceof Operand.Vector vector) {
      load(vector, vector.registers() == 1 ? 0 : address);
    }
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
