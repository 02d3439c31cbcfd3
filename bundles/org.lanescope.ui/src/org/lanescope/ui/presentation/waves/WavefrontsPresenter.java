package org.lanescope.ui.presentation.waves;

import java.time.Duration;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.Focus;
import org.lanescope.core.WaveId;
import org.lanescope.protocol.Engine;
import org.lanescope.protocol.WavePage;
import org.lanescope.protocol.WaveQuery;
import org.lanescope.protocol.WaveRow;
import org.lanescope.ui.presentation.Notice;
import org.lanescope.ui.presentation.Presenter;
import org.lanescope.ui.presentation.Scheduler;
import org.lanescope.ui.presentation.Screen;
import org.lanescope.ui.presentation.Settings;
import org.lanescope.ui.presentation.Situation;
import org.lanescope.ui.presentation.Words;

/** Pages through the resident waves, which the engine sorts and filters. */
public final class WavefrontsPresenter extends Presenter<WaveTable> {
  /** How often the table is renewed while the program runs. */
  public static final Duration POLL = Duration.ofSeconds(1);

  /** Rows fetched on each side of the visible ones, so that short scrolls need no request. */
  private static final int MARGIN = 16;

  private static final int MAX_PAGE = 1000;
  private static final String SORT = "sort";
  private static final String DESCENDING = "descending";

  private final Settings settings;
  private String filter = "";
  private int firstVisible;
  private int visibleRows = MARGIN;
  private int firstAsked;
  private int countAsked;
  private @Nullable WaveId revealed;
  private @Nullable WaveTable shown;
  private OptionalInt awaitedRow = OptionalInt.empty();

  public WavefrontsPresenter(Scheduler scheduler, Screen<WaveTable> screen, Settings settings) {
    super(scheduler, screen);
    this.settings = settings;
  }

  public WaveColumn sortColumn() {
    return settings.choice(SORT, WaveColumn.ID);
  }

  public boolean isDescending() {
    return settings.flag(DESCENDING, false);
  }

  /** Sorts by the column, or turns the order round if it is sorted by already. */
  public void sortBy(WaveColumn column) {
    settings.put(DESCENDING, Boolean.toString(column == sortColumn() && !isDescending()));
    settings.put(SORT, column.name());
    refresh();
  }

  public void filter(String words) {
    filter = words.strip();
    refresh();
  }

  /** Fetches these rows, unless they have been asked for. */
  public void scrolledTo(int first, int count) {
    firstVisible = first;
    visibleRows = Math.min(count, MAX_PAGE - 2 * MARGIN);
    int end = Math.min(first + visibleRows, shown == null ? Integer.MAX_VALUE : shown.rows());
    if (first < firstAsked || end > firstAsked + countAsked) {
      refresh();
    }
  }

  /** Scrolls to the focused wave. */
  public void revealFocus() {
    revealed = null;
    refresh();
  }

  /** Focuses the wave in a row. The End key can select one that has yet to be fetched. */
  public void select(int index) {
    Optional<WaveRow> row = Optional.ofNullable(shown).flatMap(table -> table.row(index));
    awaitedRow = row.isEmpty() && index >= 0 ? OptionalInt.of(index) : OptionalInt.empty();
    row.ifPresent(this::focus);
  }

  @Override
  protected void sessionChanged() {
    revealed = null;
    shown = null;
    awaitedRow = OptionalInt.empty();
  }

  @Override
  protected void present(Situation.Held held) {
    Focus focus = held.focus();
    WaveId focused = focus == null ? null : focus.wave();
    boolean moved = focused != null && !focused.equals(revealed);
    WaveQuery query = query(focused);
    fetch(
        held,
        engine -> page(engine, query, moved),
        page -> {
          revealed = focused;
          show(new WaveTable(page, focused, moved), Notice.NO_WAVE);
        });
  }

  @Override
  protected void presentRunning(Situation.Running running) {
    WaveQuery query = query(null);
    fetch(
        running,
        engine -> page(engine, query, false),
        page -> {
          show(
              new WaveTable(page, null, false),
              new Notice("Running", "No wave is resident at the moment."));
          refreshAfter(POLL);
        });
  }

  private WaveQuery query(@Nullable WaveId find) {
    firstAsked = Math.max(0, firstVisible - MARGIN);
    countAsked = visibleRows + 2 * MARGIN;
    return new WaveQuery(
        filter, sortColumn().order(), isDescending(), firstAsked, countAsked, find);
  }

  /** Asks again if the table will scroll: to the focus, or back because it has shrunk. */
  private CompletableFuture<WavePage> page(Engine engine, WaveQuery query, boolean toFocus) {
    return engine
        .waves(query)
        .thenCompose(
            page -> {
              int end = query.first() + query.count();
              boolean focusIsElsewhere =
                  toFocus
                      && page.found() >= 0
                      && (page.found() < query.first() || page.found() >= end);
              boolean shrunk = query.first() > 0 && page.matching() < end - MARGIN;
              if (!focusIsElsewhere && !shrunk) {
                return CompletableFuture.completedFuture(page);
              }
              int wanted = focusIsElsewhere ? page.found() - query.count() / 2 : query.first();
              int first = Math.clamp(wanted, 0, Math.max(0, page.matching() - query.count()));
              return engine.waves(
                  new WaveQuery(
                      query.filter(),
                      query.order(),
                      query.descending(),
                      first,
                      query.count(),
                      query.find()));
            });
  }

  private void show(WaveTable table, Notice noWave) {
    WavePage page = table.page();
    firstAsked = page.first();
    if (page.resident() == 0) {
      screen().showNotice(noWave);
    } else if (page.matching() == 0) {
      screen()
          .showNotice(
              new Notice(
                  "No wave matches the filter",
                  "It looks for each word in the id, workgroup, location and state of "
                      + Words.count(page.resident(), "wave")
                      + ". Filter Waves applies too."));
    } else {
      shown = table;
      screen().show(table);
      awaitedRow.ifPresent(index -> table.row(index).ifPresent(this::focus));
    }
    awaitedRow = OptionalInt.empty();
  }

  private void focus(WaveRow row) {
    WaveId wave = row.wave().id();
    held()
        .ifPresent(
            held -> {
              Focus focus = held.focus();
              if (focus == null || !focus.wave().equals(wave)) {
                held.session().focusOn(wave, OptionalInt.empty());
              }
            });
  }
}
