package org.lanescope.ui.widgets;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.eclipse.swt.SWT;
import org.eclipse.swt.accessibility.ACC;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;
import org.jspecify.annotations.Nullable;
import org.lanescope.ui.presentation.mask.MaskBoard;
import org.lanescope.ui.presentation.mask.MaskPresenter;

/** Shows a mask board. Clicks and the arrow keys move the focus through its presenter. */
public final class MaskCanvas extends Canvas {
  private final MaskPresenter presenter;
  private final Fonts fonts = new Fonts(this);
  private int line = fonts.metrics().textHeight();
  private @Nullable MaskBoard board;
  private @Nullable Point menuPoint;

  /** One lane of one strip of a board. */
  public record Spot(MaskBoard board, MaskBoard.Strip strip, int lane) {}

  public MaskCanvas(Composite parent, MaskPresenter presenter) {
    super(parent, SWT.V_SCROLL | SWT.DOUBLE_BUFFERED | SWT.NO_BACKGROUND);
    this.presenter = presenter;
    addPaintListener(event -> paint(event.gc));
    addListener(SWT.Resize, event -> fit());
    addListener(SWT.FocusIn, event -> redraw());
    addListener(SWT.FocusOut, event -> redraw());
    addListener(SWT.MouseDown, this::pressed);
    addListener(SWT.KeyDown, this::typed);
    addListener(
        SWT.MenuDetect,
        event -> menuPoint = event.detail == SWT.MENU_MOUSE ? toControl(event.x, event.y) : null);
    getVerticalBar().addListener(SWT.Selection, event -> redraw());
    Hue.onThemeChange(
        this,
        () -> {
          line = fonts.metrics().textHeight();
          fit();
        });
    Controls.makeAccessible(this, ACC.ROLE_TABLE, this::describeFocus);
    Controls.explainUnderPointer(this, this::describeAt);
  }

  public void show(MaskBoard newBoard) {
    board = newBoard;
    fit();
    if (isFocusControl()) {
      getAccessible().sendEvent(ACC.EVENT_VALUE_CHANGED, null);
    }
  }

  /** Where the box of a lane is painted, once there is a board. */
  public Optional<Rectangle> boundsOf(int lane) {
    return boardLayout()
        .map(layout -> layout.box(lane))
        .map(box -> new Rectangle(box.x, box.y - scroll(), box.width, box.height));
  }

  /** The strips that can be seen whole without scrolling. */
  public List<MaskBoard.Strip> stripsInSight() {
    int bottom = scroll() + getClientArea().height;
    return boardLayout().stream()
        .flatMap(layout -> layout.bands().stream())
        .filter(band -> band.row().y >= scroll() && band.row().y + band.row().height <= bottom)
        .map(MaskLayout.Band::strip)
        .toList();
  }

  /** What the context menu is about: the lane under the pointer, or else the focused one. */
  public Optional<Spot> menuSpot() {
    return Optional.ofNullable(board)
        .map(
            shown ->
                Optional.ofNullable(menuPoint)
                    .flatMap(this::hit)
                    .map(
                        hit -> new Spot(shown, hit.strip(), hit.lane().orElse(shown.focusedLane())))
                    .orElse(new Spot(shown, shown.present(), shown.focusedLane())));
  }

  private void fit() {
    int height = Math.max(1, getClientArea().height);
    int whole = boardLayout().map(MaskLayout::height).orElse(1);
    getVerticalBar().setValues(scroll(), 0, Math.max(whole, height), height, line, height);
    redraw();
  }

  private void paint(GC gc) {
    Rectangle area = getClientArea();
    gc.setBackground(Hue.BACKGROUND.color());
    gc.fillRectangle(area);
    if (board != null) {
      Rectangle visible = new Rectangle(0, scroll(), area.width, area.height);
      new MaskPainter(gc, fonts, board, layoutOf(board), visible).paint(isFocusControl());
    }
  }

  private void pressed(Event event) {
    forceFocus();
    if (event.button == 1) {
      hit(new Point(event.x, event.y)).ifPresent(hit -> presenter.focus(hit.strip(), hit.lane()));
    }
  }

  private void typed(Event event) {
    if (board == null) {
      return;
    }
    event.doit = false;
    switch (event.keyCode) {
      case SWT.ARROW_LEFT -> presenter.moveLane(board, -1);
      case SWT.ARROW_RIGHT -> presenter.moveLane(board, 1);
      case SWT.ARROW_UP -> presenter.moveLane(board, -MaskLayout.LANES_PER_ROW);
      case SWT.ARROW_DOWN -> presenter.moveLane(board, MaskLayout.LANES_PER_ROW);
      case SWT.PAGE_UP -> presenter.moveWave(board, -1);
      case SWT.PAGE_DOWN -> presenter.moveWave(board, 1);
      default -> event.doit = true;
    }
  }

  private List<String> describeFocus() {
    return board == null
        ? List.of()
        : board.describe(board.present(), OptionalInt.of(board.focusedLane()));
  }

  private List<String> describeAt(Point point) {
    MaskBoard shown = board;
    return shown == null
        ? List.of()
        : hit(point).map(hit -> shown.describe(hit.strip(), hit.lane())).orElse(List.of());
  }

  private Optional<MaskLayout.Hit> hit(Point point) {
    return boardLayout().flatMap(layout -> layout.hit(new Point(point.x, point.y + scroll())));
  }

  private Optional<MaskLayout> boardLayout() {
    return Optional.ofNullable(board).map(this::layoutOf);
  }

  /** By the parent's height, so that no box moves when the timeline comes or goes. */
  private MaskLayout layoutOf(MaskBoard shown) {
    return new MaskLayout(shown, getClientArea().width, getParent().getClientArea().height, line);
  }

  private int scroll() {
    return getVerticalBar().getSelection();
  }
}
