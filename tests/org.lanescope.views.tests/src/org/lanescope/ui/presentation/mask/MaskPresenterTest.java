package org.lanescope.ui.presentation.mask;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lanescope.core.LaneMask;
import org.lanescope.core.MaskSample;
import org.lanescope.core.Reading;
import org.lanescope.core.Register;
import org.lanescope.protocol.Engine;
import org.lanescope.protocol.Masks;
import org.lanescope.ui.presentation.LaneState;
import org.lanescope.ui.presentation.Notice;
import org.lanescope.ui.presentation.Situation;
import org.lanescope.ui.presentation.Stage;
import org.lanescope.ui.presentation.Waves;

/** The Execution Mask view on the short second wave of a workgroup. */
class MaskPresenterTest {
  private final Stage<MaskBoard> stage = new Stage<>();
  private final MaskPresenter presenter = new MaskPresenter(stage, stage, stage);
  private final List<MaskSample> history =
      new ArrayList<>(List.of(sample(1, 0xffff, false), sample(2, 0x5555, false)));

  @BeforeEach
  void stopInWaveTwo() {
    List<Masks.WaveMask> workgroup =
        Stream.of(Waves.row(1), Waves.row(2))
            .map(row -> new Masks.WaveMask(row, row.wave().exec()))
            .toList();
    stage.answer(
        "masks", Engine.MaskQuery.class, query -> new Masks(List.copyOf(history), workgroup));
    stage.stop(presenter, 2, 2);
  }

  @Test
  void tellsActiveInactiveAndUnlaunchedLanesApart() {
    MaskBoard board = stage.content();
    assertThat(IntStream.of(14, 15, 16).mapToObj(board.present().mask()::state))
        .containsExactly(LaneState.ACTIVE, LaneState.INACTIVE, LaneState.NOT_LAUNCHED);
    assertThat(board.value()).isEqualTo("0x0000000000005555");
    assertThat(board.count()).isEqualTo("8 of 64 active");
    assertThat(board.remark()).isEmpty();
  }

  @Test
  void listsTheHistoryNewestFirstAndMarksTheWaveInItsWorkgroup() {
    assertThat(stage.content().history())
        .extracting(MaskBoard.Strip::caption)
        .containsExactly("scale.hip:12", "scale.hip:11");
    assertThat(stage.content().workgroup())
        .extracting(MaskBoard.Strip::current)
        .containsExactly(false, true);
  }

  @Test
  void explainsASpillAndAnUnavailableMask() {
    history.add(sample(3, 0x5555, true));
    stage.stop(presenter, 3, 2);
    assertThat(stage.content().remark()).get().asString().contains("spill");

    history.add(
        new MaskSample(4, Waves.line(14), Reading.unavailable("the wave has no s200"), false));
    stage.stop(presenter, 4, 2);
    assertThat(stage.content().value()).isEqualTo("unavailable");
    assertThat(stage.content().remark()).contains("The wave has no s200.");
    assertThat(stage.content().present().mask().state(0)).isEqualTo(LaneState.UNAVAILABLE);
  }

  @ParameterizedTest
  @CsvSource({"VCC, vcc", "$s4, s4", "s[6:7], s6"})
  void followsOtherMasksWithoutCallingTheirLanesActive(String typed, String register) {
    presenter.choose(typed);
    assertThat(stage.requests(Engine.MaskQuery.class).getLast().register()).hasToString(register);
    assertThat(stage.content().count()).isEqualTo("8 of 64 set");
    assertThat(new MaskPresenter(stage, stage, stage).register()).hasToString(register);
  }

  @ParameterizedTest
  @ValueSource(strings = {"v0", "pc", "s[4:7]", ""})
  void refusesWhatIsNoMask(String typed) {
    presenter.choose(typed);
    assertThat(stage.complaints()).singleElement().asString().contains("is no mask");
    assertThat(presenter.register()).isEqualTo(Register.EXEC);
  }

  @Test
  void movesTheFocusWithinTheWaveAndRoundTheWorkgroup() {
    MaskBoard board = stage.content();
    presenter.focus(board.workgroup().getFirst(), OptionalInt.of(40));
    presenter.moveLane(board, -1);
    presenter.moveLane(board, 16);
    presenter.moveWave(board, 1);
    assertThat(stage.focusMoves()).containsExactly("1/40", "2/16", "1/0");
  }

  @Test
  void saysWhenNoWaveIsResident() {
    presenter.follow(new Situation.Held(stage, 3, 0, null));
    assertThat(stage.notice()).isEqualTo(Notice.NO_WAVE);
  }

  private static MaskSample sample(int stop, long bits, boolean spilling) {
    return new MaskSample(
        stop, Waves.line(10 + stop), Reading.of(new LaneMask(bits, 64)), spilling);
  }
}
