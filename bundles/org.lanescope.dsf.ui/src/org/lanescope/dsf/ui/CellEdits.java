package org.lanescope.dsf.ui;

import java.util.function.Consumer;
import org.eclipse.cdt.dsf.concurrent.ImmediateRequestMonitor;
import org.eclipse.cdt.dsf.concurrent.RequestMonitor;
import org.eclipse.cdt.dsf.debug.service.IExpressions.IExpressionDMContext;
import org.eclipse.cdt.dsf.debug.service.IRegisters.IRegisterDMContext;
import org.eclipse.cdt.dsf.debug.ui.viewmodel.register.RegisterCellModifier;
import org.eclipse.cdt.dsf.debug.ui.viewmodel.register.RegisterVMNode;
import org.eclipse.cdt.dsf.debug.ui.viewmodel.register.SyncRegisterDataAccess;
import org.eclipse.cdt.dsf.debug.ui.viewmodel.variable.SyncVariableDataAccess;
import org.eclipse.cdt.dsf.debug.ui.viewmodel.variable.VariableCellModifier;
import org.eclipse.cdt.dsf.debug.ui.viewmodel.variable.VariableVMNode;
import org.eclipse.cdt.dsf.service.DsfSession;
import org.eclipse.cdt.dsf.ui.viewmodel.IVMContext;
import org.eclipse.cdt.dsf.ui.viewmodel.IVMNode;
import org.eclipse.cdt.dsf.ui.viewmodel.update.AbstractCachingVMProvider;
import org.eclipse.debug.internal.ui.viewers.model.provisional.IElementEditor;
import org.eclipse.debug.internal.ui.viewers.model.provisional.IPresentationContext;
import org.eclipse.jface.viewers.ICellModifier;
import org.eclipse.ui.statushandlers.IStatusAdapterConstants;
import org.eclipse.ui.statushandlers.StatusAdapter;
import org.eclipse.ui.statushandlers.StatusManager;
import org.jspecify.annotations.Nullable;
import org.lanescope.dsf.launch.DebugModel;

/**
 * Writes what is typed into the Variables, Expressions and Registers views. CDT's own way holds the
 * UI thread until the engine answers, and keeps a refusal to itself.
 */
final class CellEdits {
  private final DebugModel model;
  private final Variables variables;
  private final Registers registers;

  CellEdits(DebugModel model) {
    this.model = model;
    variables = new Variables(model.program().session());
    registers = new Registers(model.program().session());
  }

  void dispose() {
    variables.dispose();
    registers.dispose();
  }

  @Nullable ICellModifier modifierFor(IPresentationContext context, IVMContext element) {
    return switch (element.getVMNode()) {
      case VariableVMNode node -> new VariableCellModifier(providerOf(node), variables);
      case RegisterVMNode node -> new RegisterCellModifier(providerOf(node), registers);
      case IElementEditor other -> other.getCellModifier(context, element);
      default -> null;
    };
  }

  private static AbstractCachingVMProvider providerOf(IVMNode node) {
    return (AbstractCachingVMProvider) node.getVMProvider();
  }

  private void write(Consumer<RequestMonitor> request) {
    var monitor =
        new ImmediateRequestMonitor() {
          @Override
          protected void handleCompleted() {
            if (!isSuccess()) {
              var refusal = new StatusAdapter(getStatus());
              refusal.setProperty(IStatusAdapterConstants.TITLE_PROPERTY, "The value was not set");
              StatusManager.getManager().handle(refusal, StatusManager.SHOW);
            }
          }
        };
    model.session().execute(() -> request.accept(monitor));
  }

  private final class Variables extends SyncVariableDataAccess {
    Variables(DsfSession session) {
      super(session);
    }

    @Override
    public void writeVariable(Object element, String text, String format) {
      IExpressionDMContext place = getExpressionDMC(element);
      write(done -> model.expressions().writeExpression(place, text, format, done));
    }
  }

  private final class Registers extends SyncRegisterDataAccess {
    Registers(DsfSession session) {
      super(session);
    }

    @Override
    public void writeRegister(Object element, String text, String format) {
      IRegisterDMContext register = getRegisterDMC(element);
      write(done -> model.registers().writeRegister(register, text, format, done));
    }
  }
}
