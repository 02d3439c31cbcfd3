package org.lanescope.report.read;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.lanescope.codeobject.MangledNames;
import org.lanescope.core.CodeExcerpt;
import org.lanescope.core.ListedInstruction;
import org.lanescope.core.SourceLine;

/** One disassembly of a log, and the code object that it names. */
final class Excerpt {
  private static final int MAX_INSTRUCTIONS = 256;
  private static final int SOURCE_COLUMN = 8;
  private static final String FOR_FUNCTION = "Disassembly for function ";
  private static final Pattern INSTRUCTION =
      Pattern.compile(
          "(=> +)?0x(\\p{XDigit}{1,16})(?: <([+-]\\d{1,10})>)?: +([a-z][\\w.]*(?:"
              + " [^#]*)?)(?:#.*)?");
  private static final Pattern FOREIGN = Pattern.compile(": (?<!:: )|   |\\b0x\\p{XDigit}{9}.* <");
  private static final Pattern RANGE =
      Pattern.compile("loaded at: \\[0x(\\p{XDigit}{1,16})-0x(\\p{XDigit}{1,16})]");
  private static final Pattern FILE = Pattern.compile("([^:]*+):");
  private static final Pattern SOURCE = Pattern.compile("([1-9]\\d{0,6})( +|$)");

  /** The {@link WaveEntry#ordinal} of the header before it. */
  final int ordinal;

  private final List<ListedInstruction> instructions = new ArrayList<>();
  private final @Nullable String function;
  private @Nullable Long functionStart;
  private @Nullable Long pc;
  private @Nullable String uri;
  private @Nullable Load load;
  private @Nullable String file;
  private @Nullable SourceLine source;

  /** A browser may have taken the columns away. */
  private boolean aligned;

  /** A code object in the memory of a process. */
  record Load(String uri, long start, long size) {}

  Excerpt(int ordinal, String heading) {
    this.ordinal = ordinal;
    String name =
        heading.startsWith(FOR_FUNCTION) && heading.endsWith(":")
            ? heading.substring(FOR_FUNCTION.length(), heading.length() - 1)
            : "";
    function =
        !name.isEmpty() && WaveHeader.isName(name) ? MangledNames.signature(name).intern() : null;
  }

  /** Returns whether the line was understood. */
  boolean accept(LineKind kind, Line line) {
    String text = line.contentText();
    if (kind == LineKind.CODE_OBJECT) {
      uri = text.substring(text.indexOf(':') + 1).strip();
      aligned = line.content >= line.start + 2 && line.has(line.content - 2, "  ");
      return true;
    }
    if (kind == LineKind.INSTRUCTION) {
      return instruction(text, line.ended);
    }
    Matcher range = RANGE.matcher(text);
    if (range.matches() && uri != null) {
      long start = Long.parseUnsignedLong(range.group(1), 16);
      load = new Load(uri, start, Long.parseUnsignedLong(range.group(2), 16) - start);
    }
    return true;
  }

  private boolean instruction(String text, boolean whole) {
    Matcher parts = INSTRUCTION.matcher(text);
    if (!parts.matches() || FOREIGN.matcher(parts.group(4).strip()).find()) {
      return false;
    }
    long address = Long.parseUnsignedLong(parts.group(2), 16);
    long offset = parts.group(3) == null ? 0 : Long.parseLong(parts.group(3));
    if (parts.group(1) != null) {
      pc = address;
    }
    if (parts.group(3) != null && functionStart == null) {
      functionStart = address - offset;
    }
    if (whole
        && offset >= 0
        && instructions.size() < MAX_INSTRUCTIONS
        && (instructions.isEmpty() || address > instructions.getLast().address())) {
      instructions.add(
          new ListedInstruction(
              address, new byte[0], parts.group(4).strip(), function, offset, source));
    }
    return true;
  }

  /** Any other line between the instructions, which may name a source file or a line of it. */
  void acceptSource(String text) {
    Matcher number = SOURCE.matcher(text);
    if (file != null
        && number.lookingAt()
        && (!aligned || number.end() >= Math.min(SOURCE_COLUMN, text.length()))) {
      source = new SourceLine(file, Integer.parseInt(number.group(1)));
    } else if (FILE.matcher(text).matches() && (text.contains("/") || text.contains("."))) {
      file = text.substring(0, text.length() - 1).intern();
      source = null;
    }
  }

  /** Empty until the line with the arrow has come. */
  Optional<CodeExcerpt> code() {
    return Optional.ofNullable(pc)
        .map(at -> new CodeExcerpt(at, function, functionStart, List.copyOf(instructions)));
  }

  Optional<Load> load() {
    return Optional.ofNullable(load);
  }
}
