package org.lanescope.ui.views;

import java.util.function.Consumer;
import org.eclipse.jface.action.IMenuManager;
import org.eclipse.swt.widgets.Control;
import org.jspecify.annotations.Nullable;
import org.lanescope.ui.presentation.Presenter;
import org.lanescope.ui.presentation.grid.CellPosition;
import org.lanescope.ui.presentation.grid.CellRange;
import org.lanescope.ui.presentation.memory.MemoryGrid;
import org.lanescope.ui.presentation.memory.MemoryPresenter;
import org.lanescope.ui.widgets.Controls;
import org.lanescope.ui.widgets.GridCanvas;

/** Joins the memory presenter to a grid, a field for addresses, and menus. */
final class MemoryPane implements Pane<MemoryGrid>, GridCanvas.Owner {
  private final PaneSite<MemoryGrid> site;
  private final Consumer<String> title;
  private final MemoryPresenter presenter;
  private final GridCanvas canvas;
  private final MemoryMenus menus;
  private @Nullable MemoryGrid grid;

  MemoryPane(PaneSite<MemoryGrid> site, Consumer<String> title) {
    this.site = site;
    this.title = title;
    presenter = new MemoryPresenter(site.scheduler(), site.screen(), site.settings());
    canvas = new GridCanvas(site.frame().body(), this);
    menus = new MemoryMenus(site, presenter);
    site.addField(
        "address",
        "Go to address",
        "An expression, such as 0x40, local#0x40 or $v3*4, or a global address. Press Enter.",
        this::goTo);
    Controls.name(canvas, "lds.grid", "Memory cells");
    Actions.contextMenu(canvas, this::fillContextMenu);
    menus.fillToolBar();
  }

  @Override
  public Presenter<MemoryGrid> presenter() {
    return presenter;
  }

  @Override
  public Control control() {
    return canvas;
  }

  @Override
  public String show(MemoryGrid next) {
    // The canvas must not report rows of the new grid before it has scrolled to its destination.
    grid = null;
    canvas.show(next);
    next.destination().ifPresent(canvas::goTo);
    grid = next;
    scrolled(canvas.topRow(), canvas.visibleRows());
    showTitle();
    site.showStatus(next.describe(canvas.cursor()));
    return next.summary();
  }

  @Override
  public void noticeShown() {
    showTitle();
  }

  @Override
  public void picked(CellPosition position) {
    if (grid != null) {
      site.showStatus(grid.describe(position));
    }
  }

  @Override
  public void scrolled(long firstRow, int rows) {
    if (grid != null) {
      presenter.scrolledTo(grid, firstRow, rows);
    }
  }

  @Override
  public boolean isEditable() {
    return presenter.situation().allowsEdits();
  }

  @Override
  public boolean edited(CellPosition position, String text) {
    return grid != null && presenter.edit(grid, position, text);
  }

  @Override
  public void copy(CellRange range) {
    if (grid != null) {
      presenter.copy(grid, range, site::copyToClipboard);
    }
  }

  private void showTitle() {
    title.accept(presenter.showsLds() ? "LDS" : "Buffer");
  }

  private void goTo(String expression) {
    if (!expression.isBlank()) {
      presenter.goTo(expression);
      canvas.showCursor();
    }
  }

  private void fillContextMenu(IMenuManager menu) {
    MemoryGrid shown = grid;
    if (shown != null) {
      Actions.addGridCommands(menu, canvas, () -> copy(CellRange.all(shown)));
      menus.fillContextMenu(menu);
    }
  }
}
