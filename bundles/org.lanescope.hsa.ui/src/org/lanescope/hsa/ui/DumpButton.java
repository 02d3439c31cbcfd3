package org.lanescope.hsa.ui;

import org.eclipse.debug.core.ILaunch;
import org.eclipse.jface.action.Action;
import org.eclipse.jface.resource.ResourceLocator;
import org.eclipse.ui.console.IConsole;
import org.eclipse.ui.console.IConsoleConstants;
import org.eclipse.ui.console.IConsolePageParticipant;
import org.eclipse.ui.part.IPageBookViewPage;
import org.jspecify.annotations.Nullable;

/** Puts Dump Wavefronts on the Console of a program that carries the agent. */
public final class DumpButton implements IConsolePageParticipant {
  @Override
  public void init(IPageBookViewPage page, IConsole console) {
    if (console instanceof org.eclipse.debug.ui.console.IConsole ofProcess) {
      ILaunch launch = ofProcess.getProcess().getLaunch();
      if (WaveDump.isConfigured(launch)) {
        page.getSite()
            .getActionBars()
            .getToolBarManager()
            .appendToGroup(IConsoleConstants.LAUNCH_GROUP, new Dump(launch));
      }
    }
  }

  @Override
  public void dispose() {}

  @Override
  public void activated() {}

  @Override
  public void deactivated() {}

  @Override
  public <T> @Nullable T getAdapter(Class<T> type) {
    return null;
  }

  private static final class Dump extends Action {
    private final ILaunch launch;

    Dump(ILaunch launch) {
      super(
          WaveDump.TITLE,
          ResourceLocator.imageDescriptorFromBundle(DumpButton.class, "icons/dump.svg")
              .orElseThrow());
      this.launch = launch;
    }

    @Override
    public void run() {
      WaveDump.request(launch);
    }
  }
}
