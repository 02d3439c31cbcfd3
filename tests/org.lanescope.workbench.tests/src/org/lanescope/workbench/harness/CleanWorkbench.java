package org.lanescope.workbench.harness;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ILogListener;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Platform;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.debug.core.IBreakpointManager;
import org.eclipse.debug.core.ILaunch;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** Fails a test during which an error was logged, and clears away what the test left. */
public final class CleanWorkbench implements BeforeEachCallback, AfterEachCallback {
  private final List<String> errors = new CopyOnWriteArrayList<>();
  private final ILogListener log =
      (status, plugin) -> {
        if (status.matches(IStatus.ERROR)) {
          errors.add(status.toString());
        }
      };

  @Override
  public void beforeEach(ExtensionContext context) {
    errors.clear();
    Platform.addLogListener(log);
  }

  @Override
  public void afterEach(ExtensionContext context) throws CoreException {
    try {
      for (ILaunch launch : DebugPlugin.getDefault().getLaunchManager().getLaunches()) {
        new Debuggee(launch).close();
      }
      IBreakpointManager breakpoints = DebugPlugin.getDefault().getBreakpointManager();
      breakpoints.removeBreakpoints(breakpoints.getBreakpoints(), true);
      breakpoints.setEnabled(true);
      Ui.run(() -> Ui.page().closeAllEditors(false));
    } finally {
      Platform.removeLogListener(log);
    }
    assertThat(errors).as("the error log").isEmpty();
  }
}
