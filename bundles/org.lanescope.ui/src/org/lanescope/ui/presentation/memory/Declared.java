package org.lanescope.ui.presentation.memory;

/** Whether {@code __shared__} variables keep the cell type and the row width that they declare. */
public record Declared(boolean format, boolean rowWidth) {
  public static final Declared BOTH = new Declared(true, true);
}
