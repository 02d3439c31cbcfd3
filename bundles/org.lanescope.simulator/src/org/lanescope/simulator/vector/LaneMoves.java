package org.lanescope.simulator.vector;

import org.jspecify.annotations.Nullable;
import org.lanescope.isa.Instruction;
import org.lanescope.isa.Modifier;
import org.lanescope.simulator.wave.Operation;
import org.lanescope.simulator.wave.ScalarSource;
import org.lanescope.simulator.wave.Wavefront;

/** The instructions that move values between lanes, or between a lane and a scalar register. */
final class LaneMoves {
  private static final int ROW = 16;

  private LaneMoves() {}

  static @Nullable Operation of(Instruction instruction) {
    return switch (instruction.operation()) {
      case "v_readlane_b32" ->
          new ReadLane(scalarResult(instruction), vector(instruction), scalar(instruction, 1));
      case "v_readfirstlane_b32" ->
          new ReadFirstLane(scalarResult(instruction), vector(instruction));
      case "v_writelane_b32" ->
          new WriteLane(vectorResult(instruction), scalar(instruction, 0), scalar(instruction, 1));
      case "v_swap_b32" -> new Swap(vectorResult(instruction), vector(instruction));
      case "v_permlane16_b32" -> permutation(instruction, 0);
      case "v_permlanex16_b32" -> permutation(instruction, ROW);
      default -> null;
    };
  }

  private static Operation permutation(Instruction instruction, int rowFlip) {
    int options = instruction.modifier(Modifier.OP_SEL);
    return new Permutation(
        vectorResult(instruction),
        vector(instruction),
        scalar(instruction, 1),
        scalar(instruction, 2),
        rowFlip,
        (options & 1) != 0,
        (options & 2) != 0);
  }

  private static int scalarResult(Instruction instruction) {
    return Wavefront.scalarDestination(instruction.destination(0));
  }

  private static int vectorResult(Instruction instruction) {
    return Wavefront.vectorIndex(instruction.destination(0));
  }

  private static int vector(Instruction instruction) {
    return Wavefront.vectorIndex(instruction.source(0));
  }

  private static ScalarSource scalar(Instruction instruction, int source) {
    return ScalarSource.of(instruction.source(source));
  }

  /** Ignores EXEC. */
  private record ReadLane(int to, int from, ScalarSource lane) implements Operation {
    @Override
    public void execute(Wavefront wave) {
      wave.setScalar(to, wave.vector(from)[lane.read32(wave) & (wave.size() - 1)]);
    }
  }

  /** Reads lane 0 if none is active. */
  private record ReadFirstLane(int to, int from) implements Operation {
    @Override
    public void execute(Wavefront wave) {
      int lane = Long.numberOfTrailingZeros(wave.exec()) & (wave.size() - 1);
      wave.setScalar(to, wave.vector(from)[lane]);
    }
  }

  /** Ignores EXEC. */
  private record WriteLane(int to, ScalarSource value, ScalarSource lane) implements Operation {
    @Override
    public void execute(Wavefront wave) {
      wave.vector(to)[lane.read32(wave) & (wave.size() - 1)] = value.read32(wave);
    }
  }

  private record Swap(int first, int second) implements Operation {
    @Override
    public void execute(Wavefront wave) {
      int[] a = wave.vector(first);
      int[] b = wave.vector(second);
      for (long rest = wave.exec(); rest != 0; rest &= rest - 1) {
        int i = Long.numberOfTrailingZeros(rest);
        int old = a[i];
        a[i] = b[i];
        b[i] = old;
      }
    }
  }

  /** Sixteen nibbles choose a lane of the same row, or of the neighbouring one. */
  private record Permutation(
      int to,
      int from,
      ScalarSource lowSelectors,
      ScalarSource highSelectors,
      int rowFlip,
      boolean fetchesInactive,
      boolean zeroFills)
      implements Operation {
    @Override
    public void execute(Wavefront wave) {
      long selectors = Loops.join(lowSelectors.read32(wave), highSelectors.read32(wave));
      long readable = fetchesInactive ? wave.allLanes() : wave.exec();
      int[] before = wave.temporary(Temporaries.sourceLow(0));
      System.arraycopy(wave.vector(from), 0, before, 0, before.length);
      int[] results = wave.vector(to);
      for (long rest = wave.exec(); rest != 0; rest &= rest - 1) {
        int lane = Long.numberOfTrailingZeros(rest);
        int origin = ((lane & -ROW) ^ rowFlip) | (int) (selectors >> 4 * (lane % ROW) & 0xf);
        if ((readable >> origin & 1) != 0) {
          results[lane] = before[origin];
        } else if (zeroFills) {
          results[lane] = 0;
        }
      }
    }
  }
}
