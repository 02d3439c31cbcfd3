package org.lanescope.ui.presentation.memory;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.Address;
import org.lanescope.core.AddressSpace;
import org.lanescope.core.NameFolding;
import org.lanescope.core.SharedVariable;
import org.lanescope.ui.presentation.Words;
import org.lanescope.ui.presentation.grid.CellPosition;
import org.lanescope.ui.presentation.grid.ValueFormat;

/**
 * A stretch of a region in cells of one format: a variable, or bytes that are known to be none.
 *
 * @param caption if set, takes a row of its own above the cells
 */
record Section(
    @Nullable String caption,
    @Nullable SharedVariable variable,
    Span span,
    ValueFormat format,
    int rowWidth) {
  static Section plain(@Nullable String caption, Span span, MemoryStyle style) {
    return new Section(caption, null, span, style.format(), style.rowWidth());
  }

  /** A variable in its own type and with its own rows, but for what the user has overruled. */
  static Section of(SharedVariable variable, int offset, MemoryStyle style, Declared declared) {
    ValueFormat format = declared.format() ? formatOf(variable) : style.format();
    long elementBytes = elementBytes(variable);
    List<Integer> dimensions = variable.dimensions();
    long rowBytes = elementBytes * (dimensions.size() > 1 ? dimensions.getLast() : 1);
    boolean hasRows = dimensions.size() > 1 || elementBytes > Long.BYTES;
    long cells =
        declared.rowWidth() && hasRows ? Math.ceilDiv(rowBytes, format.bytes()) : style.rowWidth();
    long most =
        Math.clamp(Math.ceilDiv(variable.size(), format.bytes()), 1, MemoryStyle.MAX_ROW_WIDTH);
    String caption =
        Words.line(
            declarationOf(variable),
            new Address(AddressSpace.LOCAL, offset).toString(),
            format == formatOf(variable) && variable.scalar() != null
                ? ""
                : "as " + format.label());
    return new Section(
        caption,
        variable,
        new Span(offset, variable.size()),
        format,
        (int) Math.clamp(cells, 1, most));
  }

  /** Such as {@code float tile[8][18]}. */
  static String declarationOf(SharedVariable variable) {
    String subscripts = subscripts(variable.dimensions().stream());
    String type = variable.type();
    return type.endsWith(subscripts)
        ? NameFolding.fold(type.substring(0, type.length() - subscripts.length()).strip())
            + " "
            + variable.name()
            + subscripts
        : NameFolding.fold(type) + " " + variable.name();
  }

  long rows() {
    return captionRows() + Math.ceilDiv(span.length(), rowBytes());
  }

  /** Where a row starts, counted in this section. A caption's row has the start of the next. */
  long offsetOf(long row) {
    return span.start() + Math.max(0, row - captionRows()) * rowBytes();
  }

  /** Empty in a caption, and past the end of a row or of the section. */
  OptionalLong offsetOf(long row, int column) {
    long offset = offsetOf(row) + (long) column * format.bytes();
    return row >= captionRows() && column < rowWidth && offset < span.end()
        ? OptionalLong.of(offset)
        : OptionalLong.empty();
  }

  CellPosition cellAt(long offset) {
    long within = Math.max(0, offset - span.start());
    return new CellPosition(
        captionRows() + within / rowBytes(), (int) (within % rowBytes() / format.bytes()));
  }

  /** The subscripts of the element that holds a byte, such as {@code [3][5]}. */
  String indexAt(long offset) {
    if (variable == null) {
      return "";
    }
    Deque<Long> indices = new ArrayDeque<>();
    long element = (offset - span.start()) / elementBytes(variable);
    for (int dimension : variable.dimensions().reversed()) {
      indices.addFirst(element % Math.max(1, dimension));
      element /= Math.max(1, dimension);
    }
    return subscripts(indices.stream());
  }

  /** The element that holds a byte, and how far into it that is. */
  Optional<String> nameAt(long offset) {
    return Optional.ofNullable(variable)
        .map(
            known -> {
              long inside = (offset - span.start()) % elementBytes(known);
              return known.name() + indexAt(offset) + (inside == 0 ? "" : ", byte " + inside);
            });
  }

  private int captionRows() {
    return caption == null ? 0 : 1;
  }

  private int rowBytes() {
    return rowWidth * format.bytes();
  }

  private static String subscripts(Stream<? extends Number> indices) {
    return indices.map(index -> "[" + index + "]").collect(Collectors.joining());
  }

  private static long elementBytes(SharedVariable variable) {
    long bytes = variable.size();
    for (int dimension : variable.dimensions()) {
      bytes /= Math.max(1, dimension);
    }
    return Math.max(1, bytes);
  }

  private static ValueFormat formatOf(SharedVariable variable) {
    return Arrays.stream(ValueFormat.values())
        .filter(format -> format.label().equals(variable.scalar()))
        .findFirst()
        .orElse(elementBytes(variable) % Integer.BYTES == 0 ? ValueFormat.HEX32 : ValueFormat.HEX8);
  }
}
