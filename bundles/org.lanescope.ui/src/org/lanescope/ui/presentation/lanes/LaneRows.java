package org.lanescope.ui.presentation.lanes;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.lanescope.core.Dim3;
import org.lanescope.core.Focus;
import org.lanescope.core.LaneTable;
import org.lanescope.core.Wave;
import org.lanescope.core.WaveLane;
import org.lanescope.core.WavePosition;
import org.lanescope.ui.presentation.LaneState;
import org.lanescope.ui.presentation.WaveMask;
import org.lanescope.ui.presentation.Words;
import org.lanescope.ui.presentation.grid.Grid;

/**
 * The rows of the Lanes view: the lanes of the focused wave, or of all waves of its workgroup.
 *
 * @param workgroup empty for the wave alone
 */
record LaneRows(Wave wave, Focus focus, List<LaneTable.Row> workgroup) {
  int count() {
    return workgroup.isEmpty() ? wave.size() : workgroup.size();
  }

  WaveLane lane(int row) {
    return workgroup.isEmpty() ? new WaveLane(wave.id(), row) : workgroup.get(row).lane();
  }

  int focused() {
    return IntStream.range(0, count())
        .filter(row -> lane(row).equals(focus.waveLane()))
        .findFirst()
        .orElse(0);
  }

  List<Grid.Heading> headings() {
    int widest =
        wave.position()
            .known()
            .map(WavePosition::workgroupSize)
            .filter(Dim3::isKnown)
            .map(size -> size.positionOf(size.volume() - 1).toString().length())
            .orElse(0);
    List<Grid.Heading> headings =
        new ArrayList<>(
            List.of(new Grid.Heading("Lane", 2), new Grid.Heading("Work-item", widest)));
    if (!workgroup.isEmpty()) {
      headings.addFirst(new Grid.Heading("Wave", lane(count() - 1).wave().toString().length()));
    }
    return headings;
  }

  Grid.Row row(int row) {
    WaveLane lane = lane(row);
    List<String> labels =
        new ArrayList<>(
            List.of(Integer.toString(lane.lane()), workItem(row).map(Dim3::toString).orElse("")));
    if (!workgroup.isEmpty()) {
      labels.addFirst(lane.wave().toString());
    }
    return new Grid.Row(labels, state(row), lane.equals(focus.waveLane()));
  }

  String describe(int row) {
    WaveLane lane = lane(row);
    return (workgroup.isEmpty() ? "" : "wave " + lane.wave() + ", ")
        + "lane "
        + lane.lane()
        + workItem(row).map(item -> ", work-item " + item).orElse("")
        + ", "
        + state(row).label();
  }

  String summary() {
    Optional<Dim3> position = wave.position().known().map(WavePosition::workgroup);
    if (workgroup.isEmpty()) {
      WaveMask exec = WaveMask.execOf(wave);
      return Words.line(
          "Wave " + wave.id(),
          position.map(at -> "workgroup " + at).orElse(""),
          exec.mask().known().map(mask -> exec.fraction() + " active").orElse("EXEC unavailable"));
    }
    return Words.line(
        "Workgroup" + position.map(at -> " " + at).orElse(""),
        Words.count(count() / wave.size(), "wave"),
        workgroup.stream().filter(LaneTable.Row::active).count() + "/" + count() + " active");
  }

  private Optional<Dim3> workItem(int row) {
    return workgroup.isEmpty()
        ? wave.workItem(row)
        : Optional.ofNullable(workgroup.get(row).workItem());
  }

  private LaneState state(int row) {
    WaveLane lane = lane(row);
    if (lane.wave().equals(wave.id())) {
      return WaveMask.execOf(wave).state(lane.lane());
    }
    if (workgroup.get(row).active()) {
      return LaneState.ACTIVE;
    }
    boolean workItemsAreKnown = wave.workItem(0).isPresent();
    return workItemsAreKnown && workItem(row).isEmpty()
        ? LaneState.NOT_LAUNCHED
        : LaneState.INACTIVE;
  }
}
