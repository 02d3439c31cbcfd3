package org.lanescope.ui.views;

import java.util.Optional;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.action.IMenuManager;
import org.eclipse.jface.action.Separator;
import org.eclipse.swt.widgets.Control;
import org.jspecify.annotations.Nullable;
import org.lanescope.ui.presentation.Presenter;
import org.lanescope.ui.presentation.grid.CellPosition;
import org.lanescope.ui.presentation.grid.CellRange;
import org.lanescope.ui.presentation.grid.Grid;
import org.lanescope.ui.widgets.Controls;
import org.lanescope.ui.widgets.GridCanvas;

/** What the panes that show a grid have in common: the canvas, its menu and the status line. */
abstract class GridPane<G extends Grid, P extends Presenter<G>>
    implements Pane<G>, GridCanvas.Owner {
  final PaneSite<G> site;
  final P presenter;
  final GridCanvas canvas;
  private @Nullable G grid;

  GridPane(PaneSite<G> site, P presenter, String id, String name) {
    this.site = site;
    this.presenter = presenter;
    canvas = new GridCanvas(site.frame().body(), this);
    Controls.name(canvas, id, name);
    Actions.contextMenu(
        canvas,
        menu ->
            grid()
                .ifPresent(
                    shown -> {
                      addLastWrite(menu, shown);
                      Actions.addGridCommands(menu, canvas, () -> copy(CellRange.all(shown)));
                      fillContextMenu(menu, shown);
                    }));
  }

  /** Puts the next grid on the canvas, and returns its summary. {@link #grid} is the last one. */
  abstract String place(G next);

  abstract void fillContextMenu(IMenuManager menu, G shown);

  abstract void runBackToWrite(G shown, CellPosition position);

  private void addLastWrite(IMenuManager menu, G shown) {
    CellPosition position = canvas.cursor();
    IAction back =
        Actions.command("Run Bac&k to Last Write", () -> runBackToWrite(shown, position));
    back.setEnabled(isEditable() && shown.value(position).isPresent());
    menu.add(back);
    menu.add(new Separator());
  }

  final Optional<G> grid() {
    return Optional.ofNullable(grid);
  }

  @Override
  public final P presenter() {
    return presenter;
  }

  @Override
  public final Control control() {
    return canvas;
  }

  @Override
  public final String show(G next) {
    String summary = place(next);
    grid = next;
    scrolled(canvas.topRow(), canvas.visibleRows());
    site.showStatus(next.describe(canvas.cursor()));
    return summary;
  }

  @Override
  public void picked(CellPosition position) {
    grid().ifPresent(shown -> site.showStatus(shown.describe(position)));
  }

  @Override
  public final boolean isEditable() {
    return presenter.situation().allowsEdits();
  }
}
