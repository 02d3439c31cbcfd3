package org.lanescope.ui.presentation.mask;

import java.time.Duration;
import java.util.Optional;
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
  private static final Notice SLOW =
      new Notice("Click to draw", "With this many waves the replay takes seconds.");
  private static final Notice REPLAYING = new Notice("Replaying", "A step waits for this.");

  private final Settings settings;
  private @Nullable Subject awaited;
  private @Nullable Subject offered;
  private @Nullable Subject wanted;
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

  /** Takes up the offer to draw a timeline that is slow to make, if that is on show. */
  public void draw() {
    if (offered != null && !offered.equals(wanted)) {
      wanted = offered;
      refresh();
    }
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
    offered = null;
    wanted = null;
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
    var wave = new Engine.WaveRef(focus.wave());
    if (fetched != null && fetched.subject().equals(subject)) {
      screen().show(new Timeline(fetched.masks(), focus.lane()));
    } else if (subject.equals(wanted)) {
      screen().showNotice(REPLAYING);
      fetch(held, engine -> engine.timeline(wave), masks -> show(subject, masks, focus));
    } else if (subject.equals(offered)) {
      screen().showNotice(SLOW);
    } else if (subject.equals(awaited)) {
      fetch(
          held,
          engine -> engine.timelineIfQuick(wave).thenApply(Optional::ofNullable),
          quick ->
              quick.ifPresentOrElse(masks -> show(subject, masks, focus), () -> offer(subject)));
    } else {
      awaited = subject;
      refreshAfter(PAUSE);
    }
  }

  private void offer(Subject subject) {
    offered = subject;
    screen().showNotice(SLOW);
  }

  private void show(Subject subject, MaskTimeline masks, Focus focus) {
    fetched = new Fetched(subject, Timeline.condensed(masks));
    screen().show(new Timeline(fetched.masks(), focus.lane()));
  }
}
