package org.lanescope.dsf.ui.reverse;

import java.util.Optional;
import org.eclipse.cdt.dsf.datamodel.DMContexts;
import org.eclipse.cdt.dsf.datamodel.IDMContext;
import org.eclipse.cdt.dsf.debug.service.IExpressions.IExpressionDMContext;
import org.eclipse.cdt.dsf.ui.viewmodel.datamodel.IDMVMContext;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.ui.ISources;
import org.eclipse.ui.handlers.HandlerUtil;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.Register;
import org.lanescope.dsf.GpuSession;
import org.lanescope.dsf.context.FrameContext;
import org.lanescope.dsf.context.KeyedContext;
import org.lanescope.dsf.ui.control.Sessions;
import org.lanescope.protocol.HistoryRequests.WrittenValue;

/** "Run Back to Last Write", for a row of the Variables, Expressions or Registers view. */
public final class LastWriteHandler extends AbstractHandler {
  @Override
  public void setEnabled(@Nullable Object context) {
    Object selection = HandlerUtil.getVariable(context, ISources.ACTIVE_CURRENT_SELECTION_NAME);
    setBaseEnabled(
        selection instanceof IStructuredSelection rows
            && rowOf(rows).flatMap(LastWriteHandler::valueOf).isPresent());
  }

  @Override
  public @Nullable Object execute(ExecutionEvent event) {
    rowOf(HandlerUtil.getCurrentStructuredSelection(event)).ifPresent(LastWriteHandler::runBack);
    return null;
  }

  private static void runBack(IDMContext row) {
    GpuSession session = row.getAdapter(GpuSession.class);
    valueOf(row).map(session.engine()::runBackToWrite).ifPresent(Sessions::showRefusal);
  }

  private static Optional<IDMContext> rowOf(IStructuredSelection rows) {
    return rows.size() == 1 && rows.getFirstElement() instanceof IDMVMContext row
        ? Optional.of(row.getDMContext())
        : Optional.empty();
  }

  private static Optional<WrittenValue> valueOf(IDMContext row) {
    Optional<String> expression =
        switch (row) {
          case IExpressionDMContext variable -> Optional.of(variable.getExpression());
          case KeyedContext<?> keyed when keyed.key() instanceof Register register ->
              Optional.of("$" + register.name());
          default -> Optional.empty();
        };
    return Optional.ofNullable(DMContexts.getAncestorOfType(row, FrameContext.class))
        .flatMap(frame -> expression.map(text -> new WrittenValue(frame.key(), text, 0)));
  }
}
