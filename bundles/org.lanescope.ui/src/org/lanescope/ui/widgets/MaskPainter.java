package org.lanescope.ui.widgets;

import java.util.List;
import org.eclipse.swt.graphics.Font;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.lanescope.core.LaneMask;
import org.lanescope.core.Reading;
import org.lanescope.ui.presentation.LaneState;
import org.lanescope.ui.presentation.WaveMask;
import org.lanescope.ui.presentation.mask.MaskBoard;

/** Paints a mask board, once. */
final class MaskPainter {
  private static final List<LaneState> LEGEND =
      List.of(LaneState.ACTIVE, LaneState.INACTIVE, LaneState.NOT_LAUNCHED);

  private final GC gc;
  private final Fonts fonts;
  private final Font small;
  private final Font smallValue;
  private final MaskBoard board;
  private final MaskLayout layout;
  private final Rectangle visible;

  /** {@code visible} is the part of the layout that is scrolled into sight. */
  MaskPainter(GC gc, Fonts fonts, MaskBoard board, MaskLayout layout, Rectangle visible) {
    this.gc = gc;
    this.fonts = fonts;
    this.small = fonts.smallText();
    this.smallValue = fonts.smallValue();
    this.board = board;
    this.layout = layout;
    this.visible = visible;
  }

  void paint(boolean hasKeyboard) {
    paintHeadline();
    paintBoxes(hasKeyboard);
    board.remark().ifPresentOrElse(this::paintRemark, this::paintLegend);
    paintTitle(board.workgroupTitle(), layout.workgroupTitleY());
    paintTitle("History, newest first", layout.historyTitleY());
    layout.bands().stream().filter(band -> band.row().intersects(visible)).forEach(this::paintBand);
  }

  private void paintHeadline() {
    int y = layout.headlineY() - visible.y;
    use(fonts.boldValue(), Hue.TEXT);
    gc.drawString(board.value(), layout.margin(), y, true);
    int valueEnd = layout.margin() + gc.stringExtent(board.value()).x;
    use(fonts.text(), Hue.TEXT);
    Rectangle last = layout.box(MaskLayout.LANES_PER_ROW - 1);
    int x = last.x + last.width - gc.stringExtent(board.count()).x;
    gc.drawString(board.count(), Math.max(x, valueEnd + layout.margin()), y, true);
  }

  private void paintBoxes(boolean hasKeyboard) {
    WaveMask mask = board.present().mask();
    gc.setFont(smallValue);
    Point digits = gc.stringExtent("00");
    for (int lane = 0; lane < mask.size(); lane++) {
      Rectangle box = scrolled(layout.box(lane));
      LaneState state = mask.state(lane);
      LanePainter.box(gc, state, box);
      if (state != LaneState.NOT_LAUNCHED && digits.x < box.width) {
        gc.setForeground((state == LaneState.ACTIVE ? Hue.BACKGROUND : Hue.DIM).color());
        int width = lane < 10 ? digits.x / 2 : digits.x;
        gc.drawString(
            Integer.toString(lane),
            box.x + (box.width - width) / 2,
            box.y + (box.height - digits.y) / 2,
            true);
      }
    }
    Rectangle focused = scrolled(layout.box(board.focusedLane()));
    gc.setForeground(Hue.BACKGROUND.color());
    gc.drawRectangle(focused.x, focused.y, focused.width - 1, focused.height - 1);
    gc.setForeground(Hue.FOCUS.color());
    gc.setLineWidth(hasKeyboard ? 3 : 2);
    gc.drawRoundRectangle(
        focused.x - 1, focused.y - 1, focused.width + 2, focused.height + 2, 6, 6);
    gc.setLineWidth(0);
  }

  private void paintLegend() {
    gc.setFont(small);
    int height = gc.getFontMetrics().getHeight();
    int side = height * 3 / 4;
    int x = layout.margin();
    int y = layout.legendY() - visible.y;
    for (LaneState state : LEGEND) {
      LanePainter.box(gc, state, new Rectangle(x, y + (height - side) / 2, side, side));
      gc.setForeground(Hue.DIM.color());
      x += side + side / 2;
      gc.drawString(board.word(state), x, y, true);
      x += gc.stringExtent(board.word(state)).x + height;
    }
  }

  private void paintRemark(String remark) {
    use(small, Hue.BARRIER);
    gc.drawString(
        fitted(remark, layout.width() - 2 * layout.margin()),
        layout.margin(),
        layout.legendY() - visible.y,
        true);
  }

  private void paintTitle(String title, int layoutY) {
    int y = layoutY - visible.y;
    use(fonts.boldText(), Hue.TEXT);
    gc.drawString(title, layout.margin(), y, true);
    Point extent = gc.stringExtent(title);
    int start = extent.x + 2 * layout.margin();
    gc.setForeground(Hue.RULE.color());
    gc.drawLine(
        start,
        y + extent.y / 2,
        Math.max(start, layout.width() - layout.margin()),
        y + extent.y / 2);
  }

  private void paintBand(MaskLayout.Band band) {
    MaskBoard.Strip strip = band.strip();
    Rectangle row = scrolled(band.row());
    Rectangle picture = scrolled(band.picture());
    if (strip.current()) {
      gc.setBackground(Hue.FOCUS.over(Hue.BACKGROUND.color(), 0.13));
      gc.fillRectangle(row);
      LanePainter.pointer(
          gc, Hue.FOCUS.color(), layout.margin() - 2, row.y + row.height / 2, row.height / 5);
    }
    use(small, strip.current() ? Hue.FOCUS : Hue.TEXT);
    int y = row.y + (row.height - gc.getFontMetrics().getHeight()) / 2;
    gc.drawString(
        fitted(strip.caption(), picture.x - layout.margin() - 4), layout.margin(), y, true);
    gc.setForeground(Hue.DIM.color());
    if (strip.mask().mask() instanceof Reading.Known<LaneMask>(LaneMask mask)) {
      String count = Integer.toString(mask.count());
      gc.drawString(
          count, picture.x + picture.width + row.height + 2 - gc.stringExtent(count).x, y, true);
      int pitch = picture.width / mask.size();
      gc.setBackground(Hue.FOCUS.over(Hue.BACKGROUND.color(), 0.4));
      gc.fillRectangle(picture.x + board.focusedLane() * pitch - 1, row.y, pitch + 1, row.height);
      LanePainter.strip(gc, strip.mask(), picture);
    } else {
      gc.drawString("unavailable", picture.x, y, true);
    }
  }

  /** Shortens the middle, as the end of a caption is its line number. */
  private String fitted(String text, int width) {
    String fitted = text;
    for (int kept = text.length() - 1;
        kept > 0 && gc.stringExtent(fitted).x > width;
        kept = kept * 7 / 8) {
      fitted = text.substring(0, kept / 2) + "…" + text.substring(text.length() - (kept + 1) / 2);
    }
    return fitted;
  }

  private Rectangle scrolled(Rectangle area) {
    return new Rectangle(area.x, area.y - visible.y, area.width, area.height);
  }

  private void use(Font font, Hue ink) {
    gc.setFont(font);
    gc.setForeground(ink.color());
  }
}
