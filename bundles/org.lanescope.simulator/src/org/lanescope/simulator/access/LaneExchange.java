package org.lanescope.simulator.access;

import java.util.Arrays;
import java.util.Optional;
import org.lanescope.isa.Instruction;
import org.lanescope.isa.Modifier;
import org.lanescope.simulator.memory.LaneSets;
import org.lanescope.simulator.wave.Operation;
import org.lanescope.simulator.wave.Wavefront;

/** The DS instructions that move values between lanes. A lane that is sent nothing gets zero. */
final class LaneExchange {
  private static final int QUAD_PATTERN = 0x8000;
  private static final int ROTATE_PATTERN = 0xc000;
  private static final int FFT_PATTERN = 0xe000;

  /** Which way the values go. */
  private enum Direction {
    PUSH,
    PULL,
    /** From inactive lanes too. */
    PULL_ANY
  }

  /** Picks, for a lane, the lane that it exchanges with. */
  @FunctionalInterface
  private interface Partner {
    int of(Wavefront wave, int lane);
  }

  private LaneExchange() {}

  static Optional<Operation> compile(Instruction instruction, int reach) {
    return switch (instruction.operation()) {
      case "ds_bpermute_b32" ->
          Optional.of(exchange(instruction, addressed(instruction, reach), Direction.PULL));
      case "ds_bpermute_fi_b32" ->
          Optional.of(exchange(instruction, addressed(instruction, reach), Direction.PULL_ANY));
      case "ds_permute_b32" ->
          Optional.of(exchange(instruction, addressed(instruction, reach), Direction.PUSH));
      case "ds_swizzle_b32" ->
          Optional.of(
              exchange(
                  instruction, swizzled(instruction.modifier(Modifier.OFFSET)), Direction.PULL));
      default -> Optional.empty();
    };
  }

  private static Partner addressed(Instruction instruction, int reach) {
    int address = Wavefront.vectorIndex(instruction.source(0));
    int offset = instruction.modifier(Modifier.OFFSET);
    return (wave, lane) -> lane & -reach | (wave.vector(address)[lane] + offset) >> 2 & reach - 1;
  }

  private static Partner swizzled(int pattern) {
    int mask = pattern & 31;
    int second = pattern >> 5 & 31;
    int third = pattern >> 10 & 31;
    if (pattern >= FFT_PATTERN) {
      int shift = Integer.SIZE - 5 + Integer.bitCount(mask);
      return (_, lane) ->
          lane & (32 | mask) | (int) (Integer.toUnsignedLong(Integer.reverse(lane)) >> shift);
    }
    if (pattern >= ROTATE_PATTERN) {
      int distance = (third & 1) == 0 ? second : -second;
      return (_, lane) -> lane & (32 | mask) | (lane + distance) & 31 & ~mask;
    }
    if (pattern >= QUAD_PATTERN) {
      return (_, lane) -> lane & ~3 | pattern >> 2 * (lane & 3) & 3;
    }
    return (_, lane) -> lane & 32 | (lane & mask | second) ^ third;
  }

  private static Operation exchange(Instruction instruction, Partner partner, Direction direction) {
    boolean pulls = direction != Direction.PUSH;
    int source = Wavefront.vectorIndex(instruction.sources().getLast());
    int destination = Wavefront.vectorIndex(instruction.destination(0));
    return wave -> {
      long lanes = wave.exec();
      int[] values = wave.vector(source);
      int[] moved = wave.temporary(0);
      Arrays.fill(moved, 0);
      for (long rest = lanes; rest != 0; rest &= rest - 1) {
        int lane = Long.numberOfTrailingZeros(rest);
        int other = partner.of(wave, lane);
        if (direction == Direction.PULL_ANY || (lanes >>> other & 1) != 0) {
          moved[pulls ? lane : other] = values[pulls ? other : lane];
        }
      }
      LaneSets.copy(moved, 0, wave.vector(destination), 0, lanes);
    };
  }
}
