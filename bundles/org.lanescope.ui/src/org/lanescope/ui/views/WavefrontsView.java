package org.lanescope.ui.views;

import java.util.List;
import org.eclipse.jface.action.IMenuManager;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Text;
import org.lanescope.ui.presentation.waves.WaveColumn;
import org.lanescope.ui.presentation.waves.WaveTable;
import org.lanescope.ui.presentation.waves.WavefrontsPresenter;
import org.lanescope.ui.widgets.Controls;
import org.lanescope.ui.widgets.WaveList;

/** The table of all resident waves. */
public final class WavefrontsView extends GpuView<WaveTable> {
  public WavefrontsView() {
    super("wavefronts", "where each of its waves is, and why it stopped");
  }

  @Override
  Pane<WaveTable> createPane(PaneSite<WaveTable> site) {
    WavefrontsPresenter presenter =
        new WavefrontsPresenter(site.scheduler(), site.screen(), site.settings());
    WaveList list = new WaveList(site.frame().body(), presenter);
    Controls.name(list.table(), "wavefronts.table", "Wavefronts");
    Text filter =
        site.addField(
            "filter",
            "Filter",
            "Words that must all occur in a wave's id, workgroup, location or state",
            presenter::filter);
    filter.addModifyListener(
        event -> {
          list.table().setTopIndex(0);
          presenter.filter(filter.getText());
        });
    site.toolBar()
        .add(
            Actions.withIcon(
                "focus", Actions.command("Show the Focused Wave", presenter::revealFocus)));
    site.view()
        .getActionBars()
        .getMenuManager()
        .add(Actions.submenu("&Sort By", menu -> addColumns(menu, list)));
    return new WavesPane(presenter, list);
  }

  private static void addColumns(IMenuManager menu, WaveList list) {
    for (WaveColumn column :
        List.of(
            WaveColumn.ID,
            WaveColumn.WORKGROUP,
            WaveColumn.LOCATION,
            WaveColumn.STATE,
            WaveColumn.ACTIVE_LANES)) {
      menu.add(Actions.command(column.title(), () -> list.sortBy(column)));
    }
  }

  private record WavesPane(WavefrontsPresenter presenter, WaveList list)
      implements Pane<WaveTable> {
    @Override
    public Control control() {
      return list.table();
    }

    @Override
    public String show(WaveTable waves) {
      list.show(waves);
      return waves.summary();
    }
  }
}
