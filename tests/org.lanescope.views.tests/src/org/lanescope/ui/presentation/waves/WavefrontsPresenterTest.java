package org.lanescope.ui.presentation.waves;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.lanescope.protocol.WavePage;
import org.lanescope.protocol.WaveQuery;
import org.lanescope.protocol.WaveRow;
import org.lanescope.ui.presentation.Notice;
import org.lanescope.ui.presentation.Situation;
import org.lanescope.ui.presentation.Stage;
import org.lanescope.ui.presentation.Waves;

/** The Wavefronts view on an engine that has 10,000 waves. */
class WavefrontsPresenterTest {
  private final Stage<WaveTable> stage = new Stage<>();
  private final WavefrontsPresenter presenter = new WavefrontsPresenter(stage, stage, stage);
  private int resident = 10_000;

  @BeforeEach
  void stopInWaveOne() {
    stage.answer("waves", WaveQuery.class, this::page);
    presenter.scrolledTo(0, 10);
    stage.stop(presenter, 1, 1);
  }

  @Test
  void describesAWaveInEachColumn() {
    WaveRow row = stage.content().row(3).orElseThrow();
    assertThat(Arrays.stream(WaveColumn.values()).map(column -> column.text(row)))
        .containsExactly(
            "4", "(1,0,0)", "1", "scale.hip:12 in scale", "stopped: breakpoint", "8/64", "");
    assertThat(stage.content().summary()).isEqualTo("10,000 resident waves · wave 1 in focus");
  }

  @Test
  void fetchesOnlyRowsNearThoseInSight() {
    presenter.scrolledTo(5, 10);
    assertThat(stage.requests(WaveQuery.class)).hasSize(1);

    presenter.scrolledTo(7000, 10);
    assertThat(stage.content().row(7009)).contains(Waves.row(7010));
    assertThat(stage.content().focusMoved()).isFalse();
    assertThat(stage.requests(WaveQuery.class)).hasSize(2).allMatch(query -> query.count() < 100);
  }

  @Test
  void comesToRestAtTheEndOfTheTable() {
    presenter.scrolledTo(9993, 10);
    int requests = stage.requests(WaveQuery.class).size();
    presenter.scrolledTo(9993, 10);
    assertThat(stage.requests(WaveQuery.class)).hasSize(requests);
  }

  @Test
  void comesWithTheRowsAroundAFocusThatMovedFarAway() {
    stage.stop(presenter, 2, 9000);
    WaveTable table = stage.content();
    assertThat(table.focusMoved()).isTrue();
    assertThat(table.focusedRow()).hasValue(8999);
    assertThat(IntStream.range(8990, 9010)).allMatch(row -> table.row(row).isPresent());
  }

  @Test
  void comesWithTheLastRowsOfATableThatShrank() {
    presenter.scrolledTo(7000, 10);
    presenter.filter(" 999 ");
    assertThat(stage.content().summary()).startsWith("19 of 10,000 resident waves");
    assertThat(stage.content().row(18)).contains(Waves.row(9999));
    assertThat(stage.content().focusedRow()).isEmpty();
  }

  @Test
  void tellsAFilterThatMatchesNothingFromNoWaves() {
    presenter.filter("x");
    assertThat(stage.notice().title()).isEqualTo("No wave matches the filter");
    resident = 0;
    stage.stop(presenter, 2, 1);
    assertThat(stage.notice()).isEqualTo(Notice.NO_WAVE);
  }

  @Test
  void turnsTheOrderRoundOnTheSecondClickAndRemembersIt() {
    presenter.sortBy(WaveColumn.STATE);
    assertThat(stage.requests(WaveQuery.class).getLast().descending()).isFalse();
    presenter.sortBy(WaveColumn.STATE);
    stage.stop(new WavefrontsPresenter(stage, stage, stage), 1, 1);
    assertThat(stage.requests(WaveQuery.class).getLast())
        .extracting(WaveQuery::order, WaveQuery::descending)
        .containsExactly(WaveQuery.Order.STATE, true);
  }

  @Test
  void selectingFocusesAWaveEvenBeforeItsRowIsFetched() {
    presenter.select(0);
    presenter.select(2);
    presenter.select(9999);
    presenter.scrolledTo(9990, 10);
    assertThat(stage.focusMoves()).containsExactly("3", "10000");
  }

  @Test
  void followsARunningProgramOnlyWhileVisible() {
    presenter.follow(new Situation.Running(stage));
    stage.letTimePass();
    resident = 12;
    stage.letTimePass();
    assertThat(stage.content().summary()).isEqualTo("12 resident waves · running");

    presenter.setVisible(false);
    stage.letTimePass();
    assertThat(stage.requests(WaveQuery.class)).hasSize(3);
  }

  private WavePage page(WaveQuery query) {
    List<Long> ids =
        LongStream.rangeClosed(1, resident)
            .boxed()
            .filter(id -> id.toString().contains(query.filter()))
            .toList();
    List<WaveRow> rows =
        ids.stream().skip(query.first()).limit(query.count()).map(Waves::row).toList();
    return new WavePage(
        resident,
        ids.size(),
        query.first(),
        rows,
        query.find() == null ? -1 : ids.indexOf(query.find().value()));
  }
}
