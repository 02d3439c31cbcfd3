package org.lanescope.simulator.vector;

import org.jspecify.annotations.Nullable;
import org.lanescope.isa.Instruction;
import org.lanescope.isa.Modifier;
import org.lanescope.simulator.wave.Wavefront;

/** Data-parallel primitives: each lane takes its first source from another lane. */
final class Dpp {
  private static final int ROW = 16;
  private static final int BANK = 4;
  private static final int NO_LANE = -1;

  private final int[] origins;
  private final long enabled;
  private final boolean fetchesInactive;

  /** Whether a lane with no origin reads zero; otherwise it is not written. */
  private final boolean zeroFills;

  private Dpp(Instruction instruction, int waveSize) {
    boolean eight = instruction.has(Modifier.DPP8);
    origins = new int[waveSize];
    long mask = 0;
    for (int lane = 0; lane < waveSize; lane++) {
      origins[lane] =
          eight
              ? (lane & ~7) | (instruction.modifier(Modifier.DPP8_LANES) >> 3 * (lane & 7) & 7)
              : origin(instruction.modifier(Modifier.DPP_CTRL), lane, waveSize);
      long row = instruction.modifier(Modifier.ROW_MASK) >> lane / ROW;
      long bank = instruction.modifier(Modifier.BANK_MASK) >> lane % ROW / BANK;
      mask |= (row & bank & 1) << lane;
    }
    enabled = eight ? -1 : mask;
    fetchesInactive = instruction.has(Modifier.FI);
    zeroFills = eight || instruction.has(Modifier.BOUND_CTRL);
  }

  static @Nullable Dpp of(Instruction instruction, int waveSize) {
    return instruction.has(Modifier.DPP) || instruction.has(Modifier.DPP8)
        ? new Dpp(instruction, waveSize)
        : null;
  }

  /** The lanes that an instruction writes. */
  static long writtenLanes(@Nullable Dpp dpp, Wavefront wave) {
    return dpp == null ? wave.exec() : dpp.written(wave);
  }

  void gather(Wavefront wave, int[] from, int[] to) {
    long readable = readable(wave);
    for (int lane = 0; lane < origins.length; lane++) {
      to[lane] = hasOrigin(lane, readable) ? from[origins[lane]] : 0;
    }
  }

  private long written(Wavefront wave) {
    long lanes = wave.exec() & enabled;
    if (!zeroFills) {
      long readable = readable(wave);
      for (int lane = 0; lane < origins.length; lane++) {
        lanes &= hasOrigin(lane, readable) ? -1 : ~(1L << lane);
      }
    }
    return lanes;
  }

  private long readable(Wavefront wave) {
    return fetchesInactive ? wave.allLanes() : wave.exec();
  }

  private boolean hasOrigin(int lane, long readable) {
    return origins[lane] != NO_LANE && (readable >> origins[lane] & 1) != 0;
  }

  private static int origin(int control, int lane, int waveSize) {
    if (control <= 0xff) {
      return (lane & ~3) | (control >> 2 * (lane & 3) & 3);
    }
    int row = lane & -ROW;
    int column = lane - row;
    int amount = control & 0xf;
    return switch (control >> 4) {
      case 0x10 -> column + amount < ROW ? lane + amount : NO_LANE; // row_shl
      case 0x11 -> column >= amount ? lane - amount : NO_LANE; // row_shr
      case 0x12 -> row + Math.floorMod(column - amount, ROW); // row_ror
      case 0x15 -> row + amount; // row_share, row_newbcast
      case 0x16 -> lane ^ amount; // row_xmask
      default -> fixedOrigin(control, lane, waveSize);
    };
  }

  private static int fixedOrigin(int control, int lane, int waveSize) {
    return switch (control) {
      case 0x130 -> lane + 1 < waveSize ? lane + 1 : NO_LANE; // wave_shl
      case 0x134 -> (lane + 1) % waveSize; // wave_rol
      case 0x138 -> lane > 0 ? lane - 1 : NO_LANE; // wave_shr
      case 0x13c -> Math.floorMod(lane - 1, waveSize); // wave_ror
      case 0x140 -> lane ^ 15; // row_mirror
      case 0x141 -> lane ^ 7; // row_half_mirror
      case 0x142 -> lane >= ROW ? (lane & -ROW) - 1 : NO_LANE; // row_bcast:15
      case 0x143 -> lane >= 2 * ROW ? 2 * ROW - 1 : NO_LANE; // row_bcast:31
      default -> throw new IllegalArgumentException("No DPP control " + control);
    };
  }
}
