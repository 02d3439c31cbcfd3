package org.lanescope.ui.presentation.grid;

/** A place in a grid. Rows are long, as a buffer may hold gigabytes. */
public record CellPosition(long row, int column) {}
