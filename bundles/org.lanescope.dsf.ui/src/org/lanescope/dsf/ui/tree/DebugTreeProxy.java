package org.lanescope.dsf.ui.tree;

import java.util.List;
import java.util.Optional;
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
import org.lanescope.core.Focus;
import org.lanescope.core.Stop;
import org.lanescope.core.WaveId;
import org.lanescope.dsf.launch.GpuLaunch;
import org.lanescope.protocol.EngineEvents;

/** Keeps one Debug view up to date, and its selection and the session's focus the same. */
final class DebugTreeProxy extends AbstractModelProxy implements ILaunchesListener2 {
  private final DebugTreeProvider provider;
  private final DebugTree tree;
  private final GpuLaunch launch;
  private final ILaunchManager launches = DebugPlugin.getDefault().getLaunchManager();
  private final Runnable refresh = this::refresh;
  private final ISelectionChangedListener selections = this::selectionChanged;
  private @Nullable Viewer viewer;
  private @Nullable Outline drawn;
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
      boolean stays = row.id() instanceof RowId.OfWave || row.id() instanceof RowId.OfCall;
      chosen = movesFocus && stays ? row.id() : null;
      tree.choose(row.id());
    }
  }

  private void refresh() {
    List<ILaunch> all = List.of(launches.getLaunches());
    if (isDisposed() || !all.contains(launch.path().getFirst())) {
      return;
    }
    var root = new ModelDelta(launches, 0, IModelDelta.NO_CHANGE, all.size());
    ModelDelta top = root;
    List<?> siblings = all;
    for (ILaunch step : launch.path()) {
      List<?> children = step.equals(launch) ? childrenOf(launch) : List.of(step.getChildren());
      top = top.addNode(step, siblings.indexOf(step), IModelDelta.EXPAND, children.size());
      siblings = children;
    }
    Outline outline = tree.outline();
    Outline before = drawn;
    if (before != null
        && before.roots().equals(outline.roots())
        && !before.snapshot().equals(outline.snapshot())) {
      addChanges(top, outline.roots(), before);
    } else {
      addFlags(top, IModelDelta.STATE | IModelDelta.CONTENT);
    }
    drawn = outline;
    unfoldNews(top, outline.roots(), before);
    addSelection(
        top,
        lastStopOf(outline).filter(stop -> stop.cause() != Stop.Cause.STEP).isPresent()
            && (before == null || !lastStopOf(before).equals(lastStopOf(outline))));
    refreshing = true;
    try {
      fireModelChanged(root);
    } finally {
      refreshing = false;
    }
  }

  private void refreshAll() {
    drawn = null;
    refresh();
  }

  /** A step changes few rows, and refreshing the others would make them flicker. */
  private void addChanges(ModelDelta parent, List<RowId> rows, Outline before) {
    Outline outline = tree.outline();
    for (RowId id : rows) {
      boolean sameLabel = outline.labelOf(id).equals(before.labelOf(id));
      ModelDelta delta =
          parent.addNode(
              provider.row(id),
              rows.indexOf(id),
              sameLabel ? IModelDelta.NO_CHANGE : IModelDelta.STATE);
      if (outline.hasSameChildren(id, before)) {
        addChanges(delta, outline.childrenOf(id), before);
      } else {
        addFlags(delta, IModelDelta.CONTENT);
      }
    }
  }

  /** Opens the rows that have just got children, so that every group and merged frame shows. */
  private void unfoldNews(ModelDelta parent, List<RowId> rows, @Nullable Outline before) {
    Outline outline = tree.outline();
    for (RowId id : rows) {
      List<RowId> children = outline.childrenOf(id);
      if (!children.isEmpty()) {
        ModelDelta delta = childOf(parent, provider.row(id), rows.indexOf(id));
        delta.setChildCount(children.size());
        if (before == null || before.childrenOf(id).isEmpty()) {
          addFlags(delta, IModelDelta.EXPAND);
        }
        unfoldNews(delta, children, before);
      }
    }
  }

  private static ModelDelta childOf(ModelDelta parent, Row row, int index) {
    ModelDelta known = parent.getChildDelta(row);
    return known != null ? known : parent.addNode(row, index, IModelDelta.NO_CHANGE);
  }

  private void addSelection(ModelDelta top, boolean isNewStop) {
    ModelDelta delta = top;
    List<?> children = childrenOf(launch);
    for (RowId id : pathToSelect()) {
      Row row = provider.row(id);
      delta = childOf(delta, row, children.indexOf(row));
      if (isNewStop && id instanceof RowId.OfWave && children.indexOf(row) > 0) {
        // The viewer would show the selected frame in its last line, and none of the callers.
        addFlags(delta, IModelDelta.REVEAL);
      }
      children = childrenOf(row);
      delta.setChildCount(children.size());
      addFlags(delta, children.isEmpty() ? IModelDelta.NO_CHANGE : IModelDelta.EXPAND);
    }
    boolean stopped = tree.outline().snapshot().isStoppedInWave();
    addFlags(delta, stopped ? IModelDelta.SELECT | IModelDelta.FORCE : IModelDelta.SELECT);
  }

  private static Optional<Stop> lastStopOf(Outline outline) {
    return Optional.ofNullable(outline.snapshot().stop()).map(EngineEvents.Stopped::stop);
  }

  private static void addFlags(ModelDelta delta, int flags) {
    delta.setFlags(delta.getFlags() | flags);
  }

  private List<RowId> pathToSelect() {
    Outline outline = tree.outline();
    RowId kept = chosen;
    chosen = null;
    return kept != null
            && waveOf(outline.focusOf(kept)).equals(waveOf(outline.snapshot().focus()))
            && outline.has(kept)
        ? outline.pathTo(kept)
        : outline.pathToFocus();
  }

  private static Optional<WaveId> waveOf(Optional<Focus> focus) {
    return focus.map(Focus::wave);
  }

  /** What leads to the focus is known without asking the engine. */
  private List<?> childrenOf(Object element) {
    return provider.childrenOf(element).getNow(List.of());
  }

  @Override
  public void launchesChanged(ILaunch[] changed) {
    if (List.of(changed).contains(launch)) {
      DebugTree.inUi(this::refreshAll);
    }
  }

  @Override
  public void launchesTerminated(ILaunch[] terminated) {
    launchesChanged(terminated);
  }

  @Override
  public void launchesAdded(ILaunch[] added) {}

  /** The viewer keeps the proxy of a removed launch, which would go on listening. */
  @Override
  public void launchesRemoved(ILaunch[] removed) {
    if (List.of(removed).contains(launch.path().getFirst())) {
      DebugTree.inUi(this::dispose);
    }
  }
}
