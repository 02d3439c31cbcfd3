package org.lanescope.ui.widgets;

import java.util.OptionalLong;
import java.util.stream.LongStream;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Rectangle;
import org.lanescope.core.WorkgroupMap;
import org.lanescope.core.WorkgroupMap.State;
import org.lanescope.ui.presentation.workgroups.MapLayout;
import org.lanescope.ui.presentation.workgroups.WorkgroupBoard;

/**
 * Paints the rows of a workgroup map that are in sight, under their legend. A run is painted as
 * bars and then ruled into cells, so the work does not grow with the number of cells.
 *
 * @param cells the area below the legend
 */
record MapPainter(GC gc, WorkgroupBoard board, MapLayout layout, Rectangle cells, long topRow) {
  static final int MARGIN = 6;

  private static final double DONE_OPACITY = 0.8;
  private static final int SWATCH = 10;

  static Rectangle boundsOf(long workgroup, MapLayout layout, Rectangle cells, long topRow) {
    int pitch = layout.pitch();
    return new Rectangle(
        cells.x + (int) (workgroup % layout.columns()) * pitch,
        cells.y + (int) (layout.rowOf(workgroup) - topRow) * pitch,
        pitch - 1,
        pitch - 1);
  }

  void paint(OptionalLong cursor) {
    paintLegend();
    for (WorkgroupMap.Run run : board.map().runs()) {
      paintRun(Math.max(run.first(), first()), Math.min(run.end(), end()), run.state());
    }
    rule();
    board.focused().ifPresent(workgroup -> frame(workgroup, Hue.BACKGROUND, 6));
    board.focused().ifPresent(workgroup -> frame(workgroup, Hue.FOCUS, 2));
    cursor.ifPresent(workgroup -> frame(workgroup, Hue.TEXT, 1));
  }

  private long first() {
    return topRow * layout.columns();
  }

  private long end() {
    return first() + (long) Math.ceilDiv(cells.height, layout.pitch()) * layout.columns();
  }

  private void paintLegend() {
    int x = cells.x;
    int line = gc.getFontMetrics().getHeight();
    for (State state : board.legend()) {
      var swatch = new Rectangle(x, MARGIN / 2 + (line - SWATCH) / 2, SWATCH, SWATCH);
      gc.setBackground(colorOf(state));
      gc.fillRectangle(swatch);
      if (state == State.FAULTED) {
        cross(swatch);
      }
      x += SWATCH + MARGIN;
      gc.setForeground(Hue.TEXT.color());
      gc.drawString(board.labelOf(state), x, MARGIN / 2, true);
      x += gc.stringExtent(board.labelOf(state)).x + 2 * MARGIN;
    }
  }

  private void paintRun(long first, long end, State state) {
    gc.setBackground(colorOf(state));
    for (long next = first; next < end; ) {
      long rowEnd = Math.min(end, (layout.rowOf(next) + 1) * layout.columns());
      Rectangle bar = boundsOf(next, layout, cells, topRow);
      gc.fillRectangle(bar.x, bar.y, (int) (rowEnd - next) * layout.pitch(), layout.pitch());
      next = rowEnd;
    }
    if (state == State.FAULTED) {
      LongStream.range(first, end).forEach(each -> cross(boundsOf(each, layout, cells, topRow)));
    }
  }

  /** Tells a fault from a resident workgroup for those who see no red or green. */
  private void cross(Rectangle box) {
    gc.setForeground(Hue.BACKGROUND.color());
    gc.drawLine(box.x + 1, box.y + 1, box.x + box.width - 2, box.y + box.height - 2);
    gc.drawLine(box.x + box.width - 2, box.y + 1, box.x + 1, box.y + box.height - 2);
  }

  private void rule() {
    int pitch = layout.pitch();
    gc.setBackground(Hue.BACKGROUND.color());
    for (int column = 1; column <= layout.columns(); column++) {
      gc.fillRectangle(cells.x + column * pitch - 1, cells.y, 1, cells.height + pitch);
    }
    for (int y = pitch; y < cells.height + pitch; y += pitch) {
      gc.fillRectangle(cells.x, cells.y + y - 1, layout.columns() * pitch, 1);
    }
  }

  private void frame(long workgroup, Hue hue, int width) {
    if (workgroup >= first() && workgroup < end()) {
      Rectangle box = boundsOf(workgroup, layout, cells, topRow);
      gc.setForeground(hue.color());
      gc.setLineWidth(width);
      gc.drawRectangle(box.x - 1, box.y - 1, box.width + 1, box.height + 1);
    }
  }

  private static Color colorOf(State state) {
    return switch (state) {
      case DONE -> Hue.DIM.over(Hue.BACKGROUND.color(), DONE_OPACITY);
      case RESIDENT -> Hue.ACTIVE.color();
      case FAULTED -> Hue.ALARM.color();
      case WAITING, NOT_RESIDENT -> Hue.RULE.color();
    };
  }
}
