package org.lanescope.simulator.vector;

import org.jspecify.annotations.Nullable;
import org.lanescope.isa.Instruction;
import org.lanescope.isa.Modifier;
import org.lanescope.simulator.wave.Operation;
import org.lanescope.simulator.wave.ScalarSource;
import org.lanescope.simulator.wave.Wavefront;

/** The instructions that move values between lanes, or between a lane and a scalar register. */
public final class LaneMoves {
  private static final int ROW = 16;

  /** Picks, for a lane, a lane of a row. Only the low four bits count. */
  @FunctionalInterface
  private interface Column {
    int of(Wavefront wave, int lane);
  }

  private LaneMoves() {}

  static @Nullable Operation of(Instruction instruction) {
    return switch (instruction.operation()) {
      case "v_readlane_b32" ->
          new ReadLane(scalarResult(instruction), vector(instruction), scalar(instruction, 1));
      case "v_readfirstlane_b32" ->
          new ReadFirstLane(scalarResult(instruction), vector(instruction));
      case "v_writelane_b32" ->
          new WriteLane(vectorResult(instruction), scalar(instruction, 0), scalar(instruction, 1));
      case "v_swap_b32" ->
          new Swap(
              vectorResult(instruction), Selection.WHOLE, vector(instruction), Selection.WHOLE);
      case "v_swap_b16" -> swapOfHalves(instruction);
      case "v_permlane16_b32" -> permutation(instruction, nibbles(instruction), 0);
      case "v_permlanex16_b32" -> permutation(instruction, nibbles(instruction), ROW);
      case "v_permlane16_var_b32" -> permutation(instruction, ownChoice(instruction), 0);
      case "v_permlanex16_var_b32" -> permutation(instruction, ownChoice(instruction), ROW);
      case "v_permlane64_b32" -> otherHalf(instruction);
      default -> null;
    };
  }

  private static Operation swapOfHalves(Instruction instruction) {
    int high = instruction.modifier(Modifier.OP_SEL);
    return new Swap(
        vectorResult(instruction),
        (high & 8) == 0 ? Selection.LOW_HALF : Selection.HIGH_HALF,
        vector(instruction),
        (high & 1) == 0 ? Selection.LOW_HALF : Selection.HIGH_HALF);
  }

  private static Column nibbles(Instruction instruction) {
    ScalarSource low = scalar(instruction, 1);
    ScalarSource high = scalar(instruction, 2);
    return (wave, lane) -> (lane % ROW < ROW / 2 ? low : high).read32(wave) >> 4 * lane;
  }

  private static Column ownChoice(Instruction instruction) {
    int register = Wavefront.vectorIndex(instruction.source(1));
    return (wave, lane) -> wave.vector(register)[lane];
  }

  private static Operation permutation(Instruction instruction, Column column, int rowFlip) {
    int options = instruction.modifier(Modifier.OP_SEL);
    return new Permutation(
        vectorResult(instruction),
        vector(instruction),
        column,
        rowFlip,
        (options & 1) != 0,
        (options & 2) != 0);
  }

  /** Does nothing in a wave of 32. */
  private static Operation otherHalf(Instruction instruction) {
    Operation exchange =
        new Permutation(
            vectorResult(instruction),
            vector(instruction),
            (_, lane) -> lane,
            2 * ROW,
            true,
            false);
    return wave -> {
      if (wave.size() == Long.SIZE) {
        exchange.execute(wave);
      }
    };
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
  public record ReadLane(int to, int from, ScalarSource lane) implements Operation {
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
  public record WriteLane(int to, ScalarSource value, ScalarSource lane) implements Operation {
    @Override
    public void execute(Wavefront wave) {
      wave.vector(to)[lane.read32(wave) & (wave.size() - 1)] = value.read32(wave);
    }
  }

  private record Swap(int first, Selection firstPart, int second, Selection secondPart)
      implements Operation {
    @Override
    public void execute(Wavefront wave) {
      int[] a = wave.vector(first);
      int[] b = wave.vector(second);
      for (long rest = wave.exec(); rest != 0; rest &= rest - 1) {
        int i = Long.numberOfTrailingZeros(rest);
        int difference = firstPart.extract(a[i], false) ^ secondPart.extract(b[i], false);
        a[i] ^= difference << firstPart.shift();
        b[i] ^= difference << secondPart.shift();
      }
    }
  }

  /** Each lane reads from a lane of its own row, or of another one. */
  private record Permutation(
      int to, int from, Column column, int rowFlip, boolean fetchesInactive, boolean zeroFills)
      implements Operation {
    @Override
    public void execute(Wavefront wave) {
      long readable = fetchesInactive ? wave.allLanes() : wave.exec();
      int[] before = wave.temporary(Temporaries.sourceLow(0));
      System.arraycopy(wave.vector(from), 0, before, 0, before.length);
      int[] results = wave.vector(to);
      for (long rest = wave.exec(); rest != 0; rest &= rest - 1) {
        int lane = Long.numberOfTrailingZeros(rest);
        int origin = ((lane & -ROW) ^ rowFlip) | column.of(wave, lane) & (ROW - 1);
        if ((readable >> origin & 1) != 0) {
          results[lane] = before[origin];
        } else if (zeroFills) {
          results[lane] = 0;
        }
      }
    }
  }
}
