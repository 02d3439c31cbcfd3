package org.lanescope.ui.presentation;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Proxy;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.lanescope.core.Finding;
import org.lanescope.core.Focus;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.SourceLine;
import org.lanescope.core.WaveId;
import org.lanescope.protocol.Engine;

/**
 * A scheduler, a screen, settings and a session for a presenter under test. Nothing runs until
 * {@link #settle}, and an engine call from the UI thread's turn is refused.
 */
public final class Stage<T> implements Scheduler, Screen<T>, Settings, Session {
  private final Deque<Runnable> ui = new ArrayDeque<>();
  private final Deque<Runnable> background = new ArrayDeque<>();
  private final List<Runnable> timers = new ArrayList<>();
  private final Map<String, String> settings = new HashMap<>();
  private final Map<String, Function<Object, Object>> answers = new HashMap<>();
  private final List<Object> requests = new ArrayList<>();
  private final List<Object> shown = new ArrayList<>();
  private final List<String> complaints = new ArrayList<>();
  private final List<String> focusMoves = new ArrayList<>();
  private boolean inBackground;
  private T content;
  private Finding finding;
  private final List<SourceLine> opened = new ArrayList<>();

  /** Scripts a request. The answer may be a future, and may throw to refuse. */
  public <R> void answer(String request, Class<R> parameter, Function<R, Object> answer) {
    answers.put(request, argument -> answer.apply(parameter.cast(argument)));
  }

  /** Shows the presenter this stop, with lane 0 of this wave in focus. */
  public void stop(Presenter<T> presenter, long stop, long wave) {
    presenter.follow(held(stop, wave));
    presenter.setVisible(true);
    settle();
  }

  public Situation.Held held(long stop, long wave) {
    return new Situation.Held(this, stop, 0, new Focus(new WaveId(wave), 0, 0));
  }

  /** Runs all that is due, without letting time pass. */
  public void settle() {
    while (!ui.isEmpty() || !background.isEmpty()) {
      inBackground = !background.isEmpty();
      (inBackground ? background : ui).remove().run();
    }
    inBackground = false;
  }

  public void letTimePass() {
    ui.addAll(timers);
    timers.clear();
    settle();
  }

  /** What is on the screen once all has settled, which must be content. */
  public T content() {
    settle();
    assertThat(shown.getLast()).isSameAs(content);
    return content;
  }

  public Notice notice() {
    settle();
    assertThat(shown.getLast()).isInstanceOf(Notice.class);
    return (Notice) shown.getLast();
  }

  /** All contents and notices so far. */
  public List<Object> shown() {
    return shown;
  }

  public List<String> complaints() {
    settle();
    return complaints;
  }

  /** Each as "wave" or "wave/lane". */
  public List<String> focusMoves() {
    settle();
    return focusMoves;
  }

  public <R> List<R> requests(Class<R> type) {
    settle();
    return requests.stream().filter(type::isInstance).map(type::cast).toList();
  }

  @Override
  public Engine engine() {
    return (Engine)
        Proxy.newProxyInstance(
            getClass().getClassLoader(),
            new Class<?>[] {Engine.class},
            (proxy, method, arguments) ->
                call(method.getName(), arguments == null ? null : arguments[0]));
  }

  private CompletableFuture<?> call(String request, Object argument) {
    assertThat(inBackground).as("%s is called off the UI thread", request).isTrue();
    requests.add(argument);
    try {
      Object answer = answers.getOrDefault(request, any -> null).apply(argument);
      return answer instanceof CompletableFuture<?> later
          ? later
          : CompletableFuture.completedFuture(answer);
    } catch (LanescopeException refusal) {
      return CompletableFuture.failedFuture(refusal);
    }
  }

  @Override
  public void focusOn(WaveId wave, OptionalInt lane) {
    focusMoves.add(wave + (lane.isPresent() ? "/" + lane.getAsInt() : ""));
  }

  @Override
  public void focusOn(Focus focus) {
    focusMoves.add(
        focus.wave() + "/" + focus.lane() + (focus.frame() == 0 ? "" : "#" + focus.frame()));
  }

  /** Makes the stops from now on ones for this finding. */
  public void find(Finding found) {
    finding = found;
  }

  public List<SourceLine> opened() {
    return opened;
  }

  @Override
  public Optional<Finding> finding() {
    return Optional.ofNullable(finding);
  }

  @Override
  public void showSource(SourceLine line) {
    opened.add(line);
  }

  @Override
  public void onUi(Runnable task) {
    ui.add(task);
  }

  @Override
  public void onUiAfter(Duration delay, Runnable task) {
    timers.add(task);
  }

  @Override
  public void inBackground(Runnable task) {
    background.add(task);
  }

  @Override
  public void show(T newContent) {
    content = newContent;
    shown.add(newContent);
  }

  @Override
  public void showNotice(Notice notice) {
    shown.add(notice);
  }

  @Override
  public void complain(String message) {
    complaints.add(message);
  }

  @Override
  public Optional<String> get(String key) {
    return Optional.ofNullable(settings.get(key));
  }

  @Override
  public void put(String key, String value) {
    settings.put(key, value);
  }
}
