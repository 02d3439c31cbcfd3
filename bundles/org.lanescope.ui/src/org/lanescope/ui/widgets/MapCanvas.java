package org.lanescope.ui.widgets;

import java.util.List;
import java.util.OptionalLong;
import java.util.function.Consumer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.accessibility.ACC;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.Dim3;
import org.lanescope.ui.presentation.workgroups.MapLayout;
import org.lanescope.ui.presentation.workgroups.WorkgroupBoard;
import org.lanescope.ui.presentation.workgroups.WorkgroupsPresenter;

/** Shows a workgroup map. It has a cursor, which a click or the keys move. */
public final class MapCanvas extends Canvas {
  private static final int MARGIN = MapPainter.MARGIN;

  private final WorkgroupsPresenter presenter;
  private final Consumer<List<String>> status;
  private final Fonts fonts = new Fonts(this);
  private int line = fonts.metrics().textHeight();
  private @Nullable WorkgroupBoard board;
  private long cursor;
  private long topRow;

  /** {@code status} is told what the cursor is on. */
  public MapCanvas(Composite parent, WorkgroupsPresenter presenter, Consumer<List<String>> status) {
    super(parent, SWT.V_SCROLL | SWT.DOUBLE_BUFFERED | SWT.NO_BACKGROUND);
    this.presenter = presenter;
    this.status = status;
    addPaintListener(event -> paint(event.gc));
    addListener(SWT.Resize, _ -> reveal());
    addListener(SWT.FocusIn, _ -> redraw());
    addListener(SWT.FocusOut, _ -> redraw());
    addListener(SWT.MouseDown, this::pressed);
    addListener(SWT.KeyDown, this::typed);
    getVerticalBar()
        .addListener(
            SWT.Selection, _ -> scrollTo(getVerticalBar().getSelection() * rowsPerNotch()));
    Hue.onThemeChange(
        this,
        () -> {
          line = fonts.metrics().textHeight();
          reveal();
        });
    Controls.makeAccessible(this, ACC.ROLE_TABLE, () -> describe(OptionalLong.of(cursor)));
    Controls.explainUnderPointer(this, point -> describe(at(point.x, point.y)));
  }

  /** The cursor follows the focus when that moves. */
  public void show(WorkgroupBoard next) {
    boolean moved = board == null || !board.focused().equals(next.focused());
    board = next;
    cursor =
        Math.clamp(
            moved ? next.focused().orElse(cursor) : cursor, 0, Math.max(0, next.map().size() - 1));
    if (moved) {
      reveal();
    } else {
      scrollTo(topRow);
    }
  }

  /** Where a workgroup is painted, if its row is in sight. */
  public Rectangle boundsOf(long workgroup) {
    return MapPainter.boundsOf(workgroup, mapLayout(), cells(), topRow);
  }

  public boolean canRunToCursor() {
    return board != null && presenter.canRunTo(board, cursor);
  }

  public void runToCursor() {
    if (board != null) {
      presenter.runTo(board, cursor);
    }
  }

  private void paint(GC gc) {
    gc.setBackground(Hue.BACKGROUND.color());
    gc.fillRectangle(getClientArea());
    if (board != null) {
      gc.setFont(fonts.text());
      new MapPainter(gc, board, mapLayout(), cells(), topRow)
          .paint(isFocusControl() ? OptionalLong.of(cursor) : OptionalLong.empty());
    }
  }

  private void pressed(Event event) {
    forceFocus();
    OptionalLong hit = at(event.x, event.y);
    hit.ifPresent(this::moveTo);
    if (hit.isPresent() && event.button == 1) {
      choose();
    }
  }

  private void typed(Event event) {
    long columns = mapLayout().columns();
    event.doit = false;
    switch (event.keyCode) {
      case SWT.ARROW_LEFT -> moveTo(cursor - 1);
      case SWT.ARROW_RIGHT -> moveTo(cursor + 1);
      case SWT.ARROW_UP -> moveTo(cursor - columns);
      case SWT.ARROW_DOWN -> moveTo(cursor + columns);
      case SWT.PAGE_UP -> moveTo(cursor - columns * rowsInSight());
      case SWT.PAGE_DOWN -> moveTo(cursor + columns * rowsInSight());
      case SWT.HOME -> moveTo(0);
      case SWT.END -> moveTo(Long.MAX_VALUE);
      case SWT.CR, SWT.KEYPAD_CR, SWT.SPACE -> choose();
      default -> event.doit = true;
    }
  }

  private void choose() {
    if (board != null) {
      presenter.focus(board, cursor);
    }
  }

  private void moveTo(long workgroup) {
    cursor = Math.clamp(workgroup, 0, Math.max(0, mapLayout().size() - 1));
    reveal();
    status.accept(describe(OptionalLong.of(cursor)));
    getAccessible().sendEvent(ACC.EVENT_VALUE_CHANGED, null);
  }

  private void reveal() {
    long row = mapLayout().rowOf(cursor);
    scrollTo(Math.clamp(topRow, row - rowsInSight() + 1, row));
  }

  private void scrollTo(long row) {
    long rows = Math.max(mapLayout().rows(), rowsInSight());
    long notch = rowsPerNotch();
    int page = (int) Math.max(1, rowsInSight() / notch);
    topRow = Math.clamp(row, 0, rows - rowsInSight());
    getVerticalBar().setValues((int) (topRow / notch), 0, (int) (rows / notch), page, 1, page);
    redraw();
  }

  /** A grid can have more rows than a scroll bar has positions. */
  private long rowsPerNotch() {
    return mapLayout().rows() / Integer.MAX_VALUE + 1;
  }

  private int rowsInSight() {
    return Math.max(1, cells().height / mapLayout().pitch());
  }

  private OptionalLong at(int x, int y) {
    return mapLayout().at(topRow, x - cells().x, y - cells().y);
  }

  private List<String> describe(OptionalLong workgroup) {
    return board == null || workgroup.isEmpty() ? List.of() : board.describe(workgroup.getAsLong());
  }

  private MapLayout mapLayout() {
    Dim3 grid = board == null ? new Dim3(0, 0, 0) : board.map().dispatch().workgroups();
    return MapLayout.of(grid, cells().width, cells().height);
  }

  private Rectangle cells() {
    Rectangle area = getClientArea();
    int top = line + MARGIN + MARGIN / 2;
    return new Rectangle(MARGIN, top, area.width - 2 * MARGIN, area.height - top);
  }
}
