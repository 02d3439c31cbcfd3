package org.lanescope.ui.presentation.workgroups;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.lanescope.core.AgentId;
import org.lanescope.core.Dim3;
import org.lanescope.core.Dispatch;
import org.lanescope.core.DispatchId;
import org.lanescope.core.Focus;
import org.lanescope.core.QueueId;
import org.lanescope.core.WaveId;
import org.lanescope.core.WorkgroupMap;
import org.lanescope.core.WorkgroupMap.Run;
import org.lanescope.core.WorkgroupMap.State;
import org.lanescope.protocol.CrowdRequests.MapQuery;
import org.lanescope.protocol.CrowdRequests.Mapped;
import org.lanescope.protocol.CrowdRequests.WorkgroupRef;
import org.lanescope.ui.presentation.Stage;

/** The map's layout, and what a click in it does. */
class WorkgroupsPresenterTest {
  private static final Dim3 GRID = new Dim3(5, 2, 1);
  private static final WorkgroupMap MAP =
      new WorkgroupMap(
          new Dispatch(
              new DispatchId(1), new QueueId(1), new AgentId(1), 0, GRID, new Dim3(64, 1, 1), 0),
          "blur",
          List.of(
              new Run(0, 6, State.NOT_RESIDENT),
              new Run(6, 8, State.RESIDENT),
              new Run(8, 10, State.NOT_RESIDENT)));

  private final Stage<WorkgroupBoard> stage = new Stage<>();
  private final WorkgroupsPresenter presenter = new WorkgroupsPresenter(stage, stage);

  @Test
  void onlyAResidentWorkgroupTakesTheFocus() {
    stage.answer("workgroups", MapQuery.class, _ -> List.of(new Mapped(MAP, new Dim3(1, 1, 0))));
    stage.answer("findWorkgroup", WorkgroupRef.class, _ -> new Focus(new WaveId(8), 3, 0));
    stage.stop(presenter, 1, 7);
    WorkgroupBoard board = stage.content();
    assertThat(board.focused()).hasValue(6);
    assertThat(board.legend())
        .extracting(board::labelOf)
        .containsExactly("2 resident", "8 not resident");
    presenter.focus(board, 5);
    presenter.focus(board, 7);
    assertThat(stage.requests(WorkgroupRef.class))
        .extracting(WorkgroupRef::position)
        .containsExactly(new Dim3(2, 1, 0));
    assertThat(stage.focusMoves()).containsExactly("8/3");
  }

  @Test
  void aGridKeepsItsRowsIfTheyFit() {
    assertThat(MapLayout.of(GRID, 400, 100).columns()).isEqualTo(5);
    assertThat(MapLayout.of(new Dim3(500, 2, 1), 400, 100).columns()).isEqualTo(50);
  }

  @Test
  void aPointNamesItsWorkgroupEvenInAHugeGrid() {
    Dim3 grid = new Dim3(Integer.MAX_VALUE, 65_535, 1);
    MapLayout layout = MapLayout.of(grid, 80, 80);
    long lastRow = layout.rows() - 1;
    assertThat(layout.at(lastRow, 4 * 8, 0)).hasValue(grid.volume() - 1);
    assertThat(layout.at(lastRow, 5 * 8, 0)).isEmpty();
    assertThat(layout.at(0, -1, 0)).isEmpty();
  }
}
