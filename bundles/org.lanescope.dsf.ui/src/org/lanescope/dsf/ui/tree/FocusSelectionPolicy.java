package org.lanescope.dsf.ui.tree;

import java.util.ArrayList;
import java.util.List;
import org.eclipse.debug.internal.ui.viewers.model.provisional.IModelSelectionPolicy;
import org.eclipse.debug.internal.ui.viewers.model.provisional.IPresentationContext;
import org.eclipse.jface.viewers.ISelection;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.jface.viewers.TreePath;
import org.eclipse.jface.viewers.TreeSelection;

/** Keeps other sessions from taking the selection from a stopped one, and repairs a lost one. */
record FocusSelectionPolicy(DebugTreeProvider provider, DebugTree tree)
    implements IModelSelectionPolicy {
  @Override
  public boolean contains(ISelection selection, IPresentationContext context) {
    return selection instanceof IStructuredSelection selected
        && selected.getFirstElement() instanceof Row row
        && row.belongsTo(tree);
  }

  @Override
  public boolean overrides(
      ISelection existing, ISelection candidate, IPresentationContext context) {
    return true;
  }

  @Override
  public boolean isSticky(ISelection selection, IPresentationContext context) {
    return tree.outline().snapshot().isStoppedInWave();
  }

  /** The viewer's own choice would be whichever row took the old one's place. */
  @Override
  public ISelection replaceInvalidSelection(ISelection invalid, ISelection replacement) {
    List<Object> path = new ArrayList<>(tree.model().launch().path());
    tree.outline().pathToFocus().forEach(id -> path.add(provider.row(id)));
    var focus = new TreeSelection(new TreePath(path.toArray()));
    return focus.equals(invalid) ? TreeSelection.EMPTY : focus;
  }
}
