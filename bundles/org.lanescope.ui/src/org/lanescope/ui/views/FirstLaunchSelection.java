package org.lanescope.ui.views;

import org.eclipse.debug.ui.DebugUITools;
import org.eclipse.debug.ui.IDebugUIConstants;
import org.eclipse.jface.viewers.ISelection;
import org.eclipse.jface.viewers.ISelectionChangedListener;
import org.eclipse.jface.viewers.ISelectionProvider;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IWorkbenchPage;

/**
 * The selection of a view that has none of its own. Debug and Run launch the active part's
 * selection, or else the last launch. Until there has been one, this offers them the active editor.
 */
record FirstLaunchSelection(IWorkbenchPage page) implements ISelectionProvider {
  @Override
  public ISelection getSelection() {
    IEditorPart editor = page.getActiveEditor();
    boolean launchedBefore =
        DebugUITools.getLastLaunch(IDebugUIConstants.ID_DEBUG_LAUNCH_GROUP) != null;
    return editor == null || launchedBefore
        ? StructuredSelection.EMPTY
        : new StructuredSelection(editor);
  }

  @Override
  public void setSelection(ISelection selection) {}

  @Override
  public void addSelectionChangedListener(ISelectionChangedListener listener) {}

  @Override
  public void removeSelectionChangedListener(ISelectionChangedListener listener) {}
}
