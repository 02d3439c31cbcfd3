package org.lanescope.dsf.ui.tree;

import java.util.List;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.debug.core.ILaunch;
import org.eclipse.debug.core.ILaunchManager;
import org.eclipse.debug.core.ILaunchesListener2;
import org.eclipse.debug.internal.ui.viewers.model.provisional.IModelDelta;
import org.eclipse.debug.internal.ui.viewers.model.provisional.ModelDelta;
import org.eclipse.debug.internal.ui.viewers.provisional.AbstractModelProxy;
import org.eclipse.jface.viewers.ISelectionChangedListener;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.jface.viewers.SelectionChangedEvent;
import org.eclipse.jface.viewers.Viewer;
import org.jspecify.annotations.Nullable;

/** Keeps one Debug view up to date, and its selection and the session's focus the same. */
final class DebugTreeProxy extends AbstractModelProxy implements ILaunchesListener2 {
  private final DebugTreeProvider provider;
  private final DebugTree tree;
  private final ILaunch launch;
  private final ILaunchManager launches = DebugPlugin.getDefault().getLaunchManager();
  private final Runnable refresh = this::refresh;
  private final ISelectionChangedListener selections = this::selectionChanged;
  private @Nullable Viewer viewer;
  private boolean refreshing;

  /** The row that the user just selected, which keeps the selection when the focus arrives. */
  private @Nullable RowId chosen;

  DebugTreeProxy(DebugTreeProvider provider, DebugTree tree) {
    this.provider = provider;
    this.tree = tree;
    this.launch = tree.model().launch();
  }

  @Override
  public void installed(Viewer installedIn) {
    viewer = installedIn;
    installedIn.addSelectionChangedListener(selections);
    tree.addViewer(refresh);
    launches.addLaunchListener(this);
    DebugTree.inUi(refresh);
  }

  @Override
  public synchronized void dispose() {
    tree.removeViewer(refresh);
    launches.removeLaunchListener(this);
    if (viewer != null) {
      viewer.removeSelectionChangedListener(selections);
    }
    super.dispose();
  }

  private void selectionChanged(SelectionChangedEvent event) {
    IStructuredSelection selection = event.getStructuredSelection();
    if (!refreshing
        && selection.size() == 1
        && selection.getFirstElement() instanceof Row row
        && row.belongsTo(tree)) {
      Outline outline = tree.outline();
      boolean movesFocus = !outline.focusOf(row.id()).equals(outline.snapshot().focus());
      chosen = movesFocus && row.id() instanceof RowId.OfWave ? row.id() : null;
      tree.choose(row.id());
    }
  }

  private void refresh() {
    List<ILaunch> all = List.of(launches.getLaunches());
    if (isDisposed() || !all.contains(launch)) {
      return;
    }
    var root = new ModelDelta(launches, 0, IModelDelta.NO_CHANGE, all.size());
    List<?> children = childrenOf(launch);
    int flags = IModelDelta.STATE | IModelDelta.CONTENT | IModelDelta.EXPAND;
    ModelDelta delta = root.addNode(launch, all.indexOf(launch), flags, children.size());
    for (RowId id : pathToSelect()) {
      Row row = provider.row(id);
      int index = children.indexOf(row);
      children = childrenOf(row);
      int expand = children.isEmpty() ? IModelDelta.NO_CHANGE : IModelDelta.EXPAND;
      delta = delta.addNode(row, index, expand, children.size());
    }
    int force = tree.outline().snapshot().isStopped() ? IModelDelta.FORCE : IModelDelta.NO_CHANGE;
    delta.setFlags(delta.getFlags() | IModelDelta.SELECT | force);
    refreshing = true;
    try {
      fireModelChanged(root);
    } finally {
      refreshing = false;
    }
  }

  private List<RowId> pathToSelect() {
    List<RowId> path = tree.outline().pathToFocus();
    int end = chosen == null ? -1 : path.indexOf(chosen);
    chosen = null;
    return end < 0 ? path : path.subList(0, end + 1);
  }

  /** What leads to the focus is known without asking the engine. */
  private List<?> childrenOf(Object element) {
    return provider.childrenOf(element).getNow(List.of());
  }

  @Override
  public void launchesChanged(ILaunch[] changed) {
    if (List.of(changed).contains(launch)) {
      DebugTree.inUi(refresh);
    }
  }

  @Override
  public void launchesTerminated(ILaunch[] terminated) {
    launchesChanged(terminated);
  }

  @Override
  public void launchesAdded(ILaunch[] added) {}

  @Override
  public void launchesRemoved(ILaunch[] removed) {}
}
