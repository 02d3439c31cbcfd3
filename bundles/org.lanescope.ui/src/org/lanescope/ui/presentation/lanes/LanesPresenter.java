package org.lanescope.ui.presentation.lanes;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.CompletableFuture;
import org.lanescope.core.Focus;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.Register;
import org.lanescope.core.Wave;
import org.lanescope.core.WaveId;
import org.lanescope.core.WaveLane;
import org.lanescope.protocol.Engine;
import org.lanescope.ui.presentation.Notice;
import org.lanescope.ui.presentation.Presenter;
import org.lanescope.ui.presentation.Scheduler;
import org.lanescope.ui.presentation.Screen;
import org.lanescope.ui.presentation.Settings;
import org.lanescope.ui.presentation.Situation;
import org.lanescope.ui.presentation.Words;
import org.lanescope.ui.presentation.grid.Baselines;
import org.lanescope.ui.presentation.grid.CellPosition;

/** Shows the vector registers of the focused wave, and writes the ones that the user edits. */
public final class LanesPresenter extends Presenter<LaneGrid> {
  private static final String ONLY_CHANGED = "onlyChanged";

  private final Settings settings;
  private final LaneColumns columns;
  private final Baselines<WaveId, VectorFile> baselines = new Baselines<>();

  private record Answer(Wave wave, VectorFile registers) {}

  public LanesPresenter(Scheduler scheduler, Screen<LaneGrid> screen, Settings settings) {
    super(scheduler, screen);
    this.settings = settings;
    this.columns = new LaneColumns(settings);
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

  public void focusLane(LaneGrid grid, int lane) {
    held().ifPresent(held -> held.session().focusOn(grid.wave().id(), OptionalInt.of(lane)));
  }

  /** Writes a typed value. Returns false, after a complaint, if the text is no such value. */
  public boolean edit(LaneGrid grid, CellPosition position, String text) {
    LaneColumn column = grid.laneColumns().get(position.column());
    WaveLane lane = new WaveLane(grid.wave().id(), (int) position.row());
    try {
      long bits = column.format().parse(text, grid.bits(position).require(column.title()));
      act(engine -> write(engine, lane, column, bits), done -> refresh());
      return true;
    } catch (LanescopeException refusal) {
      screen().complain(refusal.getMessage());
      return false;
    }
  }

  @Override
  protected void sessionChanged() {
    baselines.clear();
  }

  @Override
  protected void present(Situation.Held held) {
    Focus focus = held.focus();
    if (focus == null) {
      screen().showNotice(Notice.NO_WAVE);
      return;
    }
    Engine.WaveRef wave = new Engine.WaveRef(focus.wave());
    fetch(
        held,
        engine ->
            engine
                .wave(wave)
                .thenCombine(
                    engine.registers(wave),
                    (detail, registers) -> new Answer(detail.wave(), new VectorFile(registers))),
        answer -> show(answer, held.stop(), focus.lane()));
  }

  private void show(Answer answer, long stop, int lane) {
    VectorFile registers = answer.registers();
    Optional<Baselines.Baseline<VectorFile>> baseline =
        baselines.advance(answer.wave().id(), stop, registers);
    List<LaneColumn> shown = columns.of(registers.registers());
    if (shown.isEmpty()) {
      screen()
          .showNotice(
              new Notice(
                  "No register to show",
                  "Wave %s has %s, and none of them is chosen."
                      .formatted(
                          answer.wave().id(),
                          Words.count(registers.registers().size(), "vector register"))));
      return;
    }
    if (showsOnlyChanged() && baseline.isPresent()) {
      shown =
          shown.stream()
              .filter(column -> registers.differsFrom(baseline.get().value(), column))
              .toList();
    }
    if (shown.isEmpty()) {
      screen()
          .showNotice(
              new Notice(
                  "No register has changed", "Turn off Only Changed Registers to see the others."));
      return;
    }
    screen().show(new LaneGrid(stop, answer.wave(), lane, shown, registers, baseline));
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
