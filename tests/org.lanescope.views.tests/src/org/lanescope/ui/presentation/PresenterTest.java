package org.lanescope.ui.presentation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.WaveId;
import org.lanescope.protocol.Engine;
import org.lanescope.protocol.WaveDetail;

/** The rules of fetching that all views share. */
class PresenterTest {
  private final Stage<String> stage = new Stage<>();
  private final List<CompletableFuture<WaveDetail>> owed = new ArrayList<>();
  private final Presenter<String> presenter =
      new Presenter<>(stage, stage) {
        @Override
        protected void present(Situation.Held held) {
          fetch(
              held,
              engine -> engine.wave(new Engine.WaveRef(held.focus().wave())),
              detail -> screen().show("stop " + held.stop()));
        }
      };

  @BeforeEach
  void answerOnlyWhenTold() {
    stage.answer(
        "wave",
        Engine.WaveRef.class,
        wave -> {
          owed.add(new CompletableFuture<>());
          return owed.getLast();
        });
  }

  @Test
  void fetchesNothingWhileHiddenAndCatchesUpWhenShown() {
    presenter.follow(stage.held(1, 1));
    presenter.follow(stage.held(2, 1));
    assertThat(stage.requests(Engine.WaveRef.class)).isEmpty();

    presenter.setVisible(true);
    answer(0);
    assertThat(stage.shown()).containsExactly("stop 2");
  }

  @Test
  void skipsTheStopsThatPassedWhileAnAnswerWasOwed() {
    for (int stop = 1; stop <= 50; stop++) {
      stage.stop(presenter, stop, 1);
    }
    answer(0);
    answer(1);
    assertThat(owed).hasSize(2);
    assertThat(stage.shown()).containsExactly("stop 50");
  }

  @Test
  void showsNothingBetweenTheStopsOfAQuickStep() {
    stage.stop(presenter, 1, 1);
    answer(0);
    presenter.follow(new Situation.Running(stage));
    stage.stop(presenter, 2, 1);
    stage.letTimePass();
    answer(1);
    assertThat(stage.shown()).containsExactly("stop 1", "stop 2");
  }

  @Test
  void saysRunningWhenThatLastsAndDropsTheAnswerToTheOldStop() {
    stage.stop(presenter, 1, 1);
    presenter.follow(new Situation.Running(stage));
    answer(0);
    stage.letTimePass();
    assertThat(stage.shown()).containsExactly(Notice.RUNNING);
  }

  @Test
  void showsARefusalWithItsReason() {
    stage.stop(presenter, 1, 1);
    owed.getFirst().completeExceptionally(new LanescopeException("The engine has ended."));
    assertThat(stage.notice()).isEqualTo(new Notice("Unavailable", "The engine has ended."));
  }

  @Test
  void anEngineThatHangsDoesNotHoldUpTheNextSession() {
    stage.stop(presenter, 1, 1);
    presenter.follow(new Situation.Absent(Notice.ENDED));
    stage.stop(presenter, 7, 1);
    answer(1);
    assertThat(stage.shown()).containsExactly(Notice.ENDED, "stop 7");
  }

  private void answer(int request) {
    stage.settle();
    owed.get(request).complete(Waves.detail(new WaveId(1), 0));
    stage.settle();
  }
}
