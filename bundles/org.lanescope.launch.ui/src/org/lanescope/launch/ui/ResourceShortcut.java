package org.lanescope.launch.ui;

import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.debug.ui.ILaunchShortcut;
import org.eclipse.jface.viewers.ISelection;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.statushandlers.StatusManager;

/** A launch shortcut that acts on the selected resource, or on the one in the editor. */
abstract class ResourceShortcut implements ILaunchShortcut {
  abstract void launch(IResource resource, String mode) throws CoreException;

  @Override
  public void launch(ISelection selection, String mode) {
    if (selection instanceof IStructuredSelection elements) {
      launchResourceOf(elements.getFirstElement(), mode);
    }
  }

  @Override
  public void launch(IEditorPart editor, String mode) {
    launchResourceOf(editor.getEditorInput(), mode);
  }

  private void launchResourceOf(Object element, String mode) {
    IResource resource = Adapters.adapt(element, IResource.class);
    try {
      if (resource != null) {
        launch(resource, mode);
      }
    } catch (CoreException e) {
      StatusManager.getManager().handle(e.getStatus(), StatusManager.SHOW);
    }
  }
}
