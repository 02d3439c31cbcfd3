package org.lanescope.ui.widgets;

import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Rectangle;
import org.lanescope.ui.presentation.LaneState;
import org.lanescope.ui.presentation.WaveMask;

/** Draws lanes alike in all views. Their states differ in shape as well as in colour. */
final class LanePainter {
  private static final int CORNER = 4;

  private LanePainter() {}

  /** A filled box is active, an empty one inactive, a struck one not launched. */
  static void box(GC gc, LaneState state, Rectangle box) {
    gc.setAntialias(SWT.ON);
    int right = box.x + box.width - 1;
    int bottom = box.y + box.height - 1;
    switch (state) {
      case ACTIVE -> {
        gc.setBackground(Hue.ACTIVE.color());
        gc.fillRoundRectangle(box.x, box.y, box.width, box.height, CORNER, CORNER);
      }
      case INACTIVE -> {
        gc.setForeground(Hue.DIM.over(Hue.BACKGROUND.color(), 0.7));
        gc.drawRoundRectangle(box.x, box.y, box.width - 1, box.height - 1, CORNER, CORNER);
      }
      case NOT_LAUNCHED -> {
        int inset = box.width / 4;
        gc.setBackground(Hue.DIM.over(Hue.BACKGROUND.color(), 0.12));
        gc.fillRoundRectangle(box.x, box.y, box.width, box.height, CORNER, CORNER);
        gc.setForeground(Hue.DIM.over(Hue.BACKGROUND.color(), 0.7));
        gc.drawLine(box.x + inset, bottom - inset, right - inset, box.y + inset);
      }
      case UNAVAILABLE -> {
        gc.setForeground(Hue.DIM.color());
        gc.setLineStyle(SWT.LINE_DOT);
        gc.drawRectangle(box.x, box.y, box.width - 1, box.height - 1);
        gc.setLineStyle(SWT.LINE_SOLID);
      }
    }
  }

  /**
   * A whole mask, lane 0 at the left: a tall bar is active, a stub inactive, a gap not launched.
   */
  static void strip(GC gc, WaveMask mask, Rectangle area) {
    int pitch = area.width / mask.size();
    int bar = pitch >= 4 ? pitch - 1 : pitch;
    int stub = Math.max(2, area.height / 5);
    Color active = Hue.ACTIVE.color();
    Color inactive = Hue.DIM.over(Hue.BACKGROUND.color(), 0.6);
    for (int lane = 0; lane < mask.size(); lane++) {
      LaneState state = mask.state(lane);
      if (state == LaneState.ACTIVE || state == LaneState.INACTIVE) {
        int height = state == LaneState.ACTIVE ? area.height : stub;
        gc.setBackground(state == LaneState.ACTIVE ? active : inactive);
        gc.fillRectangle(area.x + lane * pitch, area.y + area.height - height, bar, height);
      }
    }
  }

  /** The arrowhead that marks the focus, with its tip at this point. */
  static void pointer(GC gc, Color color, int x, int y, int size) {
    gc.setAntialias(SWT.ON);
    gc.setBackground(color);
    gc.fillPolygon(new int[] {x, y, x - size * 3 / 2, y - size, x - size * 3 / 2, y + size});
  }
}
