package org.lanescope.ui.console;

import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.ui.part.Page;
import org.jspecify.annotations.Nullable;
import org.lanescope.dsf.GpuSession;
import org.lanescope.dsf.ui.ActiveSession;
import org.lanescope.dsf.ui.HelpContexts;
import org.lanescope.ui.presentation.Scheduler;
import org.lanescope.ui.views.ViewScheduler;

/** The page of a session's console. It comes to the front when its session becomes active. */
final class ConsolePage extends Page {
  private final GpuSession session;
  private final Runnable comeForward;
  private @Nullable ConsolePanel panel;

  ConsolePage(GpuSession session, Runnable comeForward) {
    this.session = session;
    this.comeForward = comeForward;
  }

  @Override
  public void createControl(Composite parent) {
    var made = new ConsolePanel(parent, session);
    panel = made;
    HelpContexts.attach(made, "console");
    Scheduler scheduler = new ViewScheduler(made);
    ActiveSession active =
        ActiveSession.follow(
            getSite().getWorkbenchWindow(),
            next -> next.filter(session::equals).ifPresent(_ -> scheduler.onUi(comeForward)));
    made.addDisposeListener(_ -> active.dispose());
  }

  @Override
  public @Nullable Control getControl() {
    return panel;
  }

  @Override
  public void setFocus() {
    if (panel != null) {
      panel.setFocus();
    }
  }
}
