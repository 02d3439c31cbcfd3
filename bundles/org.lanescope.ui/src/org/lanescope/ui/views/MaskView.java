package org.lanescope.ui.views;

import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.lanescope.core.Register;
import org.lanescope.ui.presentation.mask.MaskBoard;
import org.lanescope.ui.presentation.mask.MaskPresenter;
import org.lanescope.ui.widgets.Controls;
import org.lanescope.ui.widgets.MaskCanvas;

/** One mask of the focused wave, with its history and its workgroup. */
public final class MaskView extends GpuView<MaskBoard> {
  public MaskView() {
    super("mask", "which lanes are active, step by step");
  }

  @Override
  Pane<MaskBoard> createPane(PaneSite<MaskBoard> site) {
    MaskPresenter presenter = new MaskPresenter(site.scheduler(), site.screen(), site.settings());
    MaskCanvas canvas = new MaskCanvas(site.frame().body(), presenter);
    Controls.name(canvas, "mask.canvas", "Execution mask");
    Combo register = new Combo(site.frame().header(), SWT.DROP_DOWN);
    register.setItems(Register.EXEC.name(), Register.VCC.name());
    register.setText(presenter.register().name());
    register.setToolTipText(
        "The mask to show: exec, vcc, or a scalar register such as s4 or s[4:5]");
    register.addListener(SWT.Selection, event -> presenter.choose(register.getText()));
    register.addListener(SWT.DefaultSelection, event -> presenter.choose(register.getText()));
    site.frame().placeField(register, "register", "Mask register", 15);
    return new MaskPane(presenter, canvas);
  }

  private record MaskPane(MaskPresenter presenter, MaskCanvas control) implements Pane<MaskBoard> {
    @Override
    public String show(MaskBoard board) {
      control.show(board);
      return board.summary();
    }
  }
}
