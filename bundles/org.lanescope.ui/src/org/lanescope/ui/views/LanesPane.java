package org.lanescope.ui.views;

import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.action.IMenuManager;
import org.eclipse.jface.action.IToolBarManager;
import org.eclipse.jface.action.Separator;
import org.eclipse.swt.widgets.Text;
import org.jspecify.annotations.Nullable;
import org.lanescope.ui.presentation.grid.CellPosition;
import org.lanescope.ui.presentation.grid.CellRange;
import org.lanescope.ui.presentation.grid.Csv;
import org.lanescope.ui.presentation.lanes.LaneColumn;
import org.lanescope.ui.presentation.lanes.LaneFormat;
import org.lanescope.ui.presentation.lanes.LaneGrid;
import org.lanescope.ui.presentation.lanes.LanesPresenter;
import org.lanescope.ui.presentation.lanes.Watch;

/** Joins the Lanes presenter to a grid, fields for expressions and registers, and menus. */
final class LanesPane extends GridPane<LaneGrid, LanesPresenter> {
  private final Text expression;
  private final Text registers;

  LanesPane(PaneSite<LaneGrid> site) {
    super(
        site,
        new LanesPresenter(site.scheduler(), site.screen(), site.settings()),
        "lanes.grid",
        "Lanes");
    expression =
        site.addField(
            "expression",
            "Add an expression",
            "A new column, such as v, tile[y][x] * 2 or /x flags. Press Enter.",
            this::addTyped);
    site.frame().widen(expression);
    registers =
        site.addField(
            "registers",
            "All registers",
            "The registers to show, such as v0-v7 v[10:11] a3, or none. Press Enter.",
            presenter::chooseRegisters);
    registers.setText(presenter.chosenRegisters());
    fillToolBar(site.toolBar());
  }

  private void fillToolBar(IToolBarManager bar) {
    bar.add(
        Actions.withIcon(
            "workgroup",
            Actions.toggle(
                "Whole Workgroup", presenter.showsWorkgroup(), presenter::showWorkgroup)));
    bar.add(
        Actions.withIcon(
            "format", Actions.dropDown("Format of All Registers", canvas, this::addCommonFormats)));
    bar.add(
        Actions.withIcon(
            "changed",
            Actions.toggle(
                "Only Changed Registers",
                presenter.showsOnlyChanged(),
                presenter::showOnlyChanged)));
  }

  /** A refused expression stays in the field, so that it can be mended. */
  private void addTyped(String text) {
    if (!text.isBlank()) {
      presenter.addExpression(
          text,
          () -> {
            if (expression.getText().equals(text)) {
              expression.setText("");
            }
          });
    }
  }

  @Override
  String place(LaneGrid next) {
    boolean laneMoved = grid().filter(last -> last.focusedRow() == next.focusedRow()).isEmpty();
    // Within a stop, a grid that has the keyboard is itself moving the focus, and is ahead of it.
    boolean leading =
        canvas.hasKeyboard()
            && grid()
                .filter(last -> last.stop() == next.stop() && last.rows() == next.rows())
                .isPresent();
    canvas.show(next);
    if (laneMoved && !leading) {
      canvas.followRow(next.focusedRow());
    }
    next.addedColumn().ifPresent(canvas::revealColumn);
    return next.summary();
  }

  @Override
  public void picked(CellPosition position) {
    grid().ifPresent(grid -> presenter.focusLane(grid, (int) position.row()));
    super.picked(position);
  }

  @Override
  public boolean edited(CellPosition position, String text) {
    return grid().filter(grid -> presenter.edit(grid, position, text)).isPresent();
  }

  @Override
  public void copy(CellRange range) {
    grid().ifPresent(grid -> site.copyToClipboard(Csv.of(grid, range)));
  }

  @Override
  void runBackToWrite(LaneGrid shown, CellPosition position) {
    presenter.runBackToWrite(shown, position);
  }

  @Override
  void fillContextMenu(IMenuManager menu, LaneGrid shown) {
    List<Watch> watches = shown.watchesIn(canvas.selection());
    List<LaneColumn> chosen = shown.registersIn(canvas.selection());
    if (!watches.isEmpty()) {
      addWatchCommands(menu, shown, watches);
    }
    if (!chosen.isEmpty()) {
      addRegisterCommands(menu, shown, chosen);
    }
    if (!presenter.chosenRegisters().isEmpty()) {
      menu.add(
          Actions.command(
              "Show All &Registers", () -> changeRegisters(() -> presenter.chooseRegisters(""))));
    }
  }

  private void addWatchCommands(IMenuManager menu, LaneGrid shown, List<Watch> watches) {
    int column = canvas.cursor().column();
    List<String> goals = List.of("Go to Mi&nimum", "Go to Ma&ximum", "Go to Next O&utlier");
    for (int index = 0; index < goals.size(); index++) {
      int line = index;
      IAction go = Actions.command(goals.get(line), () -> canvas.followDigest(line, column));
      go.setEnabled(!shown.digest(line, column).rows().isEmpty());
      menu.add(go);
    }
    menu.add(new Separator());
    menu.add(Actions.submenu("Num&ber Format", formats -> addWatchFormats(formats, watches)));
    menu.add(
        Actions.command(
            watches.size() == 1 ? "Re&move Expression" : "Re&move Expressions",
            () -> presenter.removeExpressions(watches)));
    menu.add(
        Actions.command(
            "Remove All Ex&pressions", () -> presenter.removeExpressions(presenter.expressions())));
    menu.add(new Separator());
  }

  private void addWatchFormats(IMenuManager menu, List<Watch> watches) {
    BiConsumer<String, @Nullable Character> offer =
        (title, letter) ->
            menu.add(
                Actions.choice(
                    title,
                    Objects.equals(letter, watches.getFirst().format()),
                    () -> presenter.formatExpressions(watches, letter)));
    offer.accept("Natural", null);
    offer.accept("Hex", 'x');
    offer.accept("Signed", 'd');
    offer.accept("Unsigned", 'u');
    offer.accept("Binary", 't');
    offer.accept("Float", 'f');
  }

  private void addRegisterCommands(IMenuManager menu, LaneGrid shown, List<LaneColumn> chosen) {
    String name = chosen.size() == 1 ? chosen.getFirst().title() : "These Registers";
    menu.add(
        Actions.submenu(
            "&Format of " + name,
            formats ->
                addFormats(
                    formats,
                    chosen.getFirst().format(),
                    format -> presenter.format(chosen, format))));
    menu.add(Actions.submenu("Format of A&ll Registers", this::addCommonFormats));
    menu.add(new Separator());
    menu.add(
        Actions.command(
            "Show &Only " + name, () -> changeRegisters(() -> presenter.keepOnly(chosen))));
    if (chosen.size() < shown.columns()) {
      menu.add(
          Actions.command(
              "&Hide " + name, () -> changeRegisters(() -> presenter.hide(shown, chosen))));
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
