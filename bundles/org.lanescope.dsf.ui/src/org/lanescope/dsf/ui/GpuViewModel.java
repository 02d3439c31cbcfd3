package org.lanescope.dsf.ui;

import org.eclipse.cdt.dsf.debug.ui.IDsfDebugUIConstants;
import org.eclipse.cdt.dsf.debug.ui.viewmodel.expression.ExpressionVMProvider;
import org.eclipse.cdt.dsf.debug.ui.viewmodel.register.RegisterVMProvider;
import org.eclipse.cdt.dsf.debug.ui.viewmodel.variable.VariableVMProvider;
import org.eclipse.cdt.dsf.ui.viewmodel.IVMProvider;
import org.eclipse.cdt.dsf.ui.viewmodel.datamodel.AbstractDMVMAdapter;
import org.eclipse.debug.internal.ui.viewers.model.provisional.IPresentationContext;
import org.eclipse.debug.ui.IDebugUIConstants;
import org.jspecify.annotations.Nullable;
import org.lanescope.dsf.launch.DebugModel;
import org.lanescope.dsf.ui.tree.DebugTree;
import org.lanescope.dsf.ui.tree.DebugTreeProvider;

/** Says what each of the Platform's debug views shows of a session. */
final class GpuViewModel extends AbstractDMVMAdapter {
  private final DebugTree tree;

  GpuViewModel(DebugModel model) {
    super(model.program().session());
    this.tree = new DebugTree(model);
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
