package org.lanescope.ui.presentation.lanes;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lanescope.core.Reading;
import org.lanescope.core.Register;
import org.lanescope.core.WaveId;
import org.lanescope.core.WaveLane;
import org.lanescope.protocol.Engine;
import org.lanescope.protocol.WaveRegisters;
import org.lanescope.ui.presentation.LaneState;
import org.lanescope.ui.presentation.Notice;
import org.lanescope.ui.presentation.Situation;
import org.lanescope.ui.presentation.Stage;
import org.lanescope.ui.presentation.Waves;
import org.lanescope.ui.presentation.grid.Cell;
import org.lanescope.ui.presentation.grid.CellPosition;
import org.lanescope.ui.presentation.grid.CellRange;
import org.lanescope.ui.presentation.grid.Csv;
import org.lanescope.ui.presentation.grid.Grid;

/** The Lanes view on a wave whose v0 is the lane number, and whose v4 is unavailable. */
class LanesPresenterTest {
  private final Stage<LaneGrid> stage = new Stage<>();
  private final LanesPresenter presenter = new LanesPresenter(stage, stage, stage);
  private final int[][] vgprs = new int[4][64];

  @BeforeEach
  void stopInWaveOne() {
    Arrays.setAll(vgprs[0], lane -> lane);
    stage.answer("wave", Engine.WaveRef.class, wave -> Waves.detail(wave.id(), 0));
    stage.answer(
        "registers",
        Engine.WaveRef.class,
        wave ->
            new WaveRegisters(
                List.of(),
                IntStream.rangeClosed(0, 4)
                    .mapToObj(
                        index ->
                            new WaveRegisters.Vector(
                                Register.vgpr(index),
                                index < 4
                                    ? Reading.of(vgprs[index].clone())
                                    : Reading.<int[]>unavailable("the log is cut")))
                    .toList()));
    stage.stop(presenter, 1, 1);
  }

  @Test
  void labelsLanesWithTheirWorkItemsAndStates() {
    stage.stop(presenter, 1, 2);
    LaneGrid grid = stage.content();
    assertThat(grid.row(0))
        .isEqualTo(new Grid.Row(List.of("0", "(4,6,0)"), LaneState.ACTIVE, true));
    assertThat(grid.row(15))
        .isEqualTo(new Grid.Row(List.of("15", "(9,7,0)"), LaneState.INACTIVE, false));
    assertThat(grid.row(16))
        .isEqualTo(new Grid.Row(List.of("16", ""), LaneState.NOT_LAUNCHED, false));
    assertThat(grid.summary()).isEqualTo("Wave 2 · workgroup (0,0,0) · 8/64 active");
  }

  @Test
  void marksWhatChangedSinceTheWaveWasLastSeenUntilTheNextStop() {
    vgprs[1][3] = 7;
    stage.stop(presenter, 2, 2);
    assertThat(stage.content().cell(3, 1).changed()).as("another wave").isFalse();

    stage.stop(presenter, 2, 1);
    presenter.formatAll(LaneFormat.SIGNED);
    assertThat(stage.content().cell(3, 1).changed()).isTrue();
    assertThat(stage.content().cell(2, 1).changed()).isFalse();
    assertThat(stage.content().describe(new CellPosition(3, 1)))
        .contains("v1 = 7", "was 0 at stop 1");

    stage.stop(presenter, 3, 1);
    assertThat(stage.content().cell(3, 1).changed()).isFalse();
  }

  @Test
  void comparesNothingAcrossSessions() {
    presenter.follow(new Situation.Absent(Notice.ENDED));
    vgprs[1][3] = 7;
    stage.stop(presenter, 2, 1);
    assertThat(stage.content().cell(3, 1).changed()).isFalse();
  }

  @Test
  void canShowOnlyTheRegistersThatChanged() {
    presenter.showOnlyChanged(true);
    vgprs[2][63] = 1;
    stage.stop(presenter, 2, 1);
    assertThat(titles()).containsExactly("v2");
    stage.stop(presenter, 3, 1);
    assertThat(stage.notice().title()).isEqualTo("No register has changed");
  }

  @Test
  void readsPairsLowWordFirstAndLeavesAnOddRegisterAlone() {
    vgprs[2][5] = 0x54442d18;
    vgprs[3][5] = 0x400921fb;
    presenter.formatAll(LaneFormat.F64);
    assertThat(titles()).containsExactly("v[0:1]", "v[2:3]", "v4");
    assertThat(stage.content().cell(5, 1).text()).isEqualTo("3.141592653589793");
  }

  @Test
  void marksANanInEitherHalfButOnlyInAFloatFormat() {
    vgprs[1][0] = 0x7e003c00;
    presenter.formatAll(LaneFormat.F16);
    assertThat(stage.content().cell(0, 1)).isEqualTo(Cell.of("1.0, NaN", true, false));
    presenter.formatAll(LaneFormat.HEX);
    assertThat(stage.content().cell(0, 1)).isEqualTo(Cell.of("7e003c00", false, false));
  }

  @Test
  void saysWhyARegisterIsUnavailable() {
    assertThat(stage.content().cell(0, 4)).isEqualTo(Cell.UNAVAILABLE);
    assertThat(stage.content().describe(new CellPosition(0, 4)))
        .contains("v4 = unavailable (the log is cut)");
    assertThat(stage.content().value(new CellPosition(0, 4))).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "v3, v0|v3 v0",
        "V1-V3|v1 v2 v3",
        "v1-2 v1|v1 v2",
        "v[1:2] $v0|v[1:2] v0",
        "v[0:2]|v0 v1 v2",
        "v a|v0 v1 v2 v3 v4"
      })
  void showsTheChosenRegistersInTheirOrder(String choice, String titles) {
    presenter.chooseRegisters(choice);
    assertThat(String.join(" ", titles())).isEqualTo(titles);
  }

  @ParameterizedTest
  @CsvSource({
    "s4, Registers view",
    "v3-v1, runs backwards",
    "v[1, no vector register",
    "v99999999999, no vector register"
  })
  void keepsTheColumnsAfterABadChoice(String choice, String complaint) {
    presenter.chooseRegisters(choice);
    assertThat(stage.complaints()).singleElement().asString().contains(complaint);
    assertThat(titles()).hasSize(5);
  }

  @Test
  void explainsAChoiceThatTheWaveLacks() {
    presenter.chooseRegisters("a0");
    assertThat(stage.notice().detail())
        .isEqualTo("Wave 1 has 5 vector registers, and none of them is chosen.");
  }

  @Test
  void remembersHiddenColumnsAndFormats() {
    List<LaneColumn> columns = registers();
    presenter.format(List.of(columns.get(0)), LaneFormat.UNSIGNED);
    presenter.format(List.of(columns.get(2)), LaneFormat.PAIR_SIGNED);
    presenter.hide(stage.content(), List.of(columns.get(1)));
    assertThat(presenter.chosenRegisters()).isEqualTo("v0 v2-v4");

    stage.stop(new LanesPresenter(stage, stage, stage), 1, 1);
    assertThat(registers())
        .containsExactly(
            new LaneColumn(Register.vgpr(0), LaneFormat.UNSIGNED),
            new LaneColumn(Register.vgpr(2), LaneFormat.PAIR_SIGNED),
            new LaneColumn(Register.vgpr(4), LaneFormat.HEX));
  }

  @Test
  void ignoresDamagedSettings() {
    List.of("registers", "format", "columnFormats").forEach(key -> stage.put(key, "F32=?? [=]"));
    stage.stop(new LanesPresenter(stage, stage, stage), 1, 1);
    assertThat(registers()).hasSize(5).allMatch(column -> column.format() == LaneFormat.HEX);
  }

  @Test
  void writesBothWordsOfAPair() {
    presenter.formatAll(LaneFormat.PAIR_SIGNED);
    assertThat(presenter.edit(stage.content(), new CellPosition(9, 1), "-2")).isTrue();
    WaveLane lane = new WaveLane(new WaveId(1), 9);
    assertThat(stage.requests(Engine.RegisterWrite.class))
        .containsExactly(
            new Engine.RegisterWrite(lane, Register.vgpr(2), 0xfffffffeL),
            new Engine.RegisterWrite(lane, Register.vgpr(3), 0xffffffffL));
  }

  @ParameterizedTest
  @ValueSource(strings = {"2", "2.0, NaN"})
  void editingTheLowHalfKeepsEveryBitOfTheHighHalf(String typed) {
    vgprs[1][0] = 0xfe013c00;
    presenter.formatAll(LaneFormat.F16);
    presenter.edit(stage.content(), new CellPosition(0, 1), typed);
    assertThat(stage.requests(Engine.RegisterWrite.class))
        .extracting(Engine.RegisterWrite::value)
        .containsExactly(0xfe014000L);
  }

  @Test
  void writesNothingForABadValueOrWhileTheProgramRuns() {
    LaneGrid grid = stage.content();
    assertThat(presenter.edit(grid, new CellPosition(0, 0), "xyz")).isFalse();
    presenter.follow(new Situation.Running(stage));
    presenter.edit(grid, new CellPosition(0, 0), "1");
    assertThat(stage.complaints()).hasSize(2);
    assertThat(stage.requests(Engine.RegisterWrite.class)).isEmpty();
  }

  @Test
  void copiesAsCsv() {
    LaneGrid grid = stage.content();
    assertThat(Csv.of(grid, new CellRange(10, 11, 0, 1)))
        .isEqualTo(
            """
            Lane,Work-item,State,v0,v1
            10,"(0,1,0)",active,0x0000000a,0x00000000
            11,"(1,1,0)",inactive,0x0000000b,0x00000000
            """);
    assertThat(Csv.of(grid, new CellRange(10, 10, 0, 0))).isEqualTo("0x0000000a");
  }

  private List<String> titles() {
    return registers().stream().map(LaneColumn::title).toList();
  }

  private List<LaneColumn> registers() {
    return stage.content().registersIn(CellRange.all(stage.content()));
  }
}
