package org.lanescope.codeobject.dwarf;

import java.util.function.Consumer;
import org.lanescope.codeobject.binary.ByteReader;
import org.lanescope.codeobject.binary.FormatException;

/** The state machine that turns a line table's opcodes into rows. */
final class LineProgram {
  private static final int EXTENDED = 0;
  private static final int COPY = 1;
  private static final int ADVANCE_PC = 2;
  private static final int ADVANCE_LINE = 3;
  private static final int SET_FILE = 4;
  private static final int SET_COLUMN = 5;
  private static final int NEGATE_STATEMENT = 6;
  private static final int CONSTANT_ADD_PC = 8;
  private static final int FIXED_ADVANCE_PC = 9;
  private static final int SET_PROLOGUE_END = 10;
  private static final int END_SEQUENCE = 1;
  private static final int SET_ADDRESS = 2;

  /** The part of the header that gives the opcodes their meaning. */
  record Parameters(
      int instructionSize,
      boolean startsAsStatement,
      int lineBase,
      int lineRange,
      int opcodeBase,
      ByteReader operandCounts) {
    static Parameters read(ByteReader in) {
      int instructionSize = in.u8();
      boolean startsAsStatement = in.skip(1).u8() != 0;
      int lineBase = (byte) in.u8();
      int lineRange = in.u8();
      int opcodeBase = in.u8();
      if (lineRange == 0) {
        throw new FormatException("a line table has a line range of 0");
      }
      ByteReader operandCounts = new ByteReader("a line table", in.slice(opcodeBase - 1));
      return new Parameters(
          instructionSize, startsAsStatement, lineBase, lineRange, opcodeBase, operandCounts);
    }
  }

  private final Parameters parameters;
  private final FileTable files;
  private final DwarfSections sections;
  private final Consumer<LineSequence> sequences;

  private LineSequence sequence;
  private long address;
  private long file;
  private int line;
  private int column;
  private boolean isStatement;
  private boolean prologueEnd;

  LineProgram(
      Parameters parameters,
      FileTable files,
      DwarfSections sections,
      Consumer<LineSequence> sequences) {
    this.parameters = parameters;
    this.files = files;
    this.sections = sections;
    this.sequences = sequences;
    sequence = new LineSequence(files);
  }

  void run(ByteReader in) {
    startSequence();
    while (in.hasRemaining()) {
      int opcode = in.u8();
      if (opcode >= parameters.opcodeBase()) {
        int special = opcode - parameters.opcodeBase();
        advance(special / parameters.lineRange());
        line += parameters.lineBase() + special % parameters.lineRange();
        addRow();
      } else {
        runStandard(opcode, in);
      }
    }
  }

  private void runStandard(int opcode, ByteReader in) {
    switch (opcode) {
      case EXTENDED -> runExtended(in.section(in.uleb128()));
      case COPY -> addRow();
      case ADVANCE_PC -> advance(in.uleb128());
      case ADVANCE_LINE -> line += (int) in.sleb128();
      case SET_FILE -> file = in.uleb128();
      case SET_COLUMN -> column = (int) in.uleb128();
      case NEGATE_STATEMENT -> isStatement = !isStatement;
      case CONSTANT_ADD_PC -> advance((255 - parameters.opcodeBase()) / parameters.lineRange());
      case FIXED_ADVANCE_PC -> address += in.u16();
      case SET_PROLOGUE_END -> prologueEnd = true;
      default -> {
        for (int left = parameters.operandCounts().at(opcode - 1).u8(); left > 0; left--) {
          in.uleb128();
        }
      }
    }
  }

  private void runExtended(ByteReader in) {
    int opcode = in.u8();
    if (opcode == SET_ADDRESS) {
      address = in.u64();
    } else if (opcode == END_SEQUENCE) {
      if (sequence.end(address) && sections.isCode(sequence.start())) {
        sequences.accept(sequence);
      }
      startSequence();
    }
  }

  private void advance(long instructions) {
    address += instructions * parameters.instructionSize();
  }

  private void addRow() {
    sequence.add(address, file, line, column, isStatement, prologueEnd);
    prologueEnd = false;
  }

  private void startSequence() {
    sequence = new LineSequence(files);
    address = 0;
    file = 1;
    line = 1;
    column = 0;
    isStatement = parameters.startsAsStatement();
    prologueEnd = false;
  }
}
