package org.lanescope.report.read;

import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.LaneMask;
import org.lanescope.core.Reading;
import org.lanescope.core.Register;
import org.lanescope.core.StopReason;

/** What the index keeps of a wave: where its text is, and what every list of waves shows. */
final class WaveEntry {
  private static final int FIRST_TTMP = 6;
  private static final int LAST_TTMP = 11;

  final WaveHeader header;

  /** Its number among the headers of its writer, damaged ones included. */
  final int ordinal;

  final long start;
  long registersEnd;
  long end;

  /** Where its printed LDS ends. */
  int ldsBytes;

  /** Whether the agent got as far as the disassembly, which comes last. */
  boolean finished;

  boolean hasGaps;

  /** Whether the lines after the header may be another wave's. */
  boolean unsure;

  boolean hasTrapStatus;
  private boolean seen32;
  private boolean seen64;
  private long exec;
  private RegisterLine.@Nullable Width execWidth;
  private final int[] ttmps = new int[LAST_TTMP - FIRST_TTMP + 1];
  private int knownTtmps;

  WaveEntry(WaveHeader header, int ordinal, Line line) {
    this.header = header;
    this.ordinal = ordinal;
    start = line.offset;
    registersEnd = line.nextOffset;
    end = line.nextOffset;
  }

  void noteLanes(int lanes) {
    seen32 |= lanes == 32;
    seen64 |= lanes > 32;
  }

  void noteScalar(Register register, long value, RegisterLine.Width width) {
    switch (register.kind()) {
      case EXEC -> {
        exec = value;
        execWidth = width;
        seen32 |= width == RegisterLine.Width.WORD;
        seen64 |= width == RegisterLine.Width.DOUBLE_WORD;
      }
      case TTMP -> {
        if (register.index() >= FIRST_TTMP && register.index() <= LAST_TTMP) {
          ttmps[register.index() - FIRST_TTMP] = (int) value;
          knownTtmps |= 1 << register.index();
        }
      }
      case TRAPSTS -> hasTrapStatus = true;
      default -> {}
    }
  }

  /** Where nothing tells, 64, so that no lane is hidden; no lane has a value then. */
  int size() {
    return seen32 && !seen64 && !unsure ? 32 : 64;
  }

  /** Whether a scalar that was printed so has all its digits. */
  boolean isWhole(Register register, RegisterLine.Width width) {
    return width == RegisterLine.Width.DOUBLE_WORD
        || register.bits(size()) == Integer.SIZE
        || register.kind() == Register.Kind.XNACK_MASK && width == RegisterLine.Width.WORD;
  }

  Reading<LaneMask> exec() {
    if (unsure) {
      return Reading.unavailable(WaveText.INTERLEAVED);
    }
    return execWidth != null && isWhole(Register.EXEC, execWidth)
        ? Reading.of(new LaneMask(exec, size()))
        : Reading.unavailable(WaveText.MISSING);
  }

  /** One of the trap temporaries that tell where a wave belongs. */
  OptionalInt ttmp(Register register) {
    return !unsure && (knownTtmps >>> register.index() & 1) != 0
        ? OptionalInt.of(ttmps[register.index() - FIRST_TTMP])
        : OptionalInt.empty();
  }

  boolean hasFaulted() {
    return header.reasons().stream().anyMatch(StopReason::isFatal);
  }
}
