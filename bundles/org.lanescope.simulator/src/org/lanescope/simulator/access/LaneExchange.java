package org.lanescope.simulator.access;

import java.util.Arrays;
import java.util.Optional;
import org.lanescope.isa.Instruction;
import org.lanescope.isa.Modifier;
import org.lanescope.simulator.wave.Operation;
import org.lanescope.simulator.wave.Wavefront;

/** The DS instructions that move values between lanes. A lane that is sent nothing gets zero. */
final class LaneExchange {
  private static final int QUAD_PATTERN = 0x8000;
  private static final int ROTATE_OR_FFT_PATTERN = 0xc000;

  /** Picks, for a lane, the lane that it exchanges with. */
  @FunctionalInterface
  private interface Partner {
    int of(Wavefront wave, int lane);
  }

  private LaneExchange() {}

  static Optional<Operation> compile(Instruction instruction, int reach) {
    return switch (instruction.operation()) {
      case "ds_bpermute_b32" ->
          Optional.of(exchange(instruction, addressed(instruction, reach), true));
      case "ds_permute_b32" ->
          Optional.of(exchange(instruction, addressed(instruction, reach), false));
      case "ds_swizzle_b32" ->
          swizzled(instruction.modifier(Modifier.OFFSET))
              .map(partner -> exchange(instruction, partner, true));
      default -> Optional.empty();
    };
  }

  private static Partner addressed(Instruction instruction, int reach) {
    int address = Wavefront.vectorIndex(instruction.source(0));
    int offset = instruction.modifier(Modifier.OFFSET);
    return (wave, lane) -> lane & -reach | (wave.vector(address)[lane] + offset) >> 2 & reach - 1;
  }

  private static Optional<Partner> swizzled(int pattern) {
    if (pattern >= ROTATE_OR_FFT_PATTERN) {
      return Optional.empty();
    }
    if (pattern >= QUAD_PATTERN) {
      return Optional.of((_, lane) -> lane & ~3 | pattern >> 2 * (lane & 3) & 3);
    }
    int and = pattern & 31;
    int or = pattern >> 5 & 31;
    int xor = pattern >> 10 & 31;
    return Optional.of((_, lane) -> lane & 32 | (lane & and | or) ^ xor);
  }

  private static Operation exchange(Instruction instruction, Partner partner, boolean pulls) {
    int source = Wavefront.vectorIndex(instruction.sources().getLast());
    int destination = Wavefront.vectorIndex(instruction.destination(0));
    return wave -> {
      long lanes = wave.exec();
      int[] moved = wave.temporary(0);
      Arrays.fill(moved, 0);
      for (long rest = lanes; rest != 0; rest &= rest - 1) {
        int lane = Long.numberOfTrailingZeros(rest);
        int other = partner.of(wave, lane);
        if ((lanes >>> other & 1) != 0) {
          moved[pulls ? lane : other] = wave.vector(source)[pulls ? other : lane];
        }
      }
      for (long rest = lanes; rest != 0; rest &= rest - 1) {
        int lane = Long.numberOfTrailingZeros(rest);
        wave.vector(destination)[lane] = moved[lane];
      }
    };
  }
}
