package org.lanescope.ui.views;

import java.util.List;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.lanescope.core.Register;
import org.lanescope.ui.presentation.Presenter;
import org.lanescope.ui.presentation.mask.MaskBoard;
import org.lanescope.ui.presentation.mask.MaskPresenter;
import org.lanescope.ui.widgets.Controls;
import org.lanescope.ui.widgets.MaskCanvas;

/** One mask of the focused wave, with its history, its workgroup and its timeline. */
public final class MaskView extends GpuView<MaskBoard> {
  public MaskView() {
    super("mask", "which lanes are active, step by step");
  }

  @Override
  Pane<MaskBoard> createPane(PaneSite<MaskBoard> site) {
    MaskPresenter presenter = new MaskPresenter(site.scheduler(), site.screen(), site.settings());
    Composite page = new Composite(site.frame().body(), SWT.NONE);
    GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(page);
    MaskCanvas canvas = new MaskCanvas(page, presenter);
    GridDataFactory.fillDefaults().grab(true, true).applyTo(canvas);
    Actions.contextMenu(
        canvas, menu -> canvas.menuSpot().ifPresent(spot -> menu.add(whyOff(presenter, spot))));
    Controls.name(canvas, "mask.canvas", "Execution mask");
    Combo register = new Combo(site.frame().header(), SWT.DROP_DOWN);
    register.setItems(Register.EXEC.name(), Register.VCC.name());
    register.setText(presenter.register().name());
    register.setToolTipText(
        "The mask to show: exec, vcc, or a scalar register such as s4 or s[4:5]");
    register.addListener(SWT.Selection, event -> presenter.choose(register.getText()));
    register.addListener(SWT.DefaultSelection, event -> presenter.choose(register.getText()));
    site.frame().placeField(register, "register", "Mask register", 15);
    return new MaskPane(presenter, canvas, new TimelinePane(site, page));
  }

  private static IAction whyOff(MaskPresenter presenter, MaskCanvas.Spot spot) {
    IAction why =
        Actions.command(
            "&Why Is This Lane Off?", () -> presenter.explain(spot.strip(), spot.lane()));
    why.setEnabled(presenter.canExplain(spot.board(), spot.strip(), spot.lane()));
    return why;
  }

  private record MaskPane(MaskPresenter presenter, MaskCanvas control, TimelinePane timeline)
      implements Pane<MaskBoard> {
    @Override
    public List<Presenter<?>> presenters() {
      return List.of(presenter, timeline.presenter());
    }

    @Override
    public String show(MaskBoard board) {
      control.show(board);
      return board.summary();
    }
  }
}
