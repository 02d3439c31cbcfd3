package org.lanescope.ui.widgets;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.eclipse.jface.layout.PixelConverter;
import org.eclipse.jface.layout.TableColumnLayout;
import org.eclipse.jface.viewers.ColumnLayoutData;
import org.eclipse.jface.viewers.ColumnPixelData;
import org.eclipse.jface.viewers.ColumnWeightData;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableColumn;
import org.eclipse.swt.widgets.TableItem;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.Wave;
import org.lanescope.dsf.FullNames;
import org.lanescope.protocol.WaveRow;
import org.lanescope.ui.presentation.WaveMask;
import org.lanescope.ui.presentation.waves.WaveColumn;
import org.lanescope.ui.presentation.waves.WaveTable;
import org.lanescope.ui.presentation.waves.WavefrontsPresenter;

/** The native, virtual table of waves. Selecting, sorting and scrolling go to its presenter. */
public final class WaveList {
  private static final List<WaveColumn> COLUMNS = List.of(WaveColumn.values());
  private static final int INSET = 4;

  private final WavefrontsPresenter presenter;

  private final Table table;
  private final TableColumnLayout layout = new TableColumnLayout();
  private final Map<Integer, Optional<WaveRow>> filledRows = new HashMap<>();
  private @Nullable WaveTable waves;
  private int idDigits = 5;

  public WaveList(Composite parent, WavefrontsPresenter presenter) {
    this.presenter = presenter;
    Composite holder = new Composite(parent, SWT.NONE);
    table = new Table(holder, SWT.VIRTUAL | SWT.SINGLE | SWT.FULL_SELECTION);
    table.setHeaderVisible(true);

    holder.setLayout(layout);
    COLUMNS.forEach(column -> layout.setColumnData(addColumn(column), widthOf(column)));
    showSort();
    table.addListener(SWT.SetData, event -> fill((TableItem) event.item, event.index));
    table.addListener(SWT.EraseItem, WaveList::leaveStateUnpainted);
    table.addListener(SWT.PaintItem, this::decorate);
    table.addListener(SWT.Selection, event -> presenter.select(table.getSelectionIndex()));
    // No event tells of every way to scroll, but each leads to a paint.
    table.addListener(SWT.Paint, event -> presenter.scrolledTo(table.getTopIndex(), visibleRows()));
    Hue.onThemeChange(table, table::redraw);
    Runnable stopFollowingNames = FullNames.onChange(this::relabel);
    table.addDisposeListener(event -> stopFollowingNames.run());
    Controls.explainUnderPointer(
        table, point -> rowOf(table.getItem(point)).map(WaveTable::describe).orElse(List.of()));
  }

  public Table table() {
    return table;
  }

  public void show(WaveTable newWaves) {
    boolean markMoved = waves == null || !Objects.equals(waves.focused(), newWaves.focused());
    waves = newWaves;
    int top = table.getTopIndex();
    if (table.getItemCount() != newWaves.rows()) {
      table.setItemCount(newWaves.rows());
    }
    clearChangedRows(newWaves);
    makeRoomForIds(newWaves);
    int focused = newWaves.focusedRow().orElse(-1);
    if (focused != table.getSelectionIndex()) {
      table.deselectAll();
      table.select(focused);
    }
    if (newWaves.focusMoved() && focused >= 0) {
      // Unlike select, this also moves the row from which the arrow keys go on.
      table.setSelection(focused);
      boolean inSight = focused >= top && focused < top + visibleRows() - 1;
      table.setTopIndex(inSight ? top : Math.max(0, focused - visibleRows() / 2));
    }
    if (markMoved) {
      table.redraw();
    } else {
      // The paint that tells listeners of the new table, even if no row in sight has changed.
      table.redraw(0, table.getHeaderHeight(), 1, 1, false);
    }
  }

  private void relabel() {
    table
        .getDisplay()
        .asyncExec(
            () -> {
              if (!table.isDisposed()) {
                table.clearAll();
              }
            });
  }

  /** A step changes one row, and GTK takes longer over a whole table than all other views need. */
  private void clearChangedRows(WaveTable newWaves) {
    filledRows.keySet().removeIf(index -> index >= newWaves.rows());
    for (int index : List.copyOf(filledRows.keySet())) {
      if (!newWaves.row(index).equals(filledRows.get(index))) {
        filledRows.remove(index);
        table.clear(index);
      }
    }
  }

  /** Ids are never reused, so a large grid takes them into the millions. */
  private void makeRoomForIds(WaveTable newWaves) {
    int digits =
        newWaves.page().rows().stream()
            .mapToInt(row -> WaveColumn.ID.text(row).length())
            .max()
            .orElse(0);
    if (digits > idDigits) {
      idDigits = digits;
      layout.setColumnData(table.getColumn(COLUMNS.indexOf(WaveColumn.ID)), widthOf(WaveColumn.ID));
      table.getParent().layout();
    }
  }

  /** Sorts by the column, or turns the order round. */
  public void sortBy(WaveColumn column) {
    presenter.sortBy(column);
    showSort();
  }

  private TableColumn addColumn(WaveColumn column) {
    boolean number = column == WaveColumn.WAVE_IN_GROUP || column == WaveColumn.ACTIVE_LANES;
    TableColumn widget = new TableColumn(table, number ? SWT.RIGHT : SWT.LEFT);
    widget.setText(column.title());
    widget.setToolTipText(column.explanation());
    widget.addListener(SWT.Selection, event -> sortBy(column));
    return widget;
  }

  private ColumnLayoutData widthOf(WaveColumn column) {
    PixelConverter units = new PixelConverter(table);
    return switch (column) {
      case ID -> new ColumnPixelData(units.convertWidthInCharsToPixels(idDigits * 6 / 5 + 3));
      case WORKGROUP -> new ColumnPixelData(units.convertWidthInCharsToPixels(14));
      case WAVE_IN_GROUP -> new ColumnPixelData(units.convertWidthInCharsToPixels(4));
      case LOCATION -> new ColumnWeightData(1, units.convertWidthInCharsToPixels(16));
      case STATE -> new ColumnWeightData(1, units.convertWidthInCharsToPixels(20));
      case ACTIVE_LANES -> new ColumnPixelData(units.convertWidthInCharsToPixels(8));
      case MASK -> new ColumnPixelData(2 * Long.SIZE + 3 * INSET);
    };
  }

  private void showSort() {
    table.setSortColumn(table.getColumn(COLUMNS.indexOf(presenter.sortColumn())));
    table.setSortDirection(presenter.isDescending() ? SWT.DOWN : SWT.UP);
  }

  private int visibleRows() {
    return Math.ceilDiv(
        table.getSize().y - table.getHeaderHeight(), Math.max(1, table.getItemHeight()));
  }

  private void fill(TableItem item, int index) {
    Optional<WaveRow> row = Optional.ofNullable(waves).flatMap(shown -> shown.row(index));
    filledRows.put(index, row);
    item.setData(row.orElse(null));
    row.ifPresent(
        known ->
            item.setText(
                COLUMNS.stream().map(column -> textOf(column, known)).toArray(String[]::new)));
  }

  private static String textOf(WaveColumn column, WaveRow row) {
    return column == WaveColumn.LOCATION ? FullNames.of(column.text(row)) : column.text(row);
  }

  /** GTK's themes override the colour of a cell, so the state is painted here. */
  private static void leaveStateUnpainted(Event event) {
    if (COLUMNS.get(event.index) == WaveColumn.STATE) {
      event.detail &= ~SWT.FOREGROUND;
    }
  }

  private static Optional<Hue> inkOf(Wave wave) {
    return switch (wave.state()) {
      case RUNNING -> Optional.of(Hue.ACTIVE);
      case AT_BARRIER -> Optional.of(Hue.BARRIER);
      case STOPPED -> wave.hasFaulted() ? Optional.of(Hue.ALARM) : Optional.empty();
    };
  }

  private static Optional<WaveRow> rowOf(@Nullable TableItem item) {
    return item != null && item.getData() instanceof WaveRow row
        ? Optional.of(row)
        : Optional.empty();
  }

  private void decorate(Event event) {
    WaveColumn column = COLUMNS.get(event.index);
    int width = table.getColumn(event.index).getWidth();
    rowOf((TableItem) event.item)
        .map(WaveRow::wave)
        .ifPresent(
            wave -> {
              if (column == WaveColumn.MASK) {
                paintMask(event.gc, wave, new Rectangle(event.x, event.y, width, event.height));
              } else if (column == WaveColumn.STATE) {
                paintState(event, wave);
              } else if (column == WaveColumn.ID
                  && waves != null
                  && wave.id().equals(waves.focused())) {
                LanePainter.pointer(
                    event.gc,
                    event.gc.getForeground(),
                    event.x + width - 3 * INSET,
                    event.y + event.height / 2,
                    INSET);
              }
            });
  }

  private static void paintState(Event event, Wave wave) {
    GC gc = event.gc;
    if ((event.detail & SWT.SELECTED) == 0) {
      inkOf(wave).ifPresent(ink -> gc.setForeground(ink.color()));
    }
    int y = event.y + (event.height - gc.getFontMetrics().getHeight()) / 2;
    gc.drawString(wave.stateLabel(), event.x + INSET, y, true);
  }

  private static void paintMask(GC gc, Wave wave, Rectangle cell) {
    int pitch = Math.max(1, (cell.width - 3 * INSET) / wave.size());
    int inset = cell.height / 4;
    Rectangle picture =
        new Rectangle(cell.x + INSET, cell.y + inset, pitch * wave.size(), cell.height - 2 * inset);
    // Its own ground keeps the picture legible on a selected row.
    gc.setBackground(Hue.BACKGROUND.color());
    gc.fillRoundRectangle(
        picture.x - 2, picture.y - 2, picture.width + 4, picture.height + 4, INSET, INSET);
    LanePainter.strip(gc, WaveMask.execOf(wave), picture);
  }
}
