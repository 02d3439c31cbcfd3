package org.lanescope.debugger.unwind;

import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.lanescope.core.DecodedInstruction;
import org.lanescope.core.InstructionKind;
import org.lanescope.core.Register;

/**
 * Follows a function's instructions along every path, to learn where it keeps what it was called
 * with. Unlike matching the usual prologue, that holds at every instruction.
 */
public final class FunctionAnalysis {
  static final int MAX_INSTRUCTIONS = 200_000;

  private final FlowGraph graph;
  private final Effects effects;
  private final Map<Integer, Contents> atBlockStart = new HashMap<>();
  private final int firstEpilogue;

  FunctionAnalysis(List<DecodedInstruction> instructions, int waveSize, int clangVersion) {
    graph = new FlowGraph(instructions);
    effects = new Effects(graph, waveSize, clangVersion);
    firstEpilogue =
        IntStream.range(0, graph.size())
            .filter(graph::leavesFunction)
            .findFirst()
            .orElse(graph.size());
  }

  /**
   * The rules before the instruction at an address, or during the call that holds it, unless no
   * path leads there.
   */
  Optional<InferredRules> rulesAt(long address) {
    if (atBlockStart.isEmpty()) {
      followAllPaths();
    }
    int index = graph.indexOf(address);
    Contents atStart = index < 0 ? null : atBlockStart.get(graph.blockStart(index));
    return Optional.ofNullable(atStart)
        .map(contents -> follow(contents, graph.blockStart(index), index))
        .map(
            contents ->
                isInsideCall(index, address) ? effects.duringCall(index, contents) : contents)
        .map(contents -> withFinalMask(index, contents))
        .map(contents -> new InferredRules(contents, effects.clangVersion()));
  }

  /** A function returns with the lanes that called it, though its saved masks are gone by then. */
  private Contents withFinalMask(int index, Contents contents) {
    if (graph.leavesFunction(index)
        && IntStream.range(index, graph.blockEnd(index)).noneMatch(this::changesMask)) {
      contents.set(Cells.EXEC, Scalar.initial(Cells.EXEC));
      contents.set(Cells.EXEC + 1, Scalar.initial(Cells.EXEC + 1));
    }
    return contents;
  }

  private boolean changesMask(int index) {
    BitSet written = graph.at(index).written();
    return written.get(Cells.EXEC) || written.get(Cells.EXEC + 1);
  }

  private boolean isInsideCall(int index, long address) {
    DecodedInstruction instruction = graph.at(index).instruction();
    return instruction.kind() == InstructionKind.CALL && address > instruction.address();
  }

  /** Whether an address is in or after the first block that returns. */
  boolean isFromEpilogueOn(long address) {
    return graph.indexOf(address) >= firstEpilogue;
  }

  /**
   * Whether what the compiler said of some registers at one address still holds for every lane that
   * is active at a later one. It does not for lanes that were off at the first; nor for a scalar
   * register that changed while some lanes were off, such as the counter of a loop that they left.
   */
  public boolean holdsForActiveLanes(long since, long address, Set<Register> registers) {
    Contents contents = Contents.initial();
    BitSet changedWhileDiverged = new BitSet();
    BitSet unreliable = new BitSet();
    for (int i = Math.max(0, graph.indexOf(since)); i < graph.indexOf(address); i++) {
      Statement statement = graph.at(i);
      effects.apply(i, contents);
      changedWhileDiverged.or(statement.written());
      if (statement.written().get(Cells.EXEC) && !isSpill(i, contents)) {
        if (!contents.scalar(Cells.EXEC).isWithinInitialLanes()) {
          return false;
        }
        if (!statement
            .mnemonic()
            .matches("s_and_saveexec.*|v_cmpx.*|s_(xor|andn2|and_not1)_b\\d+")) {
          unreliable.or(changedWhileDiverged);
        }
      }
    }
    return registers.stream()
        .filter(register -> !register.isVector())
        .noneMatch(register -> Cells.of(register).filter(unreliable::get).isPresent());
  }

  private boolean isSpill(int index, Contents after) {
    return graph.at(index).instruction().kind() == InstructionKind.ALL_LANES_ON
        || after.scalar(Cells.EXEC).equals(Scalar.ALL_ONES)
        || after.scalar(Cells.EXEC) instanceof Scalar.OtherLanes;
  }

  /** Whether a scalar register holds the caller's value before the instruction at an address. */
  public boolean isAsOnEntry(Register register, long address) {
    return rulesAt(address).filter(rules -> rules.isAsOnEntry(register)).isPresent();
  }

  private void followAllPaths() {
    atBlockStart.put(0, Contents.initial());
    TreeSet<Integer> pending = new TreeSet<>(List.of(0));
    while (!pending.isEmpty()) {
      int start = pending.removeFirst();
      Contents atEnd =
          follow(
              atBlockStart.getOrDefault(start, Contents.initial()), start, graph.blockEnd(start));
      for (int next : graph.successors(start)) {
        Contents known = atBlockStart.get(next);
        if (known == null) {
          atBlockStart.put(next, atEnd.copy());
        }
        if (known == null || known.meet(atEnd)) {
          pending.add(next);
        }
      }
    }
  }

  private Contents follow(Contents atStart, int start, int end) {
    Contents contents = atStart.copy();
    for (int index = start; index < end; index++) {
      effects.apply(index, contents);
    }
    return contents;
  }
}
