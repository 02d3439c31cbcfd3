package org.lanescope.ui.presentation.memory;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.lanescope.core.Reading;
import org.lanescope.core.SharedVariable;
import org.lanescope.ui.presentation.Words;
import org.lanescope.ui.presentation.grid.CellPosition;

/** How a region is cut into rows: as one section, or as one for each variable. */
record Layout(List<Section> sections) {
  /** A shorter gap before a variable only aligns it. */
  private static final int PADDING = 16;

  /** A row of the grid, as a row of its section. */
  record Line(Section section, long row) {}

  static Layout of(
      Region region, List<SharedVariable> variables, MemoryStyle style, Declared declared) {
    if (variables.isEmpty()) {
      return new Layout(List.of(Section.plain(null, new Span(0, region.size()), style)));
    }
    List<Section> sections = new ArrayList<>();
    for (SharedVariable variable : variables) {
      if (variable.offset() instanceof Reading.Unavailable<Integer>(String reason)) {
        String caption = Section.declarationOf(variable) + ": address unknown (" + reason + ")";
        sections.add(Section.plain(caption, new Span(0, 0), style));
      }
    }
    int padding = sections.isEmpty() ? PADDING : 1;
    long end = 0;
    for (Section placed : placed(variables, style, declared)) {
      if (placed.span().start() - end >= padding) {
        sections.add(gap(end, placed.span().start(), style));
      }
      sections.add(placed);
      end = Math.max(end, placed.span().end());
    }
    if (end < region.size()) {
      sections.add(gap(end, region.size(), style));
    }
    return new Layout(sections);
  }

  private static List<Section> placed(
      List<SharedVariable> variables, MemoryStyle style, Declared declared) {
    return variables.stream()
        .flatMap(
            variable ->
                variable
                    .offset()
                    .known()
                    .map(at -> Section.of(variable, at, style, declared))
                    .stream())
        .sorted(Comparator.comparingLong(section -> section.span().start()))
        .toList();
  }

  private static Section gap(long start, long end, MemoryStyle style) {
    String caption = Words.line("In no known variable", "as " + style.format().label());
    return Section.plain(caption, new Span(start, end - start), style);
  }

  boolean hasVariables() {
    return sections.getFirst().caption() != null;
  }

  long rows() {
    return sections.stream().mapToLong(Section::rows).sum();
  }

  int columns() {
    return sections.stream()
        .filter(section -> section.span().length() > 0)
        .mapToInt(Section::rowWidth)
        .max()
        .orElse(1);
  }

  /** A row past the end counts as one of the last section. */
  Line line(long row) {
    long rest = row;
    int index = 0;
    while (index < sections.size() - 1 && rest >= sections.get(index).rows()) {
      rest -= sections.get(index++).rows();
    }
    return new Line(sections.get(index), rest);
  }

  /** The bytes of whole rows. */
  Span rowsSpan(long firstRow, long count) {
    long start = startOf(firstRow);
    return new Span(start, Math.max(0, startOf(firstRow + count) - start));
  }

  /** The cell that holds a byte, or else the next one. */
  CellPosition cellAt(long offset) {
    long rowsBefore = 0;
    int index = 0;
    while (index < sections.size() - 1 && offset >= sections.get(index).span().end()) {
      rowsBefore += sections.get(index++).rows();
    }
    CellPosition within = sections.get(index).cellAt(offset);
    return new CellPosition(rowsBefore + within.row(), within.column());
  }

  private long startOf(long row) {
    Line line = line(row);
    return line.section().offsetOf(line.row());
  }
}
