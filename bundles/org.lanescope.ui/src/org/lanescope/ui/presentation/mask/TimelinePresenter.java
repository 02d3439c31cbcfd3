package org.lanescope.ui.presentation.mask;

import java.time.Duration;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.Focus;
import org.lanescope.core.MaskTimeline;
import org.lanescope.core.WaveId;
import org.lanescope.core.WaveLane;
import org.lanescope.protocol.Engine;
import org.lanescope.protocol.HistoryRequests;
import org.lanescope.ui.presentation.Notice;
import org.lanescope.ui.presentation.Presenter;
import org.lanescope.ui.presentation.Scheduler;
import org.lanescope.ui.presentation.Screen;
import org.lanescope.ui.presentation.Settings;
import org.lanescope.ui.presentation.Situation;

/** Follows the focused wave's timeline, and travels in it. */
public final class TimelinePresenter extends Presenter<Timeline> {
  /** The engine replays for a timeline, so the other views and the next step go first. */
  private static final Duration PAUSE = Duration.ofMillis(250);

  private static final String SHOWN = "timeline";
  private static final Notice OFF = new Notice("Off", "Turn it on in the toolbar.");

  private final Settings settings;
  private @Nullable Subject awaited;
  private @Nullable Fetched fetched;

  private record Subject(long stop, long edits, WaveId wave) {}

  private record Fetched(Subject subject, MaskTimeline masks) {}

  public TimelinePresenter(Scheduler scheduler, Screen<Timeline> screen, Settings settings) {
    super(scheduler, screen);
    this.settings = settings;
  }

  public boolean isOn() {
    return settings.flag(SHOWN, true);
  }

  public void turn(boolean on) {
    settings.put(SHOWN, Boolean.toString(on));
    refresh();
  }

  /** Takes the program to the start of a column, with the focus on this lane. */
  public void travel(Timeline timeline, int column, int lane) {
    var destination =
        new HistoryRequests.Destination(
            timeline.span(column).moment(), new WaveLane(timeline.masks().wave(), lane));
    act(engine -> engine.travel(destination), _ -> {});
  }

  /** Moves the focus by some lanes, if the wave has a lane there. */
  public void moveLane(Timeline timeline, int lanes) {
    int lane = timeline.focusedLane() + lanes;
    if (lane >= 0 && lane < timeline.lanes()) {
      held()
          .ifPresent(held -> held.session().focusOn(timeline.masks().wave(), OptionalInt.of(lane)));
    }
  }

  @Override
  protected void sessionChanged() {
    awaited = null;
    fetched = null;
  }

  @Override
  protected void present(Situation.Held held) {
    Focus focus = held.focus();
    if (!isOn() || focus == null) {
      screen().showNotice(isOn() ? Notice.NO_WAVE : OFF);
      return;
    }
    var subject = new Subject(held.stop(), held.edits(), focus.wave());
    if (fetched != null && fetched.subject().equals(subject)) {
      screen().show(new Timeline(fetched.masks(), focus.lane()));
    } else if (subject.equals(awaited)) {
      fetch(
          held,
          engine ->
              engine.timeline(new Engine.WaveRef(focus.wave())).thenApply(Timeline::condensed),
          masks -> {
            fetched = new Fetched(subject, masks);
            screen().show(new Timeline(masks, focus.lane()));
          });
    } else {
      awaited = subject;
      refreshAfter(PAUSE);
    }
  }
}
