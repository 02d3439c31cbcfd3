package org.lanescope.codeobject.dwarf;

import java.util.Optional;
import org.lanescope.core.SourceLine;

/**
 * The source position of the instructions from {@code start} up to {@code end}, never empty.
 *
 * @param file joined with its directory and the compiler's, and free of {@code .} and {@code ..}
 * @param line 0 for code that belongs to no line
 * @param column 0 if unknown
 * @param isStatement whether the compiler recommends the start for a breakpoint
 * @param prologueEnd whether the start is where a function's own code begins
 */
public record LineRow(
    long start,
    long end,
    String file,
    int line,
    int column,
    boolean isStatement,
    boolean prologueEnd) {

  /** The line, unless the code belongs to none. */
  public Optional<SourceLine> sourceLine() {
    return line == 0 ? Optional.empty() : Optional.of(new SourceLine(file, line));
  }
}
