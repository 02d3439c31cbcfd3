package org.lanescope.debugger.unwind;

import java.util.BitSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.lanescope.core.InstructionKind;
import org.lanescope.debugger.unwind.Vector.Reach;

/**
 * Follows one instruction of a function: the copies, spills and reloads exactly, and of any other
 * only which registers it destroys.
 */
record Effects(FlowGraph graph, int waveSize, int clangVersion) {
  private static final Pattern STACK_ACCESS =
      Pattern.compile("(buffer|scratch)_(load|store)_(?:(dword(?:x\\d)?|b32|b64|b96|b128)|\\w+)");
  private static final Set<String> COPIES =
      Set.of(
          "v_mov_b32_e32",
          "v_mov_b64_e32",
          "v_accvgpr_write_b32",
          "v_accvgpr_read_b32",
          "v_accvgpr_mov_b32");

  void apply(int index, Contents contents) {
    Statement statement = graph.at(index);
    if (statement.instruction().kind() == InstructionKind.CALL) {
      duringCall(index, contents);
    } else if (statement.mnemonic().startsWith("s_")) {
      if (!ScalarEffects.apply(statement, index, contents)) {
        destroy(statement, contents);
      }
    } else if (!moveVector(statement, contents) && !accessStack(statement, contents)) {
      destroy(statement, contents);
    }
  }

  /**
   * A compiler that has seen the callee may keep a value in a register that the convention does not
   * protect. It has done so if it reads the register afterwards.
   */
  Contents duringCall(int index, Contents contents) {
    BitSet needed = graph.neededAfter(index);
    for (int cell = 0; cell < Cells.COUNT; cell++) {
      if (Cells.survivesCalls(cell, clangVersion)) {
        continue;
      }
      if (Cells.isVector(cell)) {
        Vector old = contents.vector(cell);
        Map<Integer, Scalar> lanes = needed.get(cell) ? old.lanes() : Map.of();
        contents.set(cell, new Vector(Vector.NO_CELL, Vector.NO_CELL, lanes));
      } else if (!needed.get(cell) || contents.scalar(cell).equals(Scalar.initial(cell))) {
        contents.set(cell, Scalar.UNKNOWN);
      }
    }
    destroy(graph.at(index), contents);
    return contents;
  }

  private void destroy(Statement statement, Contents contents) {
    Reach reach = statement.mnemonic().startsWith("v_writelane") ? Reach.ALL : reach(contents);
    boolean compares = statement.mnemonic().startsWith("v_cmp");
    Scalar[] masks = {contents.scalar(Cells.EXEC).fewer(), contents.scalar(Cells.EXEC + 1).fewer()};
    BitSet written = statement.written();
    for (int cell = written.nextSetBit(0); cell >= 0; cell = written.nextSetBit(cell + 1)) {
      if (Cells.isVector(cell)) {
        contents.set(cell, contents.vector(cell).overwrittenBy(Vector.UNKNOWN, reach));
      } else if (cell != Cells.EXEC + 1 || waveSize == Long.SIZE) {
        // A comparison gives 0 for every inactive lane. Pairs start at even cells.
        contents.set(cell, compares ? masks[waveSize == Long.SIZE ? cell % 2 : 0] : Scalar.UNKNOWN);
      }
    }
  }

  private boolean moveVector(Statement statement, Contents contents) {
    int[] to = statement.cells(0);
    int[] from = statement.cells(1);
    if (to.length == 0 || from.length != to.length) {
      return false;
    }
    int lane = (int) statement.number(2).orElse(-1);
    if (statement.mnemonic().startsWith("v_writelane") && lane >= 0) {
      contents.set(to[0], contents.vector(to[0]).withLane(lane, contents.scalar(from[0])));
    } else if (statement.mnemonic().startsWith("v_readlane")) {
      contents.set(to[0], contents.vector(from[0]).lane(lane));
    } else if (COPIES.contains(statement.mnemonic())) {
      for (int i = 0; i < to.length; i++) {
        contents.set(
            to[i], contents.vector(to[i]).overwrittenBy(contents.vector(from[i]), reach(contents)));
      }
    } else {
      return false;
    }
    return true;
  }

  private boolean accessStack(Statement statement, Contents contents) {
    Matcher access = STACK_ACCESS.matcher(statement.mnemonic());
    if (!access.matches()) {
      return false;
    }
    boolean isBuffer = access.group(1).equals("buffer");
    boolean stores = access.group(2).equals("store");
    boolean inWords = access.group(3) != null;
    int data = !isBuffer && stores ? 1 : 0;
    Contents.Slot first = slotOf(statement, 1 - data, isBuffer, contents).orElse(null);
    if (first == null || (!stores && !inWords)) {
      return false;
    }
    int[] cells = statement.cells(data);
    for (int i = 0; i < cells.length; i++) {
      Contents.Slot slot = new Contents.Slot(first.base(), (first.offset() & ~3) + i * 4);
      if (stores) {
        Vector stored = inWords ? saved(contents.vector(cells[i])) : Vector.UNKNOWN;
        contents.set(slot, contents.slot(slot).overwrittenBy(stored, reach(contents)));
      } else {
        contents.set(
            cells[i],
            contents.vector(cells[i]).overwrittenBy(contents.slot(slot), reach(contents)));
      }
    }
    return true;
  }

  /** An argument may be stored into a variable, which can then change through any pointer. */
  private Vector saved(Vector value) {
    return value.active() == Vector.NO_CELL || Cells.survivesCalls(value.active(), clangVersion)
        ? value
        : new Vector(Vector.NO_CELL, value.inactive(), value.lanes());
  }

  private Optional<Contents.Slot> slotOf(
      Statement statement, int laneAddress, boolean isBuffer, Contents contents) {
    int[] pointer = statement.cells(isBuffer ? 3 : 2);
    if (statement.text().operand(laneAddress).equals("off")
        && pointer.length == 1
        && contents.scalar(pointer[0]) instanceof Scalar.Initial(int base, int offset)) {
      int inLane = isBuffer ? offset / waveSize : offset;
      return Optional.of(new Contents.Slot(base, inLane + (int) statement.text().offset()));
    }
    return Optional.empty();
  }

  private Reach reach(Contents contents) {
    Reach low = reach(contents.scalar(Cells.EXEC));
    Reach high = waveSize == Long.SIZE ? reach(contents.scalar(Cells.EXEC + 1)) : low;
    return low == high ? low : Reach.UNKNOWN;
  }

  private static Reach reach(Scalar exec) {
    if (exec.isWithinInitialLanes()) {
      return exec instanceof Scalar.Initial ? Reach.ACTIVE : Reach.SOME_ACTIVE;
    }
    if (exec instanceof Scalar.OtherLanes) {
      return Reach.INACTIVE;
    }
    return exec.equals(Scalar.ALL_ONES) ? Reach.ALL : Reach.UNKNOWN;
  }
}
