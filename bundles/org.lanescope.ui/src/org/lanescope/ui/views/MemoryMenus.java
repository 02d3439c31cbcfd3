package org.lanescope.ui.views;

import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.eclipse.jface.action.IMenuManager;
import org.eclipse.jface.action.IToolBarManager;
import org.eclipse.jface.action.Separator;
import org.eclipse.jface.dialogs.InputDialog;
import org.eclipse.jface.viewers.LabelProvider;
import org.eclipse.jface.window.Window;
import org.eclipse.swt.widgets.Control;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.dialogs.ElementListSelectionDialog;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.Address;
import org.lanescope.core.Allocation;
import org.lanescope.ui.presentation.Words;
import org.lanescope.ui.presentation.grid.ValueFormat;
import org.lanescope.ui.presentation.memory.Declared;
import org.lanescope.ui.presentation.memory.MemoryGrid;
import org.lanescope.ui.presentation.memory.MemoryPresenter;
import org.lanescope.ui.presentation.memory.MemoryStyle;

/** The choices of the LDS view: which memory, in what cells, and what is drawn over them. */
final class MemoryMenus {
  private static final List<Integer> ROW_WIDTHS = List.of(1, 2, 4, 8, 16, 32, 64, 128);

  private final PaneSite<MemoryGrid> site;
  private final MemoryPresenter presenter;
  private final BooleanSupplier showsVariables;

  /**
   * {@code showsVariables} tells whether the grid on the screen has {@code __shared__} variables.
   */
  MemoryMenus(
      PaneSite<MemoryGrid> site, MemoryPresenter presenter, BooleanSupplier showsVariables) {
    this.showsVariables = showsVariables;
    this.site = site;
    this.presenter = presenter;
  }

  void fillToolBar() {
    Control owner = site.frame().body();
    IToolBarManager bar = site.toolBar();
    MemoryStyle style = presenter.style();
    bar.add(
        Actions.withIcon("buffer", Actions.dropDown("Memory to Show", owner, this::addSources)));
    bar.add(Actions.withIcon("format", Actions.dropDown("Cell Type", owner, this::addFormats)));
    bar.add(
        Actions.withIcon("row-width", Actions.dropDown("Row Width", owner, this::addRowWidths)));
    bar.add(
        Actions.withIcon(
            "heat",
            Actions.toggle(
                "Heat Map",
                style.heatMap(),
                on -> presenter.restyle(presenter.style().withHeatMap(on)))));
    bar.add(
        Actions.withIcon(
            "banks",
            Actions.toggle(
                "Show Banks",
                style.banks(),
                on -> presenter.restyle(presenter.style().withBanks(on)))));
  }

  void fillContextMenu(IMenuManager menu) {
    menu.add(Actions.submenu("Cell &Type", this::addFormats));
    menu.add(Actions.submenu("Row &Width", this::addRowWidths));
    menu.add(Actions.submenu("&Memory to Show", this::addSources));
  }

  private void addSources(IMenuManager menu) {
    menu.add(Actions.command("&LDS of the Focused Workgroup", presenter::showLds));
    menu.add(Actions.command("Global &Buffer…", () -> presenter.listBuffers(this::chooseBuffer)));
    menu.add(new Separator());
    menu.add(Actions.command("Open &Another View", this::openAnotherView));
  }

  private void addFormats(IMenuManager menu) {
    MemoryStyle style = presenter.style();
    Declared declared = presenter.declared();
    boolean asDeclared =
        addAsDeclared(menu, declared.format(), new Declared(true, declared.rowWidth()));
    ValueFormat.Family family = ValueFormat.Family.HEX;
    for (ValueFormat format : ValueFormat.values()) {
      if (format.family() != family) {
        family = format.family();
        menu.add(new Separator());
      }
      menu.add(
          Actions.choice(
              format.label(),
              !asDeclared && format == style.format(),
              () -> overrule(style.withFormat(format), new Declared(false, declared.rowWidth()))));
    }
  }

  private void addRowWidths(IMenuManager menu) {
    MemoryStyle style = presenter.style();
    Declared declared = presenter.declared();
    boolean asDeclared =
        addAsDeclared(menu, declared.rowWidth(), new Declared(declared.format(), true));
    Stream.concat(ROW_WIDTHS.stream(), Stream.of(style.rowWidth()))
        .distinct()
        .sorted()
        .forEach(
            cells ->
                menu.add(
                    Actions.choice(
                        Words.count(cells, "cell"),
                        !asDeclared && cells == style.rowWidth(),
                        () -> setRowWidth(cells))));
    menu.add(new Separator());
    menu.add(Actions.command("&Other…", this::askRowWidth));
  }

  /** Offers the choice where there are variables, and tells whether it is in force. */
  private boolean addAsDeclared(IMenuManager menu, boolean chosen, Declared choice) {
    if (!showsVariables.getAsBoolean()) {
      return false;
    }
    menu.add(Actions.choice("As &Declared", chosen, () -> presenter.declare(choice)));
    menu.add(new Separator());
    return chosen;
  }

  private void setRowWidth(int cells) {
    overrule(
        presenter.style().withRowWidth(cells), new Declared(presenter.declared().format(), false));
  }

  /** A style that was chosen for a buffer leaves the variables in LDS as they are. */
  private void overrule(MemoryStyle style, Declared rest) {
    presenter.restyle(style);
    if (showsVariables.getAsBoolean()) {
      presenter.declare(rest);
    }
  }

  private void askRowWidth() {
    InputDialog dialog =
        new InputDialog(
            site.view().getShell(),
            "Row Width",
            "Cells in a row:",
            Integer.toString(presenter.style().rowWidth()),
            MemoryMenus::refusalOfRowWidth);
    if (dialog.open() == Window.OK) {
      setRowWidth(Integer.parseInt(dialog.getValue().strip()));
    }
  }

  private static @Nullable String refusalOfRowWidth(String text) {
    boolean fits =
        text.strip().matches("[1-9][0-9]{0,8}")
            && Integer.parseInt(text.strip()) <= MemoryStyle.MAX_ROW_WIDTH;
    return fits ? null : "Type a number from 1 to " + MemoryStyle.MAX_ROW_WIDTH + ".";
  }

  private void chooseBuffer(List<Allocation> buffers) {
    if (buffers.isEmpty()) {
      site.screen().complain("The program has no buffer in global memory at this stop.");
      return;
    }
    ElementListSelectionDialog dialog =
        new ElementListSelectionDialog(
            site.view().getShell(),
            LabelProvider.createTextProvider(element -> labelOf((Allocation) element)));
    dialog.setTitle("Global Buffer");
    dialog.setMessage("Choose a buffer (* matches any text):");
    dialog.setHelpAvailable(false);
    dialog.setElements(buffers.toArray());
    if (dialog.open() == Window.OK && dialog.getFirstResult() instanceof Allocation buffer) {
      presenter.showBuffer(buffer);
    }
  }

  private static String labelOf(Allocation buffer) {
    return Words.line(
        buffer.label(), Words.size(buffer.size()), Address.global(buffer.address()).toString());
  }

  private void openAnotherView() {
    IWorkbenchPage page = site.view().getPage();
    String id = site.view().getId();
    int number = 2;
    while (page.findViewReference(id, Integer.toString(number)) != null) {
      number++;
    }
    try {
      page.showView(id, Integer.toString(number), IWorkbenchPage.VIEW_ACTIVATE);
    } catch (PartInitException failure) {
      site.screen().complain("Another view could not be opened: " + failure.getMessage());
    }
  }
}
