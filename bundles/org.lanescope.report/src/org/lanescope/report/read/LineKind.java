package org.lanescope.report.read;

import org.lanescope.core.Register;

/**
 * The lines that the agent prints. They are known by how they begin, wherever that is in the line,
 * so that no list of the prefixes of launchers and loggers is needed.
 */
enum LineKind {
  HEADER,
  SECTION,
  SCALARS,
  VECTOR,
  LDS,
  KERNARGS,
  ROW,
  DISASSEMBLY,
  CODE_OBJECT,
  LOADED_AT,
  INSTRUCTION,
  END,
  OTHER;

  static final int MAX_PREFIX_BYTES = 256;

  /** Tells the kind, and sets where the line's content starts. */
  static LineKind of(Line line) {
    int last = Math.min(line.end, line.start + MAX_PREFIX_BYTES);
    boolean wordStarts = true;
    for (int at = line.afterSpaces(line.start); at < last; at++) {
      int letter = line.bytes[at];
      LineKind kind = wordStarts ? startingAt(line, at) : OTHER;
      if (kind != OTHER) {
        line.content = at;
        return kind;
      }
      wordStarts =
          letter == ' ' || letter == ':' || letter == ']' || letter == '|' || letter == '`';
    }
    line.content = line.start;
    return OTHER;
  }

  private static LineKind startingAt(Line line, int at) {
    int letter = line.bytes[at];
    return switch (letter) {
      case '0' -> afterAddress(line, at);
      case '=' -> INSTRUCTION.when(line.has(at, "=> ") && line.has(line.afterSpaces(at + 2), "0x"));
      case 'D' ->
          DISASSEMBLY.when(
              line.has(at, "Disassembly for function ") || line.has(at, "Disassembly:"));
      case 'E' -> END.when(line.has(at, "End of disassembly"));
      case 'G' -> KERNARGS.when(line.has(at, "Global memory (kernarg"));
      case 'L' -> LDS.when(line.has(at, "Local memory content"));
      default -> letter >= 'a' && letter <= 'z' ? afterName(line, at) : OTHER;
    };
  }

  private static LineKind afterAddress(Line line, int at) {
    if (line.at(at + 1) != 'x') {
      return OTHER;
    }
    int end = line.afterHex(at + 2);
    if (line.has(end, ": ")) {
      return RegisterLine.digitsAt(line, line.afterSpaces(end + 1)) == 8 ? ROW : INSTRUCTION;
    }
    return INSTRUCTION.when(line.has(end, " <+") || line.has(end, " <-"));
  }

  private static LineKind afterName(Line line, int at) {
    int end = line.afterName(at);
    if (line.has(end, ": ")) {
      int value = line.afterSpaces(end + 1);
      if (line.at(value) == '[') {
        Register register = RegisterLine.registerAt(line, at, end);
        return VECTOR.when(register != null && register.isVector());
      }
      return line.has(at, "wave_") && line.has(value, "pc=")
          ? HEADER
          : SCALARS.when(RegisterLine.digitsAt(line, value) != 0);
    }
    if (line.has(end, " registers:")) {
      return SECTION;
    }
    return line.has(at, "code object: ")
        ? CODE_OBJECT
        : LOADED_AT.when(line.has(at, "loaded at: ["));
  }

  private LineKind when(boolean condition) {
    return condition ? this : OTHER;
  }
}
