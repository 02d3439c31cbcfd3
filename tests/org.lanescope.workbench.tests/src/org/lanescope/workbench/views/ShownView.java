package org.lanescope.workbench.views;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;
import org.lanescope.core.Focus;
import org.lanescope.core.WaveId;
import org.lanescope.ui.GpuDebugPerspective;
import org.lanescope.ui.presentation.Notice;
import org.lanescope.ui.presentation.grid.CellPosition;
import org.lanescope.ui.presentation.lanes.LaneGrid;
import org.lanescope.ui.presentation.mask.MaskBoard;
import org.lanescope.ui.presentation.memory.MemoryGrid;
import org.lanescope.ui.presentation.waves.WaveTable;
import org.lanescope.ui.views.GpuView;
import org.lanescope.ui.widgets.GridCanvas;
import org.lanescope.workbench.harness.Ui;

/** One of the four views, read and worked through its controls. */
record ShownView<T>(String id, String controlPrefix, Class<T> contentType) {
  static final ShownView<WaveTable> WAVEFRONTS =
      new ShownView<>(GpuDebugPerspective.WAVEFRONTS_VIEW, "wavefronts", WaveTable.class);
  static final ShownView<LaneGrid> LANES =
      new ShownView<>(GpuDebugPerspective.LANES_VIEW, "lanes", LaneGrid.class);
  static final ShownView<MaskBoard> MASK =
      new ShownView<>(GpuDebugPerspective.MASK_VIEW, "mask", MaskBoard.class);
  static final ShownView<MemoryGrid> LDS =
      new ShownView<>(GpuDebugPerspective.LDS_VIEW, "lds", MemoryGrid.class);
  static final List<ShownView<?>> ALL = List.of(WAVEFRONTS, LANES, MASK, LDS);

  GpuView<?> part() {
    return (GpuView<?>) Ui.call(() -> Ui.page().findView(id));
  }

  T await(String what, Predicate<T> accepted) {
    GpuView<?> part = part();
    return Ui.waitFor(
            what,
            () -> part.content().map(contentType::cast),
            content -> content.filter(accepted).isPresent())
        .orElseThrow();
  }

  T content() {
    return await("content in " + id, any -> true);
  }

  void awaitNotice(String title) {
    GpuView<?> part = part();
    Ui.waitFor(
        id + " to say " + title,
        () -> part.notice().map(Notice::title),
        Optional.of(title)::equals);
  }

  void awaitPainted(long stop, long wave, int lane) {
    GpuView<?> part = part();
    Focus focus = new Focus(new WaveId(wave), lane, 0);
    Ui.waitFor(
        id + " to paint stop " + stop + " at " + focus,
        part::painted,
        painted ->
            painted
                .filter(shown -> shown.stop() == stop && focus.equals(shown.focus()))
                .isPresent());
  }

  void awaitComplaint(String words) {
    Label problem = control("problem", Label.class);
    Ui.waitFor(
        "a complaint",
        () -> problem.isVisible() ? problem.getText() : "",
        text -> text.contains(words));
  }

  <C extends Control> C control(String name, Class<C> type) {
    return find(controlPrefix + "." + name, type);
  }

  /** Waits for the control of the window that has this id. */
  static <C extends Control> C find(String key, Class<C> type) {
    return Ui.waitFor(
            key,
            () ->
                Ui.widgets(Ui.window().getShell(), type).stream()
                    .filter(control -> key.equals(control.getData("org.eclipse.swtbot.widget.key")))
                    .findFirst(),
            Optional::isPresent)
        .orElseThrow();
  }

  /** Types into the view's field, and presses Enter. */
  void enter(String field, String text) {
    Text control = control(field, Text.class);
    Ui.run(() -> Gestures.enter(control, text));
  }

  void clickCell(long row, int column) {
    GridCanvas grid = control("grid", GridCanvas.class);
    Ui.run(() -> Gestures.click(grid, grid.boundsOf(new CellPosition(row, column)).orElseThrow()));
  }

  /** Presses Enter on the cursor's cell, types, and presses Enter again. */
  void editCell(String text) {
    GridCanvas grid = control("grid", GridCanvas.class);
    Ui.run(
        () -> {
          Gestures.press(grid, SWT.CR, SWT.NONE);
          Gestures.enter(
              Ui.widgets(grid, Text.class).stream()
                  .filter(Text::getVisible)
                  .findFirst()
                  .orElseThrow(),
              text);
        });
  }

  /** Picks an item of the grid's context menu by the start of each label on the way. */
  void choose(String... path) {
    GridCanvas grid = control("grid", GridCanvas.class);
    Ui.run(() -> Gestures.choose(grid.getMenu(), List.of(path)));
  }
}
