package org.lanescope.ui.widgets;

import java.util.List;
import org.eclipse.swt.SWT;
import org.eclipse.swt.accessibility.ACC;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.graphics.TextLayout;
import org.eclipse.swt.graphics.TextStyle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.lanescope.ui.presentation.Notice;

/** Stands in for a view's content when there is none, and says why. */
final class NoticeCanvas extends Canvas {
  private static final int MARGIN = 12;
  private static final int MAX_LINE_CHARACTERS = 52;

  private final Fonts fonts = new Fonts(this);
  private Notice notice = Notice.NO_SESSION;

  NoticeCanvas(Composite parent) {
    super(parent, SWT.DOUBLE_BUFFERED | SWT.NO_BACKGROUND);
    addPaintListener(event -> paint(event.gc));
    // SWT gives the keyboard only to a canvas that listens to it.
    addListener(SWT.KeyDown, event -> {});
    Hue.onThemeChange(this, this::redraw);
    Controls.makeAccessible(this, ACC.ROLE_LABEL, () -> List.of(notice.title(), notice.detail()));
  }

  void show(Notice newNotice) {
    notice = newNotice;
    redraw();
  }

  private void paint(GC gc) {
    Rectangle area = getClientArea();
    gc.setBackground(Hue.BACKGROUND.color());
    gc.fillRectangle(area);
    gc.setFont(fonts.text());
    int readable = (int) (gc.getFontMetrics().getAverageCharacterWidth() * MAX_LINE_CHARACTERS);
    int width = Math.max(1, Math.min(readable, area.width - 2 * MARGIN));
    TextLayout text = new TextLayout(getDisplay());
    try {
      text.setText(notice.title() + "\n" + notice.detail());
      text.setFont(fonts.text());
      text.setStyle(
          new TextStyle(fonts.boldText(), Hue.TEXT.color(), null), 0, notice.title().length() - 1);
      text.setAlignment(SWT.CENTER);
      text.setSpacing(MARGIN / 3);
      text.setWidth(width);
      gc.setForeground(Hue.DIM.color());
      text.draw(
          gc,
          (area.width - width) / 2,
          Math.max(0, (area.height - text.getBounds().height) * 2 / 5));
    } finally {
      text.dispose();
    }
  }
}
