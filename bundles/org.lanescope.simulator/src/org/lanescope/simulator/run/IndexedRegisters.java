package org.lanescope.simulator.run;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.lanescope.isa.Instruction;
import org.lanescope.isa.Operand;
import org.lanescope.isa.ValueType;
import org.lanescope.simulator.scalar.HardwareRegisters;
import org.lanescope.simulator.wave.Operation;
import org.lanescope.simulator.wave.ScalarSource;
import org.lanescope.simulator.wave.WaveFault;
import org.lanescope.simulator.wave.Wavefront;

/** The two ways in which M0 picks a vector register: a mode on CDNA, and special moves on RDNA. */
final class IndexedRegisters {
  private static final int DESTINATION = 3;

  private IndexedRegisters() {}

  /** The instruction with the registers that it reaches in the wave's indexing mode. */
  static Instruction underIndexMode(Instruction instruction, Wavefront wave) {
    List<Operand> sources = new ArrayList<>();
    for (Operand source : instruction.sources()) {
      sources.add(shifted(source, HardwareRegisters.gprIndex(wave, sources.size())));
    }
    List<Operand> destinations =
        instruction.destinations().stream()
            .map(operand -> shifted(operand, HardwareRegisters.gprIndex(wave, DESTINATION)))
            .toList();
    return new Instruction(
        instruction.size(),
        instruction.encoding(),
        instruction.mnemonic(),
        instruction.operation(),
        destinations,
        sources,
        instruction.modifiers());
  }

  /** The operation of a {@code v_movrel} instruction, and nothing for any other. */
  static Optional<Operation> relativeMove(Instruction instruction) {
    if (!instruction.modifiers().isEmpty()) {
      return Optional.empty();
    }
    return switch (instruction.operation()) {
      case "v_movrels_b32" -> Optional.of(wave -> move(wave, instruction, wave.m0(), 0));
      case "v_movreld_b32" -> Optional.of(wave -> move(wave, instruction, 0, wave.m0()));
      case "v_movrelsd_b32" -> Optional.of(wave -> move(wave, instruction, wave.m0(), wave.m0()));
      default -> Optional.empty();
    };
  }

  private static void move(
      Wavefront wave, Instruction instruction, int sourceIndex, int destinationIndex) {
    int[] from;
    if (instruction.source(0) instanceof Operand.Vector) {
      from = register(wave, shifted(instruction.source(0), sourceIndex));
    } else {
      from = wave.temporary(0);
      Arrays.fill(from, ScalarSource.of(instruction.source(0)).read32(wave));
    }
    int[] to = register(wave, shifted(instruction.destination(0), destinationIndex));
    for (long rest = wave.exec(); rest != 0; rest &= rest - 1) {
      int lane = Long.numberOfTrailingZeros(rest);
      to[lane] = from[lane];
    }
  }

  private static int[] register(Wavefront wave, Operand operand) {
    int index = Wavefront.vectorIndex(operand);
    if (!wave.shape().holds(operand)) {
      throw WaveFault.illegal(
          wave,
          "M0 leads to v%d, but the kernel has %d VGPRs".formatted(index, wave.shape().vgprs()));
    }
    return wave.vector(index);
  }

  private static Operand shifted(Operand operand, int distance) {
    return operand instanceof Operand.Vector(int index, ValueType type)
        ? new Operand.Vector(index + distance, type)
        : operand;
  }
}
