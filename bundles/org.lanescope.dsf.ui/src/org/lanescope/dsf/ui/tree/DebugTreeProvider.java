package org.lanescope.dsf.ui.tree;

import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.cdt.dsf.ui.viewmodel.AbstractVMAdapter;
import org.eclipse.cdt.dsf.ui.viewmodel.AbstractVMProvider;
import org.eclipse.cdt.dsf.ui.viewmodel.IRootVMNode;
import org.eclipse.cdt.dsf.ui.viewmodel.RootVMNode;
import org.eclipse.debug.core.ILaunch;
import org.eclipse.debug.internal.ui.viewers.model.provisional.IChildrenCountUpdate;
import org.eclipse.debug.internal.ui.viewers.model.provisional.IChildrenUpdate;
import org.eclipse.debug.internal.ui.viewers.model.provisional.IElementCompareRequest;
import org.eclipse.debug.internal.ui.viewers.model.provisional.IElementLabelProvider;
import org.eclipse.debug.internal.ui.viewers.model.provisional.IElementMementoProvider;
import org.eclipse.debug.internal.ui.viewers.model.provisional.IElementMementoRequest;
import org.eclipse.debug.internal.ui.viewers.model.provisional.IHasChildrenUpdate;
import org.eclipse.debug.internal.ui.viewers.model.provisional.ILabelUpdate;
import org.eclipse.debug.internal.ui.viewers.model.provisional.IModelProxy;
import org.eclipse.debug.internal.ui.viewers.model.provisional.IModelSelectionPolicy;
import org.eclipse.debug.internal.ui.viewers.model.provisional.IModelSelectionPolicyFactory;
import org.eclipse.debug.internal.ui.viewers.model.provisional.IPresentationContext;
import org.eclipse.debug.internal.ui.viewers.model.provisional.IViewerUpdate;
import org.eclipse.debug.ui.DebugUITools;
import org.eclipse.debug.ui.IDebugUIConstants;
import org.eclipse.jface.resource.ImageDescriptor;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.WaveId;
import org.osgi.framework.Bundle;
import org.osgi.framework.FrameworkUtil;

/** Answers one Debug view's questions about the tree. */
public final class DebugTreeProvider extends AbstractVMProvider
    implements IElementLabelProvider, IElementMementoProvider, IModelSelectionPolicyFactory {
  private static final String MEMENTO_KEY = "row";

  private final DebugTree tree;
  private final IRootVMNode root;

  public DebugTreeProvider(
      AbstractVMAdapter adapter, IPresentationContext context, DebugTree tree) {
    super(adapter, context);
    this.tree = tree;
    this.root = new RootVMNode(this);
    setRootNode(root);
  }

  Row row(RowId id) {
    return new Row(root, tree, id);
  }

  /** A launch holds its GPUs and then its process. */
  CompletableFuture<List<?>> childrenOf(Object element) {
    if (element instanceof Row row) {
      return tree.childrenOf(row.id()).thenApply(ids -> ids.stream().map(this::row).toList());
    }
    return CompletableFuture.completedFuture(
        Stream.concat(
                tree.outline().roots().stream().map(this::row),
                Arrays.stream(tree.model().launch().getProcesses()))
            .toList());
  }

  @Override
  public void update(IHasChildrenUpdate[] updates) {
    for (IHasChildrenUpdate update : updates) {
      if (update.getElement() instanceof Row row && row.id() instanceof RowId.OfWave) {
        // A folded wave's stack is not worth a request.
        update.setHasChilren(true);
        update.done();
      } else {
        answer(update, children -> update.setHasChilren(!children.isEmpty()));
      }
    }
  }

  @Override
  public void update(IChildrenCountUpdate[] updates) {
    for (IChildrenCountUpdate update : updates) {
      answer(update, children -> update.setChildCount(children.size()));
    }
  }

  @Override
  public void update(IChildrenUpdate[] updates) {
    for (IChildrenUpdate update : updates) {
      answer(
          update,
          children ->
              IntStream.range(update.getOffset(), children.size())
                  .limit(update.getLength())
                  .forEach(index -> update.setChild(children.get(index), index)));
    }
  }

  private void answer(IViewerUpdate update, Consumer<List<?>> filler) {
    childrenOf(update.getElement()).thenAccept(filler).thenRun(update::done);
  }

  @Override
  public void update(ILabelUpdate[] updates) {
    for (ILabelUpdate update : updates) {
      RowId id = ((Row) update.getElement()).id();
      update.setImageDescriptor(iconOf(id), 0);
      tree.labelOf(id).thenAccept(label -> update.setLabel(label, 0)).thenRun(update::done);
    }
  }

  private ImageDescriptor iconOf(RowId id) {
    return switch (id) {
      case RowId.OfGpu _ -> icon("gpu");
      case RowId.OfDispatch _ -> icon("dispatch");
      case RowId.OfFilter _ -> icon("filter");
      case RowId.OfCall _ -> icon("stacks");
      case RowId.OfWave(WaveId wave) -> icon(tree.outline().isPinned(wave) ? "pin" : "wave");
      case RowId.OfGroup _, RowId.OfRest _ -> icon("waves");
      case RowId.OfFrame _, RowId.OfShortfall _ ->
          DebugUITools.getImageDescriptor(IDebugUIConstants.IMG_OBJS_STACKFRAME);
    };
  }

  private static ImageDescriptor icon(String name) {
    Bundle bundle = FrameworkUtil.getBundle(DebugTreeProvider.class);
    return ImageDescriptor.createFromURL(bundle.getEntry("icons/" + name + ".svg"));
  }

  @Override
  public @Nullable IModelProxy createModelProxy(Object element, IPresentationContext context) {
    return element instanceof ILaunch ? new DebugTreeProxy(this, tree) : null;
  }

  @Override
  public IModelSelectionPolicy createModelSelectionPolicyAdapter(
      Object element, IPresentationContext context) {
    return new FocusSelectionPolicy(this, tree);
  }

  /** Views keep what is expanded and selected for each input; to them all rows are one input. */
  @Override
  public void encodeElements(IElementMementoRequest[] requests) {
    for (IElementMementoRequest request : requests) {
      request.getMemento().putString(MEMENTO_KEY, tree.model().program().getSessionId());
      request.done();
    }
  }

  @Override
  public void compareElements(IElementCompareRequest[] requests) {
    for (IElementCompareRequest request : requests) {
      String session = request.getMemento().getString(MEMENTO_KEY);
      request.setEqual(tree.model().program().getSessionId().equals(session));
      request.done();
    }
  }
}
