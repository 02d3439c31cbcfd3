package org.lanescope.examples;

import java.lang.reflect.InvocationTargetException;
import java.net.URI;
import java.util.Optional;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IConfigurationElement;
import org.eclipse.core.runtime.IExecutableExtension;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Status;
import org.eclipse.jface.dialogs.ErrorDialog;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.jface.wizard.Wizard;
import org.eclipse.ui.INewWizard;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.actions.WorkspaceModifyOperation;
import org.eclipse.ui.dialogs.WizardNewProjectCreationPage;
import org.eclipse.ui.wizards.newresource.BasicNewProjectResourceWizard;
import org.eclipse.ui.wizards.newresource.BasicNewResourceWizard;
import org.jspecify.annotations.Nullable;

/** File > New > Example > HIP Example Project. The extension's data names the example. */
public final class ExampleWizard extends Wizard implements INewWizard, IExecutableExtension {
  private final LocationPage page = new LocationPage();
  private ShippedExample shipped = ShippedExample.PAIRS;
  private @Nullable IConfigurationElement extension;

  @Override
  public void setInitializationData(
      IConfigurationElement element, String property, @Nullable Object data) {
    extension = element;
    if (data instanceof String name) {
      shipped = ShippedExample.valueOf(name);
    }
    page.setTitle(element.getAttribute("name"));
    page.setDescription(element.getChildren("description")[0].getValue());
    page.setInitialProjectName(ExampleProject.freeName(shipped));
  }

  @Override
  public void init(IWorkbench workbench, IStructuredSelection selection) {
    setWindowTitle("New " + page.getTitle());
    setNeedsProgressMonitor(true);
  }

  @Override
  public void addPages() {
    addPage(page);
  }

  @Override
  public boolean performFinish() {
    try {
      show(create(page.getProjectName(), page.location()));
      return true;
    } catch (InvocationTargetException e) {
      report(
          e.getCause() instanceof CoreException cause
              ? cause.getStatus()
              : Status.error("The project could not be made.", e.getCause()));
    } catch (CoreException e) {
      report(e.getStatus());
    } catch (InterruptedException _) {
      // The user cancelled, and may try again.
    }
    return false;
  }

  private ExampleProject create(String name, @Nullable URI location)
      throws InvocationTargetException, InterruptedException {
    var creation =
        new WorkspaceModifyOperation() {
          @Override
          protected void execute(IProgressMonitor monitor) throws CoreException {
            ExampleProject.create(shipped, name, location, monitor);
          }
        };
    getContainer().run(true, true, creation);
    return new ExampleProject(ResourcesPlugin.getWorkspace().getRoot().getProject(name));
  }

  private void show(ExampleProject example) throws CoreException {
    IWorkbenchWindow window = PlatformUI.getWorkbench().getActiveWorkbenchWindow();
    BasicNewProjectResourceWizard.updatePerspective(extension);
    BasicNewResourceWizard.selectAndReveal(example.source(), window);
    example.openSource(window.getActivePage());
  }

  private void report(IStatus problem) {
    ErrorDialog.openError(getShell(), getWindowTitle(), null, problem);
  }

  /** Asks for the name and the folder, and accepts none that holds the user's files. */
  private static final class LocationPage extends WizardNewProjectCreationPage {
    LocationPage() {
      super("location");
    }

    @Nullable URI location() {
      return useDefaults() ? null : getLocationURI();
    }

    @Override
    protected boolean validatePage() {
      if (!super.validatePage()) {
        return false;
      }
      Optional<String> obstacle = ExampleProject.obstacle(getProjectName(), location());
      obstacle.ifPresent(this::setErrorMessage);
      return obstacle.isEmpty();
    }
  }
}
