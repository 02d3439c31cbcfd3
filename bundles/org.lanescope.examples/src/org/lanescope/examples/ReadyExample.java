package org.lanescope.examples;

import java.util.Optional;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.ui.IStartup;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.intro.IIntroManager;
import org.eclipse.ui.statushandlers.StatusManager;
import org.eclipse.ui.wizards.newresource.BasicNewResourceWizard;

/** With {@code -Dlanescope.example=ready}, starts the workbench one key away from debugging. */
public final class ReadyExample implements IStartup {
  private static final String PERSPECTIVE = "org.lanescope.ui.perspective";

  @Override
  public void earlyStartup() {
    if ("ready".equals(System.getProperty("lanescope.example"))) {
      prepare();
    }
  }

  /** Makes the example unless the workspace has it, and shows it. Not for the UI thread. */
  public static void prepare() {
    try {
      Optional<ExampleProject> found = ExampleProject.find();
      ExampleProject example =
          found.isPresent()
              ? found.get()
              : ExampleProject.create(
                  ShippedExample.PAIRS, ExampleProject.freeName(ShippedExample.PAIRS), null, null);
      PlatformUI.getWorkbench().getDisplay().asyncExec(() -> show(example, found.isEmpty()));
    } catch (CoreException e) {
      report(e);
    }
  }

  private static void show(ExampleProject example, boolean isNew) {
    IWorkbench workbench = PlatformUI.getWorkbench();
    if (workbench.isClosing()) {
      return;
    }
    IIntroManager intros = workbench.getIntroManager();
    if (intros.getIntro() != null) {
      intros.closeIntro(intros.getIntro());
    }
    IWorkbenchWindow window = workbench.getWorkbenchWindows()[0];
    try {
      workbench.showPerspective(PERSPECTIVE, window);
      if (isNew) {
        // The default window is too small for the editor and four views.
        window.getShell().setMaximized(true);
        BasicNewResourceWizard.selectAndReveal(example.source(), window);
      }
      // A returning user finds the editors as they were.
      boolean hasEditors = window.getActivePage().getEditorReferences().length > 0;
      if ((isNew || !hasEditors) && example.source().exists()) {
        example.openSource(window.getActivePage());
      }
    } catch (CoreException e) {
      report(e);
    }
  }

  private static void report(CoreException e) {
    StatusManager.getManager().handle(e.getStatus(), StatusManager.LOG | StatusManager.SHOW);
  }
}
