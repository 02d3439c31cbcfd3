package org.lanescope.report.read;

import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import org.lanescope.core.Register;
import org.lanescope.core.Target;

/**
 * Follows the lines after one header, and notices those that one wave cannot have printed: a second
 * heading of a kind, or a register or row that is not after the last.
 */
final class WaveBlock {

  private static final int ROW_WORD_BYTES = 9;
  private static final int KINDS = Register.Kind.values().length;

  private final WaveEntry entry;
  private final Set<String> headings = new HashSet<>();
  private final int[] nextIndex = new int[KINDS];
  private final RegisterLine.Scalars scalars = this::scalar;
  private LineKind phase = LineKind.SECTION;
  private long lastRow = -1;
  private boolean mixed;

  WaveBlock(WaveEntry entry) {
    this.entry = entry;
  }

  boolean isMixed() {
    return mixed;
  }

  boolean hasEnded() {
    return phase == LineKind.END;
  }

  /** Returns whether the line held nothing else. */
  boolean accept(LineKind kind, Line line) {
    boolean clean =
        switch (kind) {
          case SECTION, LDS, KERNARGS, DISASSEMBLY, END -> heading(kind, line);
          case SCALARS -> RegisterLine.readScalars(line, scalars);
          case VECTOR -> vector(line);
          case ROW -> row(line);
          default -> true;
        };
    entry.hasGaps |= !clean && !entry.finished;
    if (phase == LineKind.SECTION) {
      entry.registersEnd = line.nextOffset;
    }
    if (!entry.finished) {
      entry.end = line.nextOffset;
    }
    return clean;
  }

  private boolean heading(LineKind kind, Line line) {
    String name =
        kind == LineKind.SECTION
            ? line.text(line.content, line.afterName(line.content))
            : kind.name();
    mixed |= !headings.add(name) || entry.finished && kind != LineKind.END;
    entry.finished |= kind == LineKind.DISASSEMBLY || kind == LineKind.END;
    phase = kind;
    lastRow = -1;
    // Up to ROCm 4.2, the general class repeats the registers of the others.
    if (name.equals("general")) {
      Arrays.fill(nextIndex, 0);
    }
    return true;
  }

  private void scalar(Register register, long value, RegisterLine.Width width) {
    boolean numbered =
        register.kind() == Register.Kind.SGPR || register.kind() == Register.Kind.TTMP;
    if (numbered || phase == LineKind.SECTION) {
      follow(register);
      entry.noteScalar(register, value, width);
    }
  }

  private void follow(Register register) {
    int kind = register.kind().ordinal();
    mixed |= phase != LineKind.SECTION || register.index() < nextIndex[kind];
    entry.hasGaps |= register.index() > nextIndex[kind] && register.kind() != Register.Kind.TTMP;
    nextIndex[kind] = register.index() + 1;
  }

  private boolean vector(Line line) {
    follow(RegisterLine.vectorOf(line));
    int size = RegisterLine.lanesByLength(line);
    if (size != 0) {
      entry.noteLanes(size);
      return true;
    }
    RegisterLine.Lanes lanes = RegisterLine.readLanes(line);
    entry.noteLanes(lanes.known() >>> Integer.SIZE == 0 ? 0 : Long.SIZE);
    entry.hasGaps |= lanes.known() != -1;
    return lanes.clean();
  }

  private boolean row(Line line) {
    if (phase != LineKind.LDS) {
      return true;
    }
    int colon = line.afterHex(line.content + 2);
    long address = line.number(line.content + 2, colon, 16);
    long end = address + (line.end - colon - 1) / ROW_WORD_BYTES * Integer.BYTES;
    boolean clean = (line.end - colon - 1) % ROW_WORD_BYTES == 0;
    mixed |= address <= lastRow;
    lastRow = address;
    if (address >= 0 && address < Target.MAX_LDS_BYTES) {
      entry.ldsBytes = (int) Math.min(end, address + WaveMemory.ROW_BYTES);
    }
    return clean;
  }
}
