package org.lanescope.ui.widgets;

import java.util.List;
import java.util.Optional;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.Font;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.graphics.Region;
import org.lanescope.ui.presentation.LaneState;
import org.lanescope.ui.presentation.grid.Cell;
import org.lanescope.ui.presentation.grid.CellRange;
import org.lanescope.ui.presentation.grid.Grid;
import org.lanescope.ui.presentation.grid.GridMetrics;
import org.lanescope.ui.presentation.grid.GridViewport;

/** Paints what is in a grid's viewport, once. */
final class GridPainter {
  private static final double FOCUS_TINT = 0.13;
  private static final double SELECTION_TINT = 0.22;
  private static final double CHANGE_TINT = 0.28;
  private static final double NAN_TINT = 0.16;
  private static final double HOTTEST = 0.6;
  private static final int VEIL_ALPHA = 170;
  private static final int OPAQUE = 255;

  private final GC gc;
  private final Region damage;
  private final GridViewport viewport;
  private final GridMetrics metrics;
  private final Optional<CellRange> selection;
  private final Font plain;
  private final Font bold;
  private final Font small;

  GridPainter(
      GC gc, Region damage, GridViewport viewport, Fonts fonts, Optional<CellRange> selection) {
    this.gc = gc;
    this.damage = damage;
    this.viewport = viewport;
    this.metrics = viewport.metrics();
    this.selection = selection;
    this.plain = fonts.value();
    this.bold = fonts.boldValue();
    this.small = fonts.smallValue();
  }

  void paint(Rectangle area) {
    fill(Hue.BACKGROUND.color(), area);
    for (long row = viewport.topRow(); row < viewport.endRow(); row++) {
      paintRow(row);
    }
    paintHeader(area);
    paintDigests(area);
    veilCutColumn(area);
    gc.setForeground(Hue.RULE.color());
    gc.drawLine(0, metrics.headerHeight() - 1, area.width, metrics.headerHeight() - 1);
    gc.drawLine(
        viewport.labelsEnd() - 1, 0, viewport.labelsEnd() - 1, viewport.yOf(viewport.endRow()) - 1);
    for (long row = viewport.topRow(); row < viewport.endRow(); row++) {
      Rectangle band = new Rectangle(0, viewport.yOf(row), area.width, metrics.rowHeight());
      viewport.grid().caption(row).ifPresent(caption -> paintCaption(caption, band));
    }
  }

  void paintCursor(Rectangle cell, boolean hasKeyboard) {
    gc.setForeground(hasKeyboard ? Hue.FOCUS.color() : Hue.DIM.color());
    frame(cell, hasKeyboard ? 2 : 1);
  }

  /** A number that the edge cuts short must not pass for a whole one. */
  private void veilCutColumn(Rectangle area) {
    List<GridViewport.Slot> columns = viewport.columns();
    if (columns.size() > 1 && columns.getLast().right() - metrics.padding() > area.width) {
      int x = columns.getLast().x();
      gc.setAlpha(VEIL_ALPHA);
      fill(
          Hue.BACKGROUND.color(),
          new Rectangle(x, metrics.headerHeight(), area.width - x, area.height));
      gc.setAlpha(OPAQUE);
    }
  }

  private void paintHeader(Rectangle area) {
    Rectangle band = new Rectangle(0, 0, area.width, metrics.headerHeight());
    fill(Hue.SHADE.color(), band);
    List<Grid.Heading> headings = viewport.grid().rowHeadings();
    for (GridViewport.Slot slot : viewport.labels()) {
      smallText(
          headings.get(slot.index()).title(),
          slot.right() - metrics.padding(),
          band,
          Hue.DIM.color());
    }
    for (GridViewport.Slot slot : viewport.columns()) {
      Grid.Column column = viewport.grid().column(slot.index());
      int right = slot.right() - metrics.padding();
      if (!column.format().isEmpty()) {
        smallText(column.format(), right, band, Hue.DIM.color());
        right -= metrics.smallWidth(column.format().length() + 1);
      }
      boolean selected =
          selection.filter(range -> range.contains(range.firstRow(), slot.index())).isPresent();
      text(column.shownTitle(), right, band, bold, (selected ? Hue.FOCUS : Hue.TEXT).color());
    }
  }

  private void paintDigests(Rectangle area) {
    List<String> titles = viewport.grid().digestTitles();
    for (int line = 0; line < titles.size(); line++) {
      int y = metrics.headerHeight() + line * metrics.rowHeight();
      Rectangle band = new Rectangle(0, y, area.width, metrics.rowHeight());
      fill(Hue.SHADE.color(), band);
      smallText(titles.get(line), viewport.labelsEnd() - metrics.padding(), band, Hue.DIM.color());
      for (GridViewport.Slot slot : viewport.columns()) {
        Grid.Digest digest = viewport.grid().digest(line, slot.index());
        Hue ink =
            digest.isRemarkable() ? Hue.OUTLIER : digest.rows().isEmpty() ? Hue.DIM : Hue.TEXT;
        text(
            digest.text(),
            slot.right() - metrics.padding(),
            band,
            digest.isRemarkable() ? bold : plain,
            ink.color());
      }
    }
    gc.setForeground(Hue.RULE.color());
    gc.drawLine(0, viewport.bodyTop() - 1, area.width, viewport.bodyTop() - 1);
  }

  private void paintCaption(String caption, Rectangle band) {
    fill(Hue.ACTIVE.over(Hue.BACKGROUND.color(), FOCUS_TINT), band);
    text(
        caption, metrics.padding() + metrics.width(caption.length()), band, bold, Hue.TEXT.color());
  }

  private void paintRow(long index) {
    Grid.Row row = viewport.grid().row(index);
    int y = viewport.yOf(index);
    Color ground = (row.isDimmed() ? Hue.SHADE : Hue.BACKGROUND).color();
    if (row.focused()) {
      ground = Hue.FOCUS.over(ground, FOCUS_TINT);
    }
    paintLabels(
        row,
        new Rectangle(0, y, viewport.labelsEnd(), metrics.rowHeight()),
        row.lane() == null ? Hue.SHADE.color() : ground);
    for (GridViewport.Slot slot : viewport.columns()) {
      if (!damage.intersects(slot.x(), y, slot.width(), metrics.rowHeight())) {
        continue;
      }
      Cell cell = viewport.grid().cell(index, slot.index());
      Color color = groundOf(cell, ground, row.isDimmed());
      if (selection
          .filter(range -> !range.isOneCell() && range.contains(index, slot.index()))
          .isPresent()) {
        color = Hue.FOCUS.over(color, SELECTION_TINT);
      }
      Rectangle bounds = new Rectangle(slot.x(), y, slot.width(), metrics.rowHeight());
      if (cell.heat().isPresent()) {
        // The gap tells neighbours of equal heat apart.
        bounds.width--;
        bounds.height--;
      }
      fill(color, bounds);
      paintCell(cell, bounds, row.isDimmed());
    }
  }

  private void paintLabels(Grid.Row row, Rectangle band, Color ground) {
    if (!damage.intersects(band)) {
      return;
    }
    fill(ground, band);
    if (row.focused()) {
      fill(Hue.FOCUS.color(), new Rectangle(0, band.y, 3, band.height));
    }
    LaneState lane = row.lane();
    if (lane != null) {
      int side = metrics.textHeight() * 2 / 3;
      LanePainter.box(
          gc,
          lane,
          new Rectangle(
              metrics.symbolWidth() - side, band.y + (band.height - side) / 2, side, side));
    }
    Hue ink = row.focused() ? Hue.FOCUS : lane == LaneState.ACTIVE ? Hue.TEXT : Hue.DIM;
    for (GridViewport.Slot slot : viewport.labels()) {
      text(
          row.labels().get(slot.index()),
          slot.right() - metrics.padding(),
          band,
          row.focused() ? bold : plain,
          ink.color());
    }
  }

  /** A mark replaces the row's tint, with which it would mix to mud. */
  private static Color groundOf(Cell cell, Color row, boolean dimmed) {
    Color ground = Hue.BACKGROUND.color();
    if (cell.marks().contains(Cell.Mark.FOUND)) {
      return Hue.ALARM.over(ground, CHANGE_TINT);
    }
    if (cell.kind() == Cell.Kind.NAN) {
      return Hue.ALARM.over(ground, NAN_TINT);
    }
    if (cell.kind() == Cell.Kind.OUTLIER) {
      return Hue.OUTLIER.over(ground, NAN_TINT);
    }
    if (cell.heat().isPresent()) {
      return Hue.HEAT.over(ground, HOTTEST * cell.heat().getAsDouble());
    }
    return cell.changed() ? Hue.CHANGED.over(ground, dimmed ? CHANGE_TINT / 2 : CHANGE_TINT) : row;
  }

  private void paintCell(Cell cell, Rectangle bounds, boolean dimmed) {
    Hue ink =
        switch (cell.kind()) {
          case NAN -> Hue.ALARM;
          case OUTLIER -> Hue.OUTLIER;
          case UNAVAILABLE, BLANK -> Hue.DIM;
          case NUMBER -> dimmed ? Hue.DIM : Hue.TEXT;
        };
    if (ink == Hue.OUTLIER) {
      fill(ink.color(), new Rectangle(bounds.x, bounds.y + 1, 3, bounds.height - 2));
    }
    int right = bounds.x + bounds.width;
    text(
        cell.text(),
        right - metrics.padding(),
        bounds,
        cell.changed() || ink == Hue.ALARM || ink == Hue.OUTLIER ? bold : plain,
        ink.color());
    if (cell.marks().contains(Cell.Mark.TOUCHED) || cell.marks().contains(Cell.Mark.CONFLICT)) {
      paintTouch(cell, bounds);
    } else if (!cell.badge().isEmpty()) {
      gc.setFont(small);
      gc.setForeground(Hue.TEXT.over(gc.getBackground(), 0.5));
      gc.drawString(cell.badge(), bounds.x + 3, bounds.y, true);
    }
    if (cell.marks().contains(Cell.Mark.FOUND)) {
      gc.setForeground(Hue.ALARM.color());
      frame(bounds, 2);
    }
    if (cell.changed()) {
      int side = metrics.padding();
      gc.setAntialias(SWT.ON);
      gc.setBackground(Hue.CHANGED.color());
      gc.fillPolygon(new int[] {right - side, bounds.y, right, bounds.y, right, bounds.y + side});
    }
  }

  /** The lane is a tab on the cell's frame, which is dotted in a conflict. */
  private void paintTouch(Cell cell, Rectangle bounds) {
    boolean conflict = cell.marks().contains(Cell.Mark.CONFLICT);
    Hue usual = conflict ? Hue.BARRIER : Hue.ACTIVE;
    Color ink = (cell.marks().contains(Cell.Mark.FOUND) ? Hue.ALARM : usual).color();
    gc.setForeground(ink);
    gc.setLineStyle(conflict ? SWT.LINE_DOT : SWT.LINE_SOLID);
    frame(bounds, 1);
    gc.setLineStyle(SWT.LINE_SOLID);
    fill(ink, new Rectangle(bounds.x, bounds.y, metrics.smallWidth(2) + 5, bounds.height));
    gc.setFont(small);
    gc.setForeground(Hue.BACKGROUND.color());
    gc.drawString(
        cell.badge(),
        bounds.x + 3,
        bounds.y + (bounds.height - metrics.smallTextHeight()) / 2,
        true);
  }

  private void frame(Rectangle bounds, int thickness) {
    for (int inset = 0; inset < thickness; inset++) {
      gc.drawRectangle(
          bounds.x + inset,
          bounds.y + inset,
          bounds.width - 1 - 2 * inset,
          bounds.height - 1 - 2 * inset);
    }
  }

  private void text(String text, int right, Rectangle band, Font font, Color ink) {
    int width = metrics.width(text.length());
    if (!damage.intersects(right - width, band.y, width, band.height)) {
      return;
    }
    gc.setFont(font);
    gc.setForeground(ink);
    gc.drawString(text, right - width, band.y + (band.height - metrics.textHeight()) / 2, true);
  }

  /** Sits on the same baseline as {@link #text}, near enough. */
  private void smallText(String text, int right, Rectangle band, Color ink) {
    gc.setFont(small);
    gc.setForeground(ink);
    int y = band.y + (band.height + metrics.textHeight()) / 2 - metrics.smallTextHeight() - 1;
    gc.drawString(text, right - metrics.smallWidth(text.length()), y, true);
  }

  private void fill(Color color, Rectangle area) {
    gc.setBackground(color);
    gc.fillRectangle(area);
  }
}
