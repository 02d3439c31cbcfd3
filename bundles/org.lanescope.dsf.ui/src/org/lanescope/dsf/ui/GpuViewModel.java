package org.lanescope.dsf.ui;

import org.eclipse.cdt.dsf.debug.ui.IDsfDebugUIConstants;
import org.eclipse.cdt.dsf.debug.ui.viewmodel.expression.ExpressionVMProvider;
import org.eclipse.cdt.dsf.debug.ui.viewmodel.register.RegisterVMProvider;
import org.eclipse.cdt.dsf.debug.ui.viewmodel.variable.VariableVMProvider;
import org.eclipse.cdt.dsf.ui.viewmodel.IVMContext;
import org.eclipse.cdt.dsf.ui.viewmodel.IVMProvider;
import org.eclipse.cdt.dsf.ui.viewmodel.datamodel.AbstractDMVMAdapter;
import org.eclipse.cdt.dsf.ui.viewmodel.update.ICachingVMProvider;
import org.eclipse.debug.internal.ui.viewers.model.provisional.IElementEditor;
import org.eclipse.debug.internal.ui.viewers.model.provisional.IPresentationContext;
import org.eclipse.debug.internal.ui.viewers.model.provisional.IViewerInputUpdate;
import org.eclipse.debug.ui.IDebugUIConstants;
import org.eclipse.jface.viewers.CellEditor;
import org.eclipse.jface.viewers.ICellModifier;
import org.eclipse.swt.widgets.Composite;
import org.jspecify.annotations.Nullable;
import org.lanescope.dsf.FullNames;
import org.lanescope.dsf.launch.DebugModel;
import org.lanescope.dsf.ui.tree.DebugTree;
import org.lanescope.dsf.ui.tree.DebugTreeProvider;

/** Says what each of the Platform's debug views shows of a session. */
final class GpuViewModel extends AbstractDMVMAdapter implements IElementEditor {
  private final DebugTree tree;
  private final CellEdits edits;
  private final Runnable stopFollowingNames;

  GpuViewModel(DebugModel model) {
    super(model.program().session());
    this.tree = new DebugTree(model);
    this.edits = new CellEdits(model);
    this.stopFollowingNames = FullNames.onChange(this::relabel);
  }

  @Override
  public void dispose() {
    stopFollowingNames.run();
    edits.dispose();
    super.dispose();
  }

  private void relabel() {
    tree.relabel();
    for (IVMProvider provider : getActiveProviders()) {
      if (provider instanceof ICachingVMProvider values) {
        values.getExecutor().execute(values::refresh);
      }
    }
  }

  /** CDT keeps values by their view's input, and a wave's row stays the same in every lane. */
  @Override
  public void update(IViewerInputUpdate update) {
    String view = update.getPresentationContext().getId();
    if (view.equals(IDebugUIConstants.ID_VARIABLE_VIEW)
        || view.equals(IDebugUIConstants.ID_EXPRESSION_VIEW)) {
      update.setInputElement(tree.frameRowOf(update.getElement()));
      update.done();
    } else {
      super.update(update);
    }
  }

  @Override
  public @Nullable CellEditor getCellEditor(
      IPresentationContext context, String column, Object element, Composite parent) {
    return element instanceof IVMContext row && row.getVMNode() instanceof IElementEditor editor
        ? editor.getCellEditor(context, column, element, parent)
        : null;
  }

  @Override
  public @Nullable ICellModifier getCellModifier(IPresentationContext context, Object element) {
    return element instanceof IVMContext row ? edits.modifierFor(context, row) : null;
  }

  @Override
  protected @Nullable IVMProvider createViewModelProvider(IPresentationContext context) {
    return switch (context.getId()) {
      case IDebugUIConstants.ID_DEBUG_VIEW -> new DebugTreeProvider(this, context, tree);
      case IDebugUIConstants.ID_REGISTER_VIEW ->
          new RegisterVMProvider(this, context, getSession());
      case IDebugUIConstants.ID_VARIABLE_VIEW ->
          new VariableVMProvider(this, context, getSession());
      case IDebugUIConstants.ID_EXPRESSION_VIEW, IDsfDebugUIConstants.ID_EXPRESSION_HOVER ->
          new ExpressionVMProvider(this, context, getSession());
      default -> null;
    };
  }
}
