package org.lanescope.ui.presentation.lanes;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.Focus;
import org.lanescope.core.LaneTable;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.Register;
import org.lanescope.core.WaveId;
import org.lanescope.core.WaveLane;
import org.lanescope.protocol.Engine;
import org.lanescope.protocol.HistoryRequests;
import org.lanescope.protocol.ValueRequests;
import org.lanescope.protocol.WaveDetail;
import org.lanescope.protocol.WaveRegisters;
import org.lanescope.ui.presentation.Notice;
import org.lanescope.ui.presentation.Presenter;
import org.lanescope.ui.presentation.Scheduler;
import org.lanescope.ui.presentation.Screen;
import org.lanescope.ui.presentation.Settings;
import org.lanescope.ui.presentation.Situation;
import org.lanescope.ui.presentation.Words;
import org.lanescope.ui.presentation.grid.Baselines;
import org.lanescope.ui.presentation.grid.CellPosition;

/** Shows expressions and vector registers in every lane, and writes what the user edits. */
public final class LanesPresenter extends Presenter<LaneGrid> {
  private static final String ONLY_CHANGED = "onlyChanged";
  private static final String WORKGROUP = "workgroup";

  private final Settings settings;
  private final LaneColumns columns;
  private final Baselines<WaveId, VectorFile> baselines = new Baselines<>();
  private final Baselines<Object, WatchedValues> watchBaselines = new Baselines<>();
  private final Watches watches;
  private @Nullable Watch added;

  private record Answer(WaveDetail detail, VectorFile registers, WatchedValues values) {}

  public LanesPresenter(Scheduler scheduler, Screen<LaneGrid> screen, Settings settings) {
    super(scheduler, screen);
    this.settings = settings;
    this.columns = new LaneColumns(settings);
    this.watches = new Watches(settings);
  }

  /**
   * Adds a column, and then runs {@code done}. At a stop, an expression that the focused frame
   * cannot evaluate is refused, since it is most likely mistyped.
   */
  public void addExpression(String typed, Runnable done) {
    try {
      Watch watch = Watch.parse(typed);
      Focus focus = held().map(Situation.Held::focus).orElse(null);
      if (focus == null) {
        add(watch, done);
      } else {
        act(
            engine -> WatchedValues.read(engine, focus, List.of(watch), false),
            tried ->
                tried
                    .column(watch)
                    .map(LaneTable.Column::error)
                    .map(WatchedValues::sentenceOf)
                    .ifPresentOrElse(screen()::complain, () -> add(watch, done)));
      }
    } catch (LanescopeException refusal) {
      screen().complain(refusal.getMessage());
    }
  }

  private void add(Watch watch, Runnable done) {
    try {
      watches.add(watch);
      added = watch;
      done.run();
      refresh();
    } catch (LanescopeException refusal) {
      screen().complain(refusal.getMessage());
    }
  }

  public List<Watch> expressions() {
    return watches.all();
  }

  public void removeExpressions(List<Watch> removed) {
    watches.remove(removed);
    refresh();
  }

  /** The format is a letter that {@code print} takes, or null for the natural one. */
  public void formatExpressions(List<Watch> chosen, @Nullable Character format) {
    watches.format(chosen, format);
    refresh();
  }

  public boolean showsWorkgroup() {
    return settings.flag(WORKGROUP, false);
  }

  /** Over a workgroup only expressions are shown. */
  public void showWorkgroup(boolean whole) {
    settings.put(WORKGROUP, Boolean.toString(whole));
    refresh();
  }

  public String chosenRegisters() {
    return columns.choice().text();
  }

  /** Shows only these registers, as {@link RegisterChoice} reads them. */
  public void chooseRegisters(String text) {
    try {
      columns.choose(RegisterChoice.parse(text));
      refresh();
    } catch (LanescopeException refusal) {
      screen().complain(refusal.getMessage());
    }
  }

  /** Shows these columns' registers and no others. */
  public void keepOnly(List<LaneColumn> kept) {
    columns.choose(RegisterChoice.of(kept));
    refresh();
  }

  /** Hides these columns, and keeps those that are only out of sight for not having changed. */
  public void hide(LaneGrid grid, List<LaneColumn> hidden) {
    keepOnly(
        columns.of(grid.registers()).stream().filter(column -> !hidden.contains(column)).toList());
  }

  public LaneFormat commonFormat() {
    return columns.commonFormat();
  }

  public void formatAll(LaneFormat format) {
    columns.formatAll(format);
    refresh();
  }

  public void format(List<LaneColumn> chosen, LaneFormat format) {
    chosen.forEach(column -> columns.format(column.register(), format));
    refresh();
  }

  public boolean showsOnlyChanged() {
    return settings.flag(ONLY_CHANGED, false);
  }

  public void showOnlyChanged(boolean only) {
    settings.put(ONLY_CHANGED, Boolean.toString(only));
    refresh();
  }

  public void focusLane(LaneGrid grid, int row) {
    held().ifPresent(held -> held.session().focusOn(grid.focusAt(row)));
  }

  /** Writes a typed value. Returns false, after a complaint, if the text is no such value. */
  public boolean edit(LaneGrid grid, CellPosition position, String text) {
    Focus focus = grid.focusAt(position.row());
    try {
      switch (grid.cellsAt(position)) {
        case RegisterCells cells -> {
          LaneColumn column = cells.column();
          long bits = column.format().parse(text, cells.bits(focus.lane()).require(cells.name()));
          act(engine -> write(engine, focus.waveLane(), column, bits), done -> refresh());
        }
        case WatchCells cells -> {
          Watch watch = cells.watch();
          var place = new ValueRequests.ValueQuery(focus, watch.expression(), watch.format());
          act(
              engine -> engine.assign(new ValueRequests.Assignment(place, text)),
              done -> refresh());
        }
      }
      return true;
    } catch (LanescopeException refusal) {
      screen().complain(refusal.getMessage());
      return false;
    }
  }

  /** Goes back to just before the last write to a cell's register or variable, in its lane. */
  public void runBackToWrite(LaneGrid grid, CellPosition position) {
    Focus lane = grid.focusAt(position.row());
    var value =
        switch (grid.cellsAt(position)) {
          case RegisterCells cells ->
              new HistoryRequests.WrittenValue(
                  lane.withFrame(0), "$" + cells.column().register(), 0);
          case WatchCells cells ->
              new HistoryRequests.WrittenValue(lane, cells.watch().expression(), 0);
        };
    act(engine -> engine.runBackToWrite(value), _ -> {});
  }

  @Override
  protected void sessionChanged() {
    baselines.clear();
    watchBaselines.clear();
  }

  @Override
  protected void present(Situation.Held held) {
    Focus focus = held.focus();
    if (focus == null) {
      screen().showNotice(Notice.NO_WAVE);
      return;
    }
    List<Watch> watched = watches.all();
    boolean workgroup = showsWorkgroup();
    if (workgroup && watched.isEmpty()) {
      screen()
          .showNotice(
              new Notice(
                  "No expression to show", "Type one above to see it in the whole workgroup."));
      return;
    }
    fetch(
        held,
        engine -> read(engine, focus, watched, workgroup),
        answer -> show(answer, held.stop(), focus));
  }

  private static CompletableFuture<Answer> read(
      Engine engine, Focus focus, List<Watch> watched, boolean workgroup) {
    Engine.WaveRef wave = new Engine.WaveRef(focus.wave());
    CompletableFuture<WaveDetail> detail = engine.wave(wave);
    CompletableFuture<WaveRegisters> registers =
        workgroup
            ? CompletableFuture.completedFuture(new WaveRegisters(List.of(), List.of()))
            : engine.registers(wave);
    CompletableFuture<WatchedValues> values = WatchedValues.read(engine, focus, watched, workgroup);
    return CompletableFuture.allOf(detail, registers, values)
        .thenApply(_ -> new Answer(detail.join(), new VectorFile(registers.join()), values.join()));
  }

  private void show(Answer answer, long stop, Focus focus) {
    List<LaneTable.Row> workgroup = showsWorkgroup() ? answer.values().rows() : List.of();
    var rows = new LaneRows(answer.detail().wave(), focus, workgroup);
    List<LaneCells> shown = new ArrayList<>(watchCells(answer, stop, rows));
    if (!showsWorkgroup()) {
      shown.addAll(registerCells(answer, stop));
    }
    if (shown.isEmpty()) {
      screen().showNotice(whyEmpty(answer));
      return;
    }
    int newest = added == null ? -1 : watches.all().indexOf(added);
    added = null;
    screen()
        .show(
            new LaneGrid(
                stop, rows, shown, newest < 0 ? OptionalInt.empty() : OptionalInt.of(newest)));
  }

  /** A name may mean another variable in another function, so each has its own baseline. */
  private List<WatchCells> watchCells(Answer answer, long stop, LaneRows rows) {
    Optional<String> function =
        answer.detail().stack().frames().stream()
            .skip(rows.focus().frame())
            .findFirst()
            .map(frame -> frame.location().function());
    Optional<Baselines.Baseline<WatchedValues>> baseline =
        watchBaselines.advance(
            List.of(rows.lane(0), rows.count(), function), stop, answer.values());
    return watches.all().stream()
        .filter(watch -> answer.values().column(watch).isPresent())
        .map(watch -> new WatchCells(watch, answer.values(), baseline))
        .toList();
  }

  private List<RegisterCells> registerCells(Answer answer, long stop) {
    VectorFile registers = answer.registers();
    Optional<Baselines.Baseline<VectorFile>> baseline =
        baselines.advance(answer.detail().wave().id(), stop, registers);
    Optional<Baselines.Baseline<VectorFile>> filter = baseline.filter(_ -> showsOnlyChanged());
    return columns.of(registers.registers()).stream()
        .filter(column -> filter.isEmpty() || registers.differsFrom(filter.get().value(), column))
        .map(column -> new RegisterCells(column, registers, baseline))
        .toList();
  }

  private Notice whyEmpty(Answer answer) {
    List<Register> registers = answer.registers().registers();
    return columns.of(registers).isEmpty()
        ? new Notice(
            "No register to show",
            "Wave %s has %s, and none of them is chosen."
                .formatted(
                    answer.detail().wave().id(), Words.count(registers.size(), "vector register")))
        : new Notice(
            "No register has changed", "Turn off Only Changed Registers to see the others.");
  }

  private static CompletableFuture<Void> write(
      Engine engine, WaveLane lane, LaneColumn column, long bits) {
    List<Register> registers = column.registers();
    CompletableFuture<?>[] writes = new CompletableFuture<?>[registers.size()];
    for (int word = 0; word < writes.length; word++) {
      long value = Integer.toUnsignedLong((int) (bits >>> word * Integer.SIZE));
      writes[word] =
          engine.writeRegister(new Engine.RegisterWrite(lane, registers.get(word), value));
    }
    return CompletableFuture.allOf(writes);
  }
}
