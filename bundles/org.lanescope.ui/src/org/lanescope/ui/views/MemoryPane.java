package org.lanescope.ui.views;

import java.util.function.Consumer;
import java.util.stream.Stream;
import org.eclipse.jface.action.IMenuManager;
import org.lanescope.ui.presentation.grid.CellPosition;
import org.lanescope.ui.presentation.grid.CellRange;
import org.lanescope.ui.presentation.memory.MemoryGrid;
import org.lanescope.ui.presentation.memory.MemoryPresenter;

/** Joins the memory presenter to a grid, a field for addresses, and menus. */
final class MemoryPane extends GridPane<MemoryGrid, MemoryPresenter> {
  private final Consumer<String> title;
  private final MemoryMenus menus;
  private boolean placing;

  MemoryPane(PaneSite<MemoryGrid> site, Consumer<String> title) {
    super(
        site,
        new MemoryPresenter(site.scheduler(), site.screen(), site.settings()),
        "lds.grid",
        "Memory cells");
    this.title = title;
    menus =
        new MemoryMenus(site, presenter, () -> grid().filter(MemoryGrid::hasVariables).isPresent());
    site.addField(
        "address",
        "Go to",
        "A __shared__ variable, a pointer, or an address such as 0x40 or $v3*4. Press Enter.",
        this::goTo);
    menus.fillToolBar();
  }

  @Override
  String place(MemoryGrid next) {
    // The canvas must not report rows of the new grid before it has scrolled to its destination.
    placing = true;
    site.frame()
        .remark(
            Stream.concat(presenter.findingRemarks().stream(), presenter.accessRemarks().stream())
                .toList());
    canvas.show(next);
    next.destination().ifPresent(canvas::goTo);
    placing = false;
    showTitle();
    return next.summary();
  }

  @Override
  public void noticeShown() {
    site.frame().remark(presenter.findingRemarks());
    showTitle();
  }

  @Override
  public void scrolled(long firstRow, int rows) {
    grid().filter(_ -> !placing).ifPresent(grid -> presenter.scrolledTo(grid, firstRow, rows));
  }

  @Override
  public boolean edited(CellPosition position, String text) {
    return grid().filter(grid -> presenter.edit(grid, position, text)).isPresent();
  }

  @Override
  public void copy(CellRange range) {
    grid().ifPresent(grid -> presenter.copy(grid, range, site::copyToClipboard));
  }

  @Override
  void runBackToWrite(MemoryGrid shown, CellPosition position) {
    presenter.runBackToWrite(shown, position);
  }

  @Override
  void fillContextMenu(IMenuManager menu, MemoryGrid shown) {
    menus.fillContextMenu(menu);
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
}
