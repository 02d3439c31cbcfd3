package org.lanescope.ui.console;

import org.eclipse.cdt.debug.ui.debuggerconsole.IDebuggerConsole;
import org.eclipse.cdt.debug.ui.debuggerconsole.IDebuggerConsoleView;
import org.eclipse.debug.core.ILaunch;
import org.eclipse.jface.resource.ResourceLocator;
import org.eclipse.ui.console.AbstractConsole;
import org.eclipse.ui.console.IConsoleView;
import org.eclipse.ui.part.IPageBookViewPage;
import org.lanescope.dsf.GpuSession;

/** The console of one session. */
final class EngineConsole extends AbstractConsole implements IDebuggerConsole {
  private final ILaunch launch;
  private final GpuSession session;

  EngineConsole(ILaunch launch, GpuSession session) {
    super(
        launch.getProcesses()[0].getLabel(),
        ResourceLocator.imageDescriptorFromBundle(EngineConsole.class, "icons/perspective.svg")
            .orElse(null),
        false);
    this.launch = launch;
    this.session = session;
  }

  @Override
  public ILaunch getLaunch() {
    return launch;
  }

  @Override
  public IPageBookViewPage createDebuggerPage(IDebuggerConsoleView view) {
    return new ConsolePage(session, () -> view.display(this));
  }

  @Override
  public IPageBookViewPage createPage(IConsoleView view) {
    return new ConsolePage(session, () -> view.display(this));
  }

  @Override
  public void resetName() {}

  @Override
  public void consoleSelected() {}
}
