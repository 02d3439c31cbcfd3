package org.lanescope.ui.views;

import org.jspecify.annotations.Nullable;
import org.lanescope.ui.presentation.lanes.LaneGrid;

/** Lanes by the user's expressions and the focused wave's vector registers. */
public final class LanesView extends GpuView<LaneGrid> {
  private @Nullable LanesPane pane;

  public LanesView() {
    super("lanes", "variables and registers in all lanes of a wave");
  }

  @Override
  Pane<LaneGrid> createPane(PaneSite<LaneGrid> site) {
    pane = new LanesPane(site);
    return pane;
  }

  void add(String expression) {
    if (pane != null) {
      pane.presenter().addExpression(expression, () -> {});
    }
  }
}
