package org.lanescope.workbench.harness;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ILogListener;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Platform;
import org.eclipse.debug.core.DebugException;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.debug.core.IBreakpointManager;
import org.eclipse.debug.core.ILaunch;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** Fails a test during which an error was logged, and clears away what the test left. */
public final class CleanWorkbench implements BeforeEachCallback, AfterEachCallback {
  private static final String DISASSEMBLY_VIEW = "org.eclipse.cdt.dsf.debug.ui.disassembly.view";

  private final List<String> errors = new CopyOnWriteArrayList<>();
  private final ILogListener log =
      (status, plugin) -> {
        if (status.matches(IStatus.ERROR) && !isAboutDeletedConfiguration(status)) {
          errors.add(status.toString());
        }
      };

  /** The Debug view may still be making a row's label when a test deletes its configuration. */
  private static boolean isAboutDeletedConfiguration(IStatus status) {
    return status.getException() instanceof DebugException failure
        && String.valueOf(failure.getMessage()).matches("Launch configuration .* does not exist.*");
  }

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
      // Instruction stepping opens it, and it would then follow every later test's session.
      Ui.run(() -> Ui.page().hideView(Ui.page().findView(DISASSEMBLY_VIEW)));
    } finally {
      Platform.removeLogListener(log);
    }
    assertThat(errors).as("the error log").isEmpty();
  }
}
