package org.lanescope.ui.views;

import org.eclipse.jface.action.IAction;
import org.lanescope.ui.presentation.workgroups.WorkgroupBoard;
import org.lanescope.ui.presentation.workgroups.WorkgroupsPresenter;
import org.lanescope.ui.widgets.Controls;
import org.lanescope.ui.widgets.MapCanvas;

/** The map of a dispatch's workgroups. */
public final class WorkgroupsView extends GpuView<WorkgroupBoard> {
  public WorkgroupsView() {
    super("workgroups", "which of its workgroups are done, resident, waiting or faulted");
  }

  @Override
  Pane<WorkgroupBoard> createPane(PaneSite<WorkgroupBoard> site) {
    var presenter = new WorkgroupsPresenter(site.scheduler(), site.screen());
    var canvas = new MapCanvas(site.frame().body(), presenter, site::showStatus);
    Controls.name(canvas, "workgroups.canvas", "Workgroups");
    Actions.contextMenu(
        canvas,
        menu -> {
          IAction run = Actions.command("&Run Until Resident", canvas::runToCursor);
          run.setEnabled(canvas.canRunToCursor());
          menu.add(run);
        });
    return new MapPane(presenter, canvas);
  }

  private record MapPane(WorkgroupsPresenter presenter, MapCanvas control)
      implements Pane<WorkgroupBoard> {
    @Override
    public String show(WorkgroupBoard board) {
      control.show(board);
      return board.summary();
    }
  }
}
