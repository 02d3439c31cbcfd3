package org.lanescope.simulator.access;

import java.util.Arrays;
import java.util.Optional;
import org.lanescope.isa.Instruction;
import org.lanescope.isa.Modifier;
import org.lanescope.simulator.memory.Memory;
import org.lanescope.simulator.wave.MemoryOperation;
import org.lanescope.simulator.wave.Operation;
import org.lanescope.simulator.wave.Wavefront;

/**
 * {@code ds_append} and {@code ds_consume}: each active lane steps the dword at M0 plus an offset,
 * and all get the value that it had before the first did.
 */
record LdsCounter(Atomic step, int offset) implements MemoryOperation {
  static Optional<Operation> compile(Instruction instruction) {
    return switch (instruction.operation()) {
      case "ds_append" -> Optional.of(of(instruction, 1));
      case "ds_consume" -> Optional.of(of(instruction, -1));
      default -> Optional.empty();
    };
  }

  private static LdsCounter of(Instruction instruction, int change) {
    int result = Atomic.resultOf(instruction);
    return new LdsCounter(
        new Atomic((old, _, _) -> old + change, Integer.BYTES, result, result, result),
        instruction.modifier(Modifier.OFFSET));
  }

  @Override
  public void execute(Wavefront wave) {
    long lanes = wave.exec();
    Memory lds = wave.memories().lds();
    step.check(lds, addresses(wave), lanes);
    step.apply(wave, lds, addresses(wave), lanes);
    int[] results = wave.vector(step.result());
    for (long rest = lanes; rest != 0; rest &= rest - 1) {
      results[Long.numberOfTrailingZeros(rest)] = results[Long.numberOfTrailingZeros(lanes)];
    }
  }

  @Override
  public void foresee(Wavefront wave, Accesses accesses) {
    step.foresee(accesses, wave.memories().lds(), addresses(wave), wave.exec());
  }

  private long[] addresses(Wavefront wave) {
    long[] addresses = wave.addresses();
    Arrays.fill(addresses, (char) wave.m0() + offset);
    return addresses;
  }
}
