package org.lanescope.ui.views;

import java.util.List;
import java.util.function.Consumer;
import org.eclipse.jface.action.IMenuManager;
import org.eclipse.jface.action.Separator;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Text;
import org.jspecify.annotations.Nullable;
import org.lanescope.ui.presentation.Presenter;
import org.lanescope.ui.presentation.grid.CellPosition;
import org.lanescope.ui.presentation.grid.CellRange;
import org.lanescope.ui.presentation.grid.Csv;
import org.lanescope.ui.presentation.lanes.LaneColumn;
import org.lanescope.ui.presentation.lanes.LaneFormat;
import org.lanescope.ui.presentation.lanes.LaneGrid;
import org.lanescope.ui.presentation.lanes.LanesPresenter;
import org.lanescope.ui.widgets.Controls;
import org.lanescope.ui.widgets.GridCanvas;

/** Joins the Lanes presenter to a grid, a field for the registers, and menus. */
final class LanesPane implements Pane<LaneGrid>, GridCanvas.Owner {
  private final PaneSite<LaneGrid> site;
  private final LanesPresenter presenter;
  private final GridCanvas canvas;
  private final Text registers;
  private @Nullable LaneGrid grid;

  LanesPane(PaneSite<LaneGrid> site) {
    this.site = site;
    presenter = new LanesPresenter(site.scheduler(), site.screen(), site.settings());
    canvas = new GridCanvas(site.frame().body(), this);
    registers =
        site.addField(
            "registers",
            "All registers",
            "The registers to show, such as v0-v7 v[10:11] a3. Press Enter.",
            presenter::chooseRegisters);
    registers.setText(presenter.chosenRegisters());
    Controls.name(canvas, "lanes.grid", "Lanes");
    Actions.contextMenu(canvas, this::fillContextMenu);
    site.toolBar()
        .add(
            Actions.withIcon(
                "format",
                Actions.dropDown("Format of All Columns", canvas, this::addCommonFormats)));
    site.toolBar()
        .add(
            Actions.withIcon(
                "changed",
                Actions.toggle(
                    "Only Changed Registers",
                    presenter.showsOnlyChanged(),
                    presenter::showOnlyChanged)));
  }

  @Override
  public Presenter<LaneGrid> presenter() {
    return presenter;
  }

  @Override
  public Control control() {
    return canvas;
  }

  @Override
  public String show(LaneGrid next) {
    boolean laneMoved = grid == null || grid.focusedLane() != next.focusedLane();
    // Within a stop, a grid that has the keyboard is itself moving the focus, and is ahead of it.
    boolean leading = grid != null && grid.stop() == next.stop() && canvas.hasKeyboard();
    grid = next;
    canvas.show(next);
    if (laneMoved && !leading) {
      canvas.followRow(next.focusedLane());
    }
    site.showStatus(next.describe(canvas.cursor()));
    return next.summary();
  }

  @Override
  public void picked(CellPosition position) {
    if (grid != null) {
      presenter.focusLane(grid, (int) position.row());
      site.showStatus(grid.describe(position));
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
      site.copyToClipboard(Csv.of(grid, range));
    }
  }

  private void fillContextMenu(IMenuManager menu) {
    LaneGrid shown = grid;
    if (shown == null) {
      return;
    }
    CellRange selection = canvas.selection();
    List<LaneColumn> chosen =
        shown.laneColumns().subList(selection.firstColumn(), selection.lastColumn() + 1);
    String name = chosen.size() == 1 ? chosen.getFirst().title() : "These Columns";
    Actions.addGridCommands(menu, canvas, () -> copy(CellRange.all(shown)));
    menu.add(
        Actions.submenu(
            "&Format of " + name,
            formats ->
                addFormats(
                    formats,
                    chosen.getFirst().format(),
                    format -> presenter.format(chosen, format))));
    menu.add(Actions.submenu("Format of All Co&lumns", this::addCommonFormats));
    menu.add(new Separator());
    menu.add(
        Actions.command(
            "Show &Only " + name, () -> changeRegisters(() -> presenter.keepOnly(chosen))));
    if (chosen.size() < shown.columns()) {
      menu.add(
          Actions.command(
              "&Hide " + name, () -> changeRegisters(() -> presenter.hide(shown, chosen))));
    }
    if (!presenter.chosenRegisters().isEmpty()) {
      menu.add(
          Actions.command(
              "Show All &Registers", () -> changeRegisters(() -> presenter.chooseRegisters(""))));
    }
  }

  private void changeRegisters(Runnable change) {
    change.run();
    registers.setText(presenter.chosenRegisters());
  }

  private void addCommonFormats(IMenuManager menu) {
    addFormats(menu, presenter.commonFormat(), presenter::formatAll);
  }

  private static void addFormats(
      IMenuManager menu, LaneFormat current, Consumer<LaneFormat> choose) {
    for (LaneFormat format : LaneFormat.values()) {
      if (format == LaneFormat.PAIR_HEX) {
        menu.add(new Separator());
      }
      menu.add(Actions.choice(format.title(), format == current, () -> choose.accept(format)));
    }
  }
}
