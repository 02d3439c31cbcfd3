package org.lanescope.debugger.unwind;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import org.lanescope.core.DecodedInstruction;
import org.lanescope.core.InstructionKind;

/** The instructions of a function by their indexes, in blocks that run straight through. */
final class FlowGraph {
  /** A long branch is s_getpc, two additions and s_setpc, with a few waits between them. */
  private static final int LONG_BRANCH_LENGTH = 8;

  private final List<Statement> statements;
  private final long[] addresses;
  private final BitSet starts = new BitSet();
  private final Map<Integer, Integer> jumps = new HashMap<>();
  private final Map<Integer, BitSet> neededAtStart = new HashMap<>();

  FlowGraph(List<DecodedInstruction> instructions) {
    statements = instructions.stream().map(Statement::of).toList();
    addresses = instructions.stream().mapToLong(DecodedInstruction::address).toArray();
    starts.set(0);
    starts.set(size());
    for (int i = 0; i < size(); i++) {
      int target = targetOf(i).stream().mapToInt(this::exactIndex).findFirst().orElse(-1);
      if (target >= 0) {
        jumps.put(i, target);
        starts.set(target);
      }
      if (target >= 0 || at(i).text().endsFlow()) {
        starts.set(i + 1);
      }
    }
  }

  int size() {
    return statements.size();
  }

  Statement at(int index) {
    return statements.get(index);
  }

  /** The instruction that holds an address; -1 before the first. */
  int indexOf(long address) {
    int found = exactIndex(address);
    return found < 0 ? -found - 2 : found;
  }

  int blockStart(int index) {
    return starts.previousSetBit(index);
  }

  int blockEnd(int index) {
    return starts.nextSetBit(index + 1);
  }

  /** The starts of the blocks that can follow the one with an instruction. */
  List<Integer> successors(int index) {
    int last = blockEnd(index) - 1;
    List<Integer> successors = new ArrayList<>();
    if (jumps.containsKey(last)) {
      successors.add(jumps.get(last));
    }
    if (last + 1 < size() && !at(last).text().endsFlow()) {
      successors.add(last + 1);
    }
    return successors;
  }

  /** Whether the block with an instruction ends with a return or a tail call. */
  boolean leavesFunction(int index) {
    int last = blockEnd(index) - 1;
    return at(last).instruction().kind() == InstructionKind.INDIRECT_JUMP
        && !jumps.containsKey(last);
  }

  /** The cells that are read after an instruction before they are written. */
  BitSet neededAfter(int index) {
    if (neededAtStart.isEmpty()) {
      findNeeds();
    }
    return neededFrom(index + 1, index);
  }

  private BitSet neededFrom(int first, int inBlock) {
    BitSet needed = new BitSet();
    successors(inBlock).forEach(next -> needed.or(neededAtStart.getOrDefault(next, needed)));
    for (int i = blockEnd(inBlock) - 1; i >= first; i--) {
      at(i).markNeeds(needed);
    }
    return needed;
  }

  private void findNeeds() {
    boolean changed = true;
    while (changed) {
      changed = false;
      for (int start = blockStart(size() - 1); start >= 0; start = blockStart(start - 1)) {
        BitSet needed = neededFrom(start, start);
        changed |= !needed.equals(neededAtStart.put(start, needed));
      }
    }
  }

  private int exactIndex(long address) {
    return Arrays.binarySearch(addresses, address);
  }

  private OptionalLong targetOf(int index) {
    DecodedInstruction instruction = at(index).instruction();
    return switch (instruction.kind()) {
      case BRANCH -> instruction.branchTarget();
      case INDIRECT_JUMP -> longBranchTarget(index);
      default -> OptionalLong.empty();
    };
  }

  private OptionalLong longBranchTarget(int jump) {
    for (int i = jump - 1; i >= Math.max(0, jump - LONG_BRANCH_LENGTH); i--) {
      if (at(i).text().operand(0).equals(at(jump).text().operand(0))) {
        return addressFormedAt(i);
      }
    }
    return OptionalLong.empty();
  }

  /** The address that {@code s_getpc} and the addition after it make, if that starts here. */
  private OptionalLong addressFormedAt(int index) {
    Statement first = at(index);
    if (!first.mnemonic().startsWith("s_getpc") || first.cells(0).length == 0) {
      return OptionalLong.empty();
    }
    for (int i = index + 1; i < Math.min(size(), index + LONG_BRANCH_LENGTH); i++) {
      if (at(i).mnemonic().startsWith("s_add_") && at(i).written().get(first.cells(0)[0])) {
        long base = first.instruction().nextAddress();
        return at(i).number(2).stream().map(distance -> base + (int) distance).findFirst();
      }
    }
    return OptionalLong.empty();
  }
}
