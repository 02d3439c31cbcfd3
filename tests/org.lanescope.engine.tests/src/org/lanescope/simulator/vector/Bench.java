package org.lanescope.simulator.vector;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.lanescope.core.Architecture;
import org.lanescope.isa.Decoder;
import org.lanescope.isa.Encoding;
import org.lanescope.isa.Instruction;
import org.lanescope.isa.Operand;
import org.lanescope.simulator.memory.GlobalMemory;
import org.lanescope.simulator.memory.LocalMemory;
import org.lanescope.simulator.memory.Mapping;
import org.lanescope.simulator.memory.Memories;
import org.lanescope.simulator.memory.Memory;
import org.lanescope.simulator.memory.PrivateMemory;
import org.lanescope.simulator.run.SingleInstruction;
import org.lanescope.simulator.wave.ControlOperation;
import org.lanescope.simulator.wave.RegisterShape;
import org.lanescope.simulator.wave.Wavefront;
import org.lanescope.testkit.Llvm;

/** One wave, on which single instructions are assembled and run. */
final class Bench {
  /** What compilers ask for: IEEE, DX10_CLAMP, all denormals, and rounding to nearest. */
  private static final int USUAL_MODE = 0x3f0;

  /** RDNA 4 lacks the other two bits. */
  private static final int DENORMALS = 0xf0;

  /** The one lane that {@link #aim} leaves active. */
  static final int LANE = 5;

  static final int CELL_BYTES = 64;

  /** Where a memory instruction will make its access. */
  record Cell(Memory memory, long address) {}

  final Wavefront wave;
  final String architecture;

  Bench(String architecture) {
    this(architecture, architecture.startsWith("gfx9") ? 64 : 32);
  }

  Bench(String architecture, int size) {
    this.architecture = architecture;
    Memories memories =
        new Memories(
            new GlobalMemory(), new LocalMemory(1024), new PrivateMemory(CELL_BYTES, size));
    wave = new Wavefront(new RegisterShape(size, 64, 64), memories);
    wave.setExec(wave.allLanes());
    wave.setMode(architecture.startsWith("gfx12") ? DENORMALS : USUAL_MODE);
  }

  Bench set(int register, IntUnaryOperator valueOfLane) {
    System.arraycopy(expect(valueOfLane), 0, wave.vector(register), 0, wave.size());
    return this;
  }

  /** The values of the first lanes of a register. */
  int[] lanes(int register, int count) {
    return Arrays.copyOf(wave.vector(register), count);
  }

  int[] expect(IntUnaryOperator valueOfLane) {
    return IntStream.range(0, wave.size()).map(valueOfLane).toArray();
  }

  Bench run(String text) {
    compile(assemble(text)).execute(wave);
    return this;
  }

  /** Points a memory instruction without an offset at a cell. The other registers must be zero. */
  Cell aim(Instruction access) {
    wave.setExec(1L << LANE);
    if (access.encoding() == Encoding.DS || access.encoding() == Encoding.SCRATCH) {
      Memories memories = wave.memories();
      return new Cell(access.encoding() == Encoding.DS ? memories.lds() : memories.scratch(), 0);
    }
    GlobalMemory global = wave.memories().global();
    long address = global.map(CELL_BYTES, "a cell", Mapping.Use.BUFFER).allocation().address();
    Operand base = access.source(access.encoding() == Encoding.SMEM ? 0 : 1);
    if (base instanceof Operand.Scalar scalar) {
      wave.setScalar64(scalar.index(), address);
      wave.setScalar(scalar.index() + 2, CELL_BYTES);
    } else {
      int register = Wavefront.vectorIndex(access.source(0));
      set(register, _ -> (int) address).set(register + 1, _ -> (int) (address >>> Integer.SIZE));
    }
    return new Cell(global, address);
  }

  ControlOperation compile(int[] words) {
    return SingleInstruction.compile(architecture, wave.shape(), words);
  }

  Instruction decode(int[] words) {
    return Decoder.of(new Architecture(architecture), wave.size())
        .decode(words[0], words[1], words[2]);
  }

  private int[] assemble(String text) {
    String cpu = "-mcpu=" + architecture;
    String halves = architecture.matches("gfx1[12].*") ? ",+real-true16" : "";
    String size = "-mattr=+wavefrontsize" + wave.size() + halves;
    String listing = Llvm.V22.pipe(text, "llvm-mc", "-triple=amdgcn", cpu, size, "-show-encoding");
    String bytes = listing.substring(listing.lastIndexOf('[') + 1, listing.lastIndexOf(']'));
    byte[] code = Arrays.copyOf(HexFormat.ofDelimiter(",").withPrefix("0x").parseHex(bytes), 12);
    ByteBuffer words = ByteBuffer.wrap(code).order(ByteOrder.LITTLE_ENDIAN);
    return new int[] {words.getInt(), words.getInt(), words.getInt()};
  }
}
