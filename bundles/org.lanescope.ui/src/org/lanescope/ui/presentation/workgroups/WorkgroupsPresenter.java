package org.lanescope.ui.presentation.workgroups;

import java.util.List;
import java.util.OptionalLong;
import org.lanescope.core.Dim3;
import org.lanescope.core.Focus;
import org.lanescope.core.WorkItem;
import org.lanescope.core.WorkgroupMap;
import org.lanescope.protocol.CrowdRequests;
import org.lanescope.ui.presentation.Notice;
import org.lanescope.ui.presentation.Presenter;
import org.lanescope.ui.presentation.Scheduler;
import org.lanescope.ui.presentation.Screen;
import org.lanescope.ui.presentation.Situation;
import org.lanescope.ui.presentation.waves.WavefrontsPresenter;

/** Maps the dispatch of the focused wave, and while the program runs the first one. */
public final class WorkgroupsPresenter extends Presenter<WorkgroupBoard> {
  public WorkgroupsPresenter(Scheduler scheduler, Screen<WorkgroupBoard> screen) {
    super(scheduler, screen);
  }

  /** Moves the focus into a workgroup, if it is resident. */
  public void focus(WorkgroupBoard board, long workgroup) {
    if (board.isResident(workgroup)) {
      var wanted =
          new CrowdRequests.WorkgroupRef(board.map().dispatch().id(), board.positionOf(workgroup));
      act(
          engine -> engine.findWorkgroup(wanted),
          focus -> held().ifPresent(held -> held.session().focusOn(focus)));
    }
  }

  public boolean canRunTo(WorkgroupBoard board, long workgroup) {
    return situation().allowsEdits() && board.mayStartLater(workgroup);
  }

  /** Runs, past any breakpoints, until the workgroup starts. */
  public void runTo(WorkgroupBoard board, long workgroup) {
    var first = new WorkItem(new Dim3(0, 0, 0), board.positionOf(workgroup));
    act(engine -> engine.runToWorkItem(first), _ -> {});
  }

  @Override
  protected void present(Situation.Held held) {
    Focus focus = held.focus();
    if (focus == null) {
      screen().showNotice(Notice.NO_WAVE);
    } else {
      var query = new CrowdRequests.MapQuery(focus.wave());
      fetch(held, engine -> engine.workgroups(query), maps -> show(maps, Notice.NO_WAVE));
    }
  }

  @Override
  protected void presentRunning(Situation.Running running) {
    fetch(
        running,
        engine -> engine.workgroups(new CrowdRequests.MapQuery(null)),
        maps -> {
          show(maps, new Notice("Running", "No kernel runs at the moment."));
          refreshAfter(WavefrontsPresenter.POLL);
        });
  }

  private void show(List<CrowdRequests.Mapped> maps, Notice ifNone) {
    if (maps.isEmpty()) {
      screen().showNotice(ifNone);
      return;
    }
    WorkgroupMap map = maps.getFirst().map();
    Dim3 grid = map.dispatch().workgroups();
    Dim3 home = maps.getFirst().home();
    screen()
        .show(
            new WorkgroupBoard(
                map,
                home != null && grid.contains(home)
                    ? OptionalLong.of(grid.indexOf(home))
                    : OptionalLong.empty()));
  }
}
