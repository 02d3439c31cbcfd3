package org.lanescope.ui.presentation.mask;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.lanescope.core.Focus;
import org.lanescope.core.LaneMask;
import org.lanescope.core.MaskTimeline;
import org.lanescope.core.WaveId;
import org.lanescope.core.WaveLane;
import org.lanescope.protocol.Engine;
import org.lanescope.protocol.HistoryRequests.Destination;
import org.lanescope.ui.presentation.Situation;
import org.lanescope.ui.presentation.Stage;
import org.lanescope.ui.presentation.Waves;

/** When the timeline is fetched, what it says, and where its columns lie. */
class TimelineTest {
  private final Stage<Timeline> stage = new Stage<>();
  private final TimelinePresenter presenter = new TimelinePresenter(stage, stage, stage);

  @BeforeEach
  void answer() {
    List<MaskTimeline.Span> spans =
        List.of(
            new MaskTimeline.Span(100, 30, new LaneMask(-1, 64), Waves.line(10)),
            new MaskTimeline.Span(700, 8, new LaneMask(Waves.EVEN_LANES, 64), Waves.line(12)));
    for (String request : List.of("timeline", "timelineIfQuick")) {
      stage.answer(
          request, Engine.WaveRef.class, wave -> new MaskTimeline(wave.id(), spans, 1, 2, false));
    }
  }

  @Test
  void aSlowReplayIsOfferedAndMadeOnlyForTheStopAtWhichItIsWanted() {
    stage.answer("timelineIfQuick", Engine.WaveRef.class, _ -> null);
    stage.stop(presenter, 1, 1);
    stage.letTimePass();
    assertThat(stage.notice().title()).isEqualTo("Click to draw");

    presenter.draw();
    assertThat(stage.content().columns()).isEqualTo(2);

    stage.stop(presenter, 2, 7);
    stage.letTimePass();
    assertThat(stage.notice().title()).isEqualTo("Click to draw");
  }

  @Test
  void quickStepsAndMovesOfTheLaneCostNoReplay() {
    stage.stop(presenter, 1, 1);
    stage.stop(presenter, 2, 1);
    assertThat(stage.requests(Engine.WaveRef.class)).isEmpty();
    stage.letTimePass();
    presenter.follow(new Situation.Held(stage, 2, 0, new Focus(new WaveId(1), 9, 0)));
    stage.letTimePass();
    assertThat(stage.content().focusedLane()).isEqualTo(9);
    assertThat(stage.requests(Engine.WaveRef.class)).hasSize(1);
  }

  @Test
  void turnedOffItAsksForNothing() {
    presenter.turn(false);
    stage.stop(presenter, 1, 1);
    stage.letTimePass();
    assertThat(stage.requests(Engine.WaveRef.class)).isEmpty();
  }

  @Test
  void aColumnIsDescribedAndTravelledTo() {
    stage.stop(presenter, 1, 1);
    stage.letTimePass();
    Timeline timeline = stage.content();
    assertThat(timeline.caption(1)).isEqualTo("2 of 2 · scale.hip:12 · 32 active");
    assertThat(timeline.progress()).isEqualTo(0.25);
    assertThat(timeline.describe(0, 3)).contains("What came before is not recorded.");

    presenter.travel(timeline, 0, 3);
    assertThat(stage.requests(Destination.class))
        .containsExactly(new Destination(100, new WaveLane(new WaveId(1), 3)));
  }

  @Test
  void aBranchThatNoLaneTakesIsLeftOutUnlessTheWaveIsInIt() {
    List<MaskTimeline.Span> spans =
        LongStream.of(3, 0, 3, 1)
            .mapToObj(bits -> new MaskTimeline.Span(0, 10, new LaneMask(bits, 32), Waves.line(1)))
            .toList();
    MaskTimeline after = Timeline.condensed(new MaskTimeline(new WaveId(1), spans, 2, 4, true));
    assertThat(after.spans()).extracting(MaskTimeline.Span::instructions).containsExactly(20L, 10L);
    assertThat(after.current()).isZero();
    assertThat(after.executed()).isEqualTo(14);

    var inside = new MaskTimeline(new WaveId(1), spans, 1, 4, true);
    assertThat(Timeline.condensed(inside)).isEqualTo(inside);
  }

  @Test
  void aLongTimelineScrollsWithinItsEnds() {
    var viewport = new TimelineViewport(10_000, 0, 400).revealing(5000);
    assertThat(viewport.columnAt(200)).isEqualTo(5000);
    assertThat(viewport.revealing(5001)).isEqualTo(viewport);
    assertThat(viewport.revealing(9999).xOf(10_000)).isEqualTo(400);
    assertThat(viewport.scrolled(-9000).first()).isZero();
  }
}
