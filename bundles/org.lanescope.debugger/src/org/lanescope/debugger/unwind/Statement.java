package org.lanescope.debugger.unwind;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.OptionalLong;
import org.lanescope.core.DecodedInstruction;
import org.lanescope.debugger.code.InstructionText;

/**
 * An instruction with the cells that it names.
 *
 * @param operands the cells of each operand
 * @param results how many of the first operands are written and not read
 * @param written those that it may change
 */
record Statement(
    DecodedInstruction instruction,
    InstructionText text,
    List<int[]> operands,
    int results,
    BitSet written) {
  private static final int[] NONE = {};

  static Statement of(DecodedInstruction instruction) {
    InstructionText text = InstructionText.parse(instruction.text());
    List<int[]> operands = new ArrayList<>();
    text.operands().forEach(operand -> operands.add(Cells.of(operand)));
    BitSet written = new BitSet();
    for (String target : text.targets()) {
      for (int cell : Cells.of(target)) {
        written.set(cell);
      }
    }
    return new Statement(instruction, text, operands, text.resultCount(), written);
  }

  String mnemonic() {
    return text.mnemonic();
  }

  int[] cells(int operand) {
    return operand < operands.size() ? operands.get(operand) : NONE;
  }

  /** The value of an operand that is a number. */
  OptionalLong number(int operand) {
    String spelled = text.operand(operand);
    boolean wrapped = spelled.startsWith("lit(") && spelled.endsWith(")");
    return InstructionText.number(wrapped ? spelled.substring(4, spelled.length() - 1) : spelled);
  }

  /** Turns the cells whose values are needed after it into those that are needed before it. */
  void markNeeds(BitSet needed) {
    if (!mnemonic().startsWith("v_writelane")) {
      needed.andNot(written);
    }
    int first = mnemonic().startsWith("s_addk") ? 0 : results;
    for (int operand = first; operand < operands.size(); operand++) {
      for (int cell : operands.get(operand)) {
        needed.set(cell);
      }
    }
  }
}
