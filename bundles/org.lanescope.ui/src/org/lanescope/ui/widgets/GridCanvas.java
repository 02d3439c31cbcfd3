package org.lanescope.ui.widgets;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import org.eclipse.swt.SWT;
import org.eclipse.swt.accessibility.ACC;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.graphics.Region;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.lanescope.ui.presentation.grid.CellPosition;
import org.lanescope.ui.presentation.grid.CellRange;
import org.lanescope.ui.presentation.grid.Grid;
import org.lanescope.ui.presentation.grid.GridPicture;
import org.lanescope.ui.presentation.grid.GridViewport;

/** A painted grid of any size, with a cursor, a rectangular selection and editing in place. */
public final class GridCanvas extends Canvas {
  /** A scroll bar counts in ints, so in a taller grid one of its steps is several rows. */
  private static final long MAX_SCROLL_STEPS = 1 << 30;

  private final Owner owner;
  private final Fonts fonts = new Fonts(this);
  private final GridViewport viewport = new GridViewport(fonts.metrics());
  private final CellEditor editor = new CellEditor(this);
  private CellPosition cursor = new CellPosition(0, 0);
  private CellPosition anchor = cursor;
  private boolean cursorPlaced;

  /** Decides what the user's gestures mean. */
  public interface Owner {
    /** The user put the cursor on a cell, without extending the selection. */
    void picked(CellPosition position);

    /** Matters only to an owner that holds a part of its grid. */
    default void scrolled(long firstRow, int rows) {}

    boolean isEditable();

    /** Returns whether the text was taken. */
    boolean edited(CellPosition position, String text);

    void copy(CellRange range);
  }

  public GridCanvas(Composite parent, Owner owner) {
    super(parent, SWT.H_SCROLL | SWT.V_SCROLL | SWT.DOUBLE_BUFFERED | SWT.NO_BACKGROUND);
    this.owner = owner;
    addPaintListener(event -> paint(event.gc));
    addListener(SWT.Resize, event -> fit());
    addListener(SWT.FocusIn, event -> redraw());
    addListener(SWT.FocusOut, event -> redraw());
    getVerticalBar().addListener(SWT.Selection, event -> followScrollBars());
    getHorizontalBar().addListener(SWT.Selection, event -> followScrollBars());
    GridGestures.attach(this, viewport);
    Hue.onThemeChange(
        this,
        () -> {
          viewport.setMetrics(fonts.metrics());
          viewportChanged();
        });
    Controls.makeAccessible(this, ACC.ROLE_TABLE, () -> viewport.grid().describe(cursor));
    Controls.explainUnderPointer(this, this::describeAt);
  }

  public void show(Grid grid) {
    var before = new GridPicture(viewport);
    viewport.show(grid);
    cursor = viewport.clamp(cursor);
    anchor = viewport.clamp(anchor);
    editor.closeUnlessOn(grid.value(cursor));
    followViewport();
    new GridPicture(viewport).changesSince(before).ifPresentOrElse(this::redrawCells, this::redraw);
  }

  private void redrawCells(List<CellPosition> cells) {
    // The paint that tells listeners of the new grid, even if nothing in sight has changed.
    redraw(0, 0, 1, 1, false);
    for (CellPosition cell : cells) {
      boundsOf(cell).ifPresent(area -> redraw(area.x, area.y, area.width, area.height, false));
    }
  }

  public long topRow() {
    return viewport.topRow();
  }

  /** Counts a row that is cut. */
  public int visibleRows() {
    return viewport.wholeRows() + 1;
  }

  /** Until the user has shown an interest in a cell, none is marked. */
  public void showCursor() {
    cursorPlaced = true;
    redraw();
  }

  public CellPosition cursor() {
    return cursor;
  }

  public CellRange selection() {
    return CellRange.between(anchor, cursor);
  }

  /** Where a cell is painted, if it is in sight. */
  public Optional<Rectangle> boundsOf(CellPosition position) {
    if (position.row() < viewport.topRow() || position.row() >= viewport.endRow()) {
      return Optional.empty();
    }
    return viewport.columns().stream()
        .filter(slot -> slot.index() == position.column())
        .findFirst()
        .map(
            slot ->
                new Rectangle(
                    slot.x(),
                    viewport.yOf(position.row()),
                    slot.width(),
                    viewport.metrics().rowHeight()));
  }

  /** Scrolls the cell's row to the top, and puts the cursor on the cell. */
  public void goTo(CellPosition position) {
    cursor = viewport.clamp(position);
    anchor = cursor;
    boolean underCaption =
        cursor.row() > 0 && viewport.grid().caption(cursor.row() - 1).isPresent();
    viewport.scrollTo(cursor.row() - (underCaption ? 1 : 0), 0);
    viewport.reveal(cursor);
    viewportChanged();
  }

  public boolean hasKeyboard() {
    return isFocusControl() || editor.isOpen();
  }

  /** Brings a row into sight, among its neighbours, and the cursor to it. */
  public void followRow(long row) {
    editor.close();
    cursor = new CellPosition(row, cursor.column());
    anchor = cursor;
    if (row < viewport.topRow() || row >= viewport.topRow() + viewport.wholeRows()) {
      viewport.scrollTo(row - viewport.wholeRows() / 2, viewport.leftColumn());
    }
    viewportChanged();
  }

  public void revealColumn(int column) {
    viewport.reveal(new CellPosition(viewport.topRow(), column));
    viewportChanged();
  }

  /** Moves the cursor to the next row that a digest speaks of. */
  public void followDigest(int line, int column) {
    viewport
        .grid()
        .digest(line, column)
        .rowAfter(cursor.row())
        .ifPresent(row -> moveCursor(new CellPosition(row, column), false));
  }

  public boolean isEditable() {
    return owner.isEditable();
  }

  /** Opens an editor on the cursor's cell, if that has a value. */
  public void edit() {
    viewport.reveal(cursor);
    viewportChanged();
    CellPosition position = cursor;
    viewport
        .grid()
        .value(position)
        .filter(_ -> isEditable())
        .ifPresent(
            value ->
                boundsOf(position)
                    .ifPresent(
                        bounds ->
                            editor.open(
                                value,
                                bounds,
                                fonts.value(),
                                text -> owner.edited(position, text))));
  }

  /** The workbench's Copy command finds this by its name. */
  public void copy() {
    owner.copy(selection());
  }

  /** The workbench's Select All command finds this by its name. */
  public void selectAll() {
    select(CellRange.all(viewport.grid()));
  }

  /** Selects a range, with the cursor in its first cell, and does not scroll. */
  void select(CellRange range) {
    cursor = new CellPosition(range.firstRow(), range.firstColumn());
    anchor = new CellPosition(range.lastRow(), range.lastColumn());
    cursorPlaced = true;
    redraw();
  }

  /** Moves the cursor for the user. */
  public void moveCursor(CellPosition position, boolean extend) {
    cursor = viewport.clamp(position);
    cursorPlaced = true;
    if (!extend) {
      anchor = cursor;
    }
    viewport.reveal(cursor);
    viewportChanged();
    if (!extend) {
      owner.picked(cursor);
    }
    getAccessible().sendEvent(ACC.EVENT_VALUE_CHANGED, null);
  }

  private void paint(GC gc) {
    boolean showsCursor = cursorPlaced || isFocusControl();
    Region damage = new Region(getDisplay());
    try {
      gc.getClipping(damage);
      GridPainter painter =
          new GridPainter(
              gc,
              damage,
              viewport,
              fonts,
              showsCursor ? Optional.of(selection()) : Optional.empty());
      painter.paint(getClientArea());
      if (showsCursor) {
        boundsOf(cursor).ifPresent(bounds -> painter.paintCursor(bounds, isFocusControl()));
      }
    } finally {
      damage.dispose();
    }
  }

  private List<String> describeAt(Point point) {
    OptionalLong row = viewport.rowAt(point.y);
    OptionalInt column = viewport.columnAt(point.x);
    if (column.isEmpty()) {
      return List.of();
    }
    if (row.isPresent()) {
      return viewport.grid().describe(new CellPosition(row.getAsLong(), column.getAsInt()));
    }
    return point.y < viewport.bodyTop()
        ? viewport.grid().describeColumn(column.getAsInt())
        : List.of();
  }

  private void fit() {
    Rectangle area = getClientArea();
    viewport.resize(area.width, area.height);
    viewportChanged();
  }

  private void followScrollBars() {
    editor.close();
    viewport.scrollTo(
        getVerticalBar().getSelection() * rowsPerStep(), getHorizontalBar().getSelection());
    viewportChanged();
  }

  private void viewportChanged() {
    followViewport();
    redraw();
  }

  private void followViewport() {
    Grid grid = viewport.grid();
    long step = rowsPerStep();
    int page = (int) Math.max(1, viewport.wholeRows() / step);
    getVerticalBar()
        .setValues(
            (int) Math.ceilDiv(viewport.topRow(), step),
            0,
            (int) Math.max(1, Math.ceilDiv(grid.rows(), step)),
            page,
            1,
            page);
    int columns = viewport.wholeColumns();
    getHorizontalBar()
        .setValues(viewport.leftColumn(), 0, Math.max(1, grid.columns()), columns, 1, columns);
    boundsOf(cursor).ifPresentOrElse(editor::moveTo, editor::close);
    owner.scrolled(topRow(), visibleRows());
  }

  private long rowsPerStep() {
    return Math.max(1, Math.ceilDiv(viewport.grid().rows(), MAX_SCROLL_STEPS));
  }
}
