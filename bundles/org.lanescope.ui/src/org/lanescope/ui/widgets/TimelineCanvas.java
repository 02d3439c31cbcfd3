package org.lanescope.ui.widgets;

import java.util.List;
import java.util.Optional;
import org.eclipse.swt.SWT;
import org.eclipse.swt.accessibility.ACC;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;
import org.jspecify.annotations.Nullable;
import org.lanescope.ui.presentation.mask.Timeline;
import org.lanescope.ui.presentation.mask.TimelineViewport;

/** Shows a timeline, or in one line why there is none. A click, or Enter, travels to a column. */
public final class TimelineCanvas extends Canvas {
  private static final String TITLE = "Timeline";
  private static final int PAGE = 10;

  private final Owner owner;
  private final Fonts fonts = new Fonts(this);
  private int line = fonts.metrics().textHeight();
  private @Nullable Timeline timeline;
  private String excuse = "";
  private TimelineViewport viewport = new TimelineViewport(0, 0, 0);
  private int cursor;

  /** Decides what the user's gestures mean. */
  public interface Owner {
    void travel(Timeline timeline, int column, int lane);

    void moveLane(Timeline timeline, int lanes);

    /** A click, or Enter, while there is no timeline. */
    void draw();
  }

  public TimelineCanvas(Composite parent, Owner owner) {
    super(parent, SWT.DOUBLE_BUFFERED | SWT.NO_BACKGROUND);
    this.owner = owner;
    addPaintListener(event -> paint(event.gc));
    addListener(SWT.Resize, _ -> moveCursor(cursor));
    addListener(SWT.FocusIn, _ -> redraw());
    addListener(SWT.FocusOut, _ -> redraw());
    addListener(SWT.MouseDown, this::pressed);
    addListener(SWT.MouseWheel, this::wheeled);
    addListener(SWT.KeyDown, this::typed);
    Hue.onThemeChange(
        this,
        () -> {
          line = fonts.metrics().textHeight();
          moveCursor(cursor);
        });
    Controls.makeAccessible(this, ACC.ROLE_TABLE, this::describeCursor);
    Controls.explainUnderPointer(this, this::describeAt);
  }

  public void show(Timeline next) {
    boolean moved = timeline == null || !timeline.masks().equals(next.masks());
    timeline = next;
    moveCursor(moved ? next.masks().current() : cursor);
  }

  public void showExcuse(String text) {
    timeline = null;
    excuse = text;
    redraw();
  }

  public Optional<Timeline> timeline() {
    return Optional.ofNullable(timeline);
  }

  /** Why there is no timeline, while there is none. */
  public String excuse() {
    return timeline == null ? excuse : "";
  }

  /** The height to have in a view of this height. Every lane gets the same whole number of rows. */
  public int heightIn(int viewHeight) {
    return timeline == null
        ? plotTop()
        : plotTop() + Math.max(1, viewHeight / 5 / Long.SIZE) * Long.SIZE + line / 3;
  }

  /** Where one lane of a column is painted, once there is a timeline. */
  public Optional<Rectangle> boundsOf(int column, int lane) {
    return timeline().map(shown -> painter(shown).cell(column, lane));
  }

  private void moveCursor(int column) {
    if (timeline != null) {
      cursor = Math.clamp(column, 0, timeline.columns() - 1);
      viewport =
          new TimelineViewport(timeline.columns(), viewport.first(), plot().width)
              .revealing(cursor);
      getAccessible().sendEvent(ACC.EVENT_VALUE_CHANGED, null);
    }
    redraw();
  }

  private void paint(GC gc) {
    Rectangle area = getClientArea();
    gc.setBackground(Hue.BACKGROUND.color());
    gc.fillRectangle(area);
    gc.setForeground(Hue.RULE.color());
    gc.drawLine(0, 0, area.width, 0);
    int margin = line * 2 / 3;
    gc.setFont(fonts.boldText());
    gc.setForeground(Hue.TEXT.color());
    gc.drawString(TITLE, margin, 2, true);
    Point title = gc.stringExtent(TITLE);
    gc.setFont(fonts.smallText());
    gc.setForeground(Hue.DIM.color());
    gc.drawString(
        timeline == null ? excuse : timeline.caption(cursor),
        title.x + 2 * margin,
        1 + title.y - gc.getFontMetrics().getHeight(),
        true);
    if (timeline != null) {
      TimelinePainter painter = painter(timeline);
      painter.paint(gc);
      if (isFocusControl()) {
        painter.paintCursor(gc, cursor);
      }
    }
  }

  private void pressed(Event event) {
    forceFocus();
    int column = viewport.columnAt(event.x - plot().x);
    if (event.button != 1) {
      return;
    }
    if (timeline == null) {
      owner.draw();
    } else if (isOnColumn(column, event.y)) {
      moveCursor(column);
      owner.travel(timeline, column, painter(timeline).laneAt(event.y));
    }
  }

  private void wheeled(Event event) {
    viewport = viewport.scrolled(-Integer.signum(event.count) * PAGE);
    redraw();
  }

  private void typed(Event event) {
    if (timeline == null) {
      if (event.keyCode == SWT.CR || event.keyCode == SWT.KEYPAD_CR) {
        owner.draw();
      }
      return;
    }
    event.doit = false;
    switch (event.keyCode) {
      case SWT.ARROW_LEFT -> moveCursor(cursor - 1);
      case SWT.ARROW_RIGHT -> moveCursor(cursor + 1);
      case SWT.PAGE_UP -> moveCursor(cursor - PAGE);
      case SWT.PAGE_DOWN -> moveCursor(cursor + PAGE);
      case SWT.HOME -> moveCursor(0);
      case SWT.END -> moveCursor(Integer.MAX_VALUE);
      case SWT.ARROW_UP -> owner.moveLane(timeline, -1);
      case SWT.ARROW_DOWN -> owner.moveLane(timeline, 1);
      case SWT.CR, SWT.KEYPAD_CR -> owner.travel(timeline, cursor, timeline.focusedLane());
      default -> event.doit = true;
    }
  }

  private List<String> describeCursor() {
    return timeline == null ? List.of(excuse) : timeline.describe(cursor, timeline.focusedLane());
  }

  private List<String> describeAt(Point point) {
    if (timeline == null) {
      return List.of(excuse);
    }
    int column = viewport.columnAt(point.x - plot().x);
    return isOnColumn(column, point.y)
        ? timeline.describe(column, painter(timeline).laneAt(point.y))
        : List.of();
  }

  private boolean isOnColumn(int column, int y) {
    return viewport.shows(column) && y >= plotTop();
  }

  private TimelinePainter painter(Timeline shown) {
    return new TimelinePainter(shown, viewport, plot());
  }

  private int plotTop() {
    return line * 3 / 2;
  }

  private Rectangle plot() {
    Rectangle area = getClientArea();
    int left = line * 7 / 4;
    return new Rectangle(
        left, plotTop(), area.width - left - line, area.height - plotTop() - line / 3);
  }
}
