package org.lanescope.ui.presentation.memory;

import org.lanescope.ui.presentation.Settings;
import org.lanescope.ui.presentation.grid.ValueFormat;

/** How memory is cut into cells and rows, and what is drawn over them. */
public record MemoryStyle(ValueFormat format, int rowWidth, boolean heatMap, boolean banks) {
  /** The most cells in a row. */
  public static final int MAX_ROW_WIDTH = 1024;

  private static final String FORMAT = "format";
  private static final String ROW_WIDTH = "rowWidth";
  private static final String HEAT_MAP = "heatMap";
  private static final String BANKS = "banks";

  public MemoryStyle {
    rowWidth = Math.clamp(rowWidth, 1, MAX_ROW_WIDTH);
  }

  static MemoryStyle from(Settings settings) {
    return new MemoryStyle(
        settings.choice(FORMAT, ValueFormat.I32),
        settings.number(ROW_WIDTH, 8),
        settings.flag(HEAT_MAP, true),
        settings.flag(BANKS, true));
  }

  void store(Settings settings) {
    settings.put(FORMAT, format.name());
    settings.put(ROW_WIDTH, Integer.toString(rowWidth));
    settings.put(HEAT_MAP, Boolean.toString(heatMap));
    settings.put(BANKS, Boolean.toString(banks));
  }

  public MemoryStyle withFormat(ValueFormat newFormat) {
    return new MemoryStyle(newFormat, rowWidth, heatMap, banks);
  }

  public MemoryStyle withRowWidth(int cells) {
    return new MemoryStyle(format, cells, heatMap, banks);
  }

  public MemoryStyle withHeatMap(boolean on) {
    return new MemoryStyle(format, rowWidth, on, banks);
  }

  public MemoryStyle withBanks(boolean on) {
    return new MemoryStyle(format, rowWidth, heatMap, on);
  }

  int rowBytes() {
    return rowWidth * format.bytes();
  }
}
