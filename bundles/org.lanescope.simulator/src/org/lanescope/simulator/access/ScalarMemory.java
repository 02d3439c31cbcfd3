package org.lanescope.simulator.access;

import java.util.Arrays;
import java.util.Optional;
import java.util.function.ToLongFunction;
import org.lanescope.core.StopReason;
import org.lanescope.isa.Instruction;
import org.lanescope.isa.Modifier;
import org.lanescope.simulator.memory.Memory;
import org.lanescope.simulator.wave.MemoryOperation;
import org.lanescope.simulator.wave.Operation;
import org.lanescope.simulator.wave.ScalarSource;
import org.lanescope.simulator.wave.WaveFault;
import org.lanescope.simulator.wave.Wavefront;

/** The SMEM instructions, which load from global memory into scalar registers. */
public final class ScalarMemory {
  private ScalarMemory() {}

  /** The operation for an instruction, unless it is not implemented. */
  public static Optional<Operation> compile(Instruction instruction) {
    return instruction.operation().startsWith("s_load_dword")
        ? Optional.of(load(instruction))
        : Optional.empty();
  }

  private static Operation load(Instruction instruction) {
    ScalarSource base = ScalarSource.of(instruction.source(0));
    ScalarSource index = ScalarSource.of(instruction.source(1));
    int offset = instruction.modifier(Modifier.OFFSET);
    int destination = Wavefront.scalarDestination(instruction.destination(0));
    int dwords = instruction.destination(0).registers();
    return new ScalarLoad(
        wave ->
            base.read64(wave) + Integer.toUnsignedLong(index.read32(wave)) + offset
                & -Integer.BYTES,
        destination,
        dwords);
  }

  private record ScalarLoad(ToLongFunction<Wavefront> addressing, int destination, int dwords)
      implements MemoryOperation {
    /** It reads for the whole wave, so all active lanes are said to. */
    @Override
    public void foresee(Wavefront wave, Accesses accesses) {
      long[] addresses = wave.addresses();
      Arrays.fill(addresses, addressing.applyAsLong(wave));
      accesses.add(
          Kind.READ, wave.memories().global(), addresses, wave.exec(), dwords * Integer.BYTES);
    }

    @Override
    public void execute(Wavefront wave) {
      long address = addressing.applyAsLong(wave);
      int bytes = dwords * Integer.BYTES;
      Memory memory = wave.memories().global();
      if (!memory.holds(address, bytes)) {
        String description =
            "scalar read of %d bytes at %s".formatted(bytes, memory.describeMiss(address));
        throw new WaveFault(StopReason.MEMORY_VIOLATION, description, wave.exec())
            .missing(memory, address);
      }
      for (int i = 0; i < dwords; i++) {
        wave.setScalar(destination + i, memory.load(address + i * Integer.BYTES, 0, Integer.BYTES));
      }
    }
  }
}
