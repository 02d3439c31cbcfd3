package org.lanescope.ui.views;

import org.lanescope.ui.presentation.lanes.LaneGrid;

/** The focused wave's lanes by its vector registers. */
public final class LanesView extends GpuView<LaneGrid> {
  public LanesView() {
    super("lanes", "a wave's registers in all of its lanes");
  }

  @Override
  Pane<LaneGrid> createPane(PaneSite<LaneGrid> site) {
    return new LanesPane(site);
  }
}
