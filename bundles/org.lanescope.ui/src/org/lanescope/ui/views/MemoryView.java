package org.lanescope.ui.views;

import org.lanescope.ui.presentation.memory.MemoryGrid;

/** The focused workgroup's LDS, or a global buffer. Several may be open. */
public final class MemoryView extends GpuView<MemoryGrid> {
  public MemoryView() {
    super("lds", "a workgroup's LDS, or a global buffer");
  }

  @Override
  Pane<MemoryGrid> createPane(PaneSite<MemoryGrid> site) {
    return new MemoryPane(site, this::setPartName);
  }
}
