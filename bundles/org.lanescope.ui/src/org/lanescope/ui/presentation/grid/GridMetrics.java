package org.lanescope.ui.presentation.grid;

/** The sizes, in points, that follow from a grid's monospaced font and its small variant. */
public record GridMetrics(
    double characterWidth, double smallCharacterWidth, int textHeight, int smallTextHeight) {
  public int rowHeight() {
    return textHeight + textHeight / 5;
  }

  public int headerHeight() {
    return textHeight + textHeight / 2;
  }

  /** The space on each side of a cell's text. */
  public int padding() {
    return (int) Math.round(characterWidth * 0.7);
  }

  /** The room for a lane's symbol at the start of its row. */
  public int symbolWidth() {
    return textHeight + 2;
  }

  public int width(int characters) {
    return (int) Math.ceil(characters * characterWidth);
  }

  public int smallWidth(int characters) {
    return (int) Math.ceil(characters * smallCharacterWidth);
  }
}
