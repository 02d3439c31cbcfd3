package org.lanescope.ui.widgets;

import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Rectangle;
import org.lanescope.core.LaneMask;
import org.lanescope.ui.presentation.mask.Timeline;
import org.lanescope.ui.presentation.mask.TimelineViewport;

/** Paints the plot of a timeline: time to the right, and lane 0 at the top. */
record TimelinePainter(Timeline timeline, TimelineViewport viewport, Rectangle plot) {
  private static final double FUTURE = 0.45;
  private static final int ARROW = 4;
  private static final int GAPS_FROM = 6;

  /** Where one lane of one column is. */
  Rectangle cell(int column, int lane) {
    return new Rectangle(
        plot.x + viewport.xOf(column),
        yOf(lane),
        viewport.pitch(),
        Math.max(1, yOf(lane + 1) - yOf(lane)));
  }

  /** The nearest lane. */
  int laneAt(int y) {
    int lane = timeline.lanes() - 1;
    while (lane > 0 && yOf(lane) > y) {
      lane--;
    }
    return lane;
  }

  void paint(GC gc) {
    for (int column = viewport.first(); column < viewport.end(); column++) {
      paintColumn(gc, column);
    }
    paintAxis(gc);
    int current = timeline.masks().current();
    if (viewport.shows(current)) {
      int x = plot.x + viewport.xOf(current) + (int) (timeline.progress() * (viewport.pitch() - 1));
      gc.setAntialias(SWT.ON);
      gc.setBackground(Hue.TEXT.color());
      gc.fillPolygon(new int[] {x + 1, plot.y, x - ARROW, plot.y - 5, x + ARROW + 2, plot.y - 5});
      gc.fillRectangle(x, plot.y, 2, plot.height);
    }
  }

  void paintCursor(GC gc, int column) {
    if (viewport.shows(column)) {
      gc.setForeground(Hue.FOCUS.color());
      gc.setLineWidth(2);
      gc.drawRectangle(
          plot.x + viewport.xOf(column), plot.y - 1, viewport.pitch() - 1, plot.height + 2);
      gc.setLineWidth(0);
    }
  }

  private void paintColumn(GC gc, int column) {
    int x = plot.x + viewport.xOf(column);
    int width = viewport.pitch() - (viewport.pitch() >= GAPS_FROM ? 1 : 0);
    gc.setBackground(Hue.DIM.over(Hue.BACKGROUND.color(), 0.16));
    gc.fillRectangle(x, plot.y, width, plot.height);
    Color active =
        Hue.ACTIVE.over(Hue.BACKGROUND.color(), column > timeline.masks().current() ? FUTURE : 1);
    gc.setBackground(active);
    LaneMask mask = timeline.span(column).mask();
    mask.lanes().forEach(lane -> gc.fillRectangle(x, yOf(lane), width, cell(column, lane).height));
  }

  /** Labels the outer lanes, points at the focused one, and tells of columns out of sight. */
  private void paintAxis(GC gc) {
    int textHeight = gc.getFontMetrics().getHeight();
    gc.setForeground(Hue.DIM.color());
    label(gc, "0", plot.y - textHeight / 5);
    label(gc, Integer.toString(timeline.lanes() - 1), plot.y + plot.height - textHeight * 4 / 5);
    int middle = plot.y + (plot.height - textHeight) / 2;
    int right = plot.x + viewport.xOf(viewport.end());
    if (viewport.first() > 0 || !timeline.masks().fromStart()) {
      label(gc, "…", middle);
    }
    if (viewport.end() < timeline.columns()) {
      gc.drawString("…", right + 1, middle, true);
    }
    Rectangle lane = cell(viewport.first(), timeline.focusedLane());
    LanePainter.pointer(gc, Hue.FOCUS.color(), plot.x - 1, lane.y + lane.height / 2, ARROW);
  }

  private void label(GC gc, String text, int y) {
    gc.drawString(text, plot.x - 2 * ARROW - gc.stringExtent(text).x, y, true);
  }

  private int yOf(int lane) {
    return plot.y + lane * plot.height / timeline.lanes();
  }
}
