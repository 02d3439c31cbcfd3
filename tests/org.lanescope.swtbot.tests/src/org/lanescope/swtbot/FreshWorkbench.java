package org.lanescope.swtbot;

import org.eclipse.core.runtime.CoreException;
import org.eclipse.jface.dialogs.ErrorDialog;
import org.eclipse.swtbot.eclipse.finder.SWTWorkbenchBot;
import org.eclipse.swtbot.swt.finder.utils.SWTBotPreferences;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.lanescope.workbench.harness.Projects;
import org.lanescope.workbench.harness.Ui;

/** Starts each test where a new user starts, and keeps a screenshot of a failure. */
final class FreshWorkbench implements BeforeEachCallback, AfterEachCallback {
  private static final String FIRST_PERSPECTIVE = "org.eclipse.ui.resourcePerspective";

  @Override
  public void beforeEach(ExtensionContext test) {
    SWTBotPreferences.TIMEOUT = 1000 * Long.getLong("lanescope.wait", 90);
    SWTBotPreferences.KEYBOARD_LAYOUT = "EN_US";
    // SWTBot and test harnesses have error dialogs skipped; a user would see them.
    ErrorDialog.AUTOMATED_MODE = false;
    Ui.showPerspective(FIRST_PERSPECTIVE);
  }

  @Override
  public void afterEach(ExtensionContext test) throws CoreException {
    if (test.getExecutionException().isPresent()) {
      Ui.screenshot("failed-" + test.getRequiredTestMethod().getName());
    }
    new SWTWorkbenchBot().closeAllShells();
    Projects.removeAll();
  }
}
