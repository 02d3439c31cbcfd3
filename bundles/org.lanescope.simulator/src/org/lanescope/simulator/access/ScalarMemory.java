package org.lanescope.simulator.access;

import java.util.Arrays;
import java.util.Optional;
import org.lanescope.core.StopReason;
import org.lanescope.isa.Instruction;
import org.lanescope.isa.Modifier;
import org.lanescope.isa.Operand;
import org.lanescope.simulator.memory.Footprint;
import org.lanescope.simulator.memory.GlobalMemory;
import org.lanescope.simulator.memory.Memory;
import org.lanescope.simulator.wave.MemoryOperation;
import org.lanescope.simulator.wave.Operation;
import org.lanescope.simulator.wave.ScalarSource;
import org.lanescope.simulator.wave.WaveFault;
import org.lanescope.simulator.wave.Wavefront;

/** The SMEM instructions, which load from global memory into scalar registers. */
public final class ScalarMemory {
  private static final String LOAD = "s_load_";
  private static final String BUFFER_LOAD = "s_buffer_load_";

  private ScalarMemory() {}

  /** The operation for an instruction, unless it is not implemented. */
  public static Optional<Operation> compile(Instruction instruction) {
    String operation = instruction.operation();
    boolean buffer = operation.startsWith(BUFFER_LOAD);
    if (!buffer && !operation.startsWith(LOAD)) {
      return Optional.empty();
    }
    Operand destination = instruction.destination(0);
    String size = operation.substring((buffer ? BUFFER_LOAD : LOAD).length());
    Width width =
        Width.spelled(size)
            .orElse(new Width(destination.registers() * Integer.BYTES, false, Width.Part.WHOLE));
    return Optional.of(
        new ScalarLoad(
            ((Operand.Scalar) instruction.source(0)).index(),
            buffer,
            ScalarSource.of(instruction.source(1)),
            instruction.modifier(Modifier.OFFSET),
            Wavefront.scalarDestination(destination),
            width));
  }

  /**
   * A load, whose address is rounded down to a multiple of a dword, or of a smaller width.
   *
   * @param base the first register of the address, or of a buffer's descriptor
   */
  private record ScalarLoad(
      int base, boolean buffer, ScalarSource index, int offset, int destination, Width width)
      implements MemoryOperation {
    /** It reads for the whole wave, so all active lanes are said to. */
    @Override
    public void foresee(Wavefront wave, Accesses accesses) {
      long[] addresses = wave.addresses();
      Arrays.fill(addresses, address(wave));
      int bytes = bytesInside(wave);
      accesses.add(
          Kind.READ, wave.memories().global(), addresses, bytes == 0 ? 0 : wave.exec(), bytes);
    }

    @Override
    public void execute(Wavefront wave) {
      long address = address(wave);
      int bytes = bytesInside(wave);
      GlobalMemory memory = wave.memories().global();
      Footprint at = wave.workspace().footprint();
      at.aim(1, address);
      if (bytes == width.bytes() && bytes >= Integer.BYTES && memory.locate(at, bytes, false)) {
        for (int i = 0; i < bytes / Integer.BYTES; i++) {
          wave.setScalar(destination + i, memory.readDword(at, i * Integer.BYTES));
        }
      } else {
        loadPiecemeal(wave, memory, address, bytes);
      }
    }

    private void loadPiecemeal(Wavefront wave, Memory memory, long address, int bytes) {
      if (bytes > 0 && !memory.holds(address, bytes)) {
        String description =
            "scalar read of %d bytes at %s".formatted(bytes, memory.describeMiss(address));
        throw new WaveFault(StopReason.MEMORY_VIOLATION, description, wave.exec())
            .missing(memory, address);
      }
      int unit = unit();
      for (int at = 0; at < width.bytes(); at += unit) {
        int value = at < bytes ? memory.load(address + at, 0, unit) : 0;
        wave.setScalar(destination + at / unit, width.extend(value));
      }
    }

    private long address(Wavefront wave) {
      long start = buffer ? new BufferResource(base).start(wave) : wave.scalar64(base);
      return start + distance(wave) & -unit();
    }

    /** What lies past the end of a buffer reads as zero. */
    private int bytesInside(Wavefront wave) {
      if (!buffer) {
        return width.bytes();
      }
      long left = new BufferResource(base).bytes(wave) - (distance(wave) & -unit());
      return Math.clamp(left & -unit(), 0, width.bytes());
    }

    private long distance(Wavefront wave) {
      return Integer.toUnsignedLong(index.read32(wave)) + offset;
    }

    private int unit() {
      return Math.min(width.bytes(), Integer.BYTES);
    }
  }
}
