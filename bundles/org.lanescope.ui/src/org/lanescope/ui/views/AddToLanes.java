package org.lanescope.ui.views;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.commands.ExecutionException;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.debug.ui.actions.IWatchExpressionFactoryAdapter2;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.ITextSelection;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.handlers.HandlerUtil;
import org.eclipse.ui.texteditor.ITextEditor;
import org.jspecify.annotations.Nullable;
import org.lanescope.ui.GpuDebugPerspective;
import org.lanescope.ui.presentation.lanes.SourceExpression;

/** Makes columns of what is selected in an editor, or in the Variables or Expressions view. */
public final class AddToLanes extends AbstractHandler {
  @Override
  public @Nullable Object execute(ExecutionEvent event) throws ExecutionException {
    IWorkbenchPage page = HandlerUtil.getActiveWorkbenchWindowChecked(event).getActivePage();
    try {
      List<String> expressions = expressionsOf(event);
      if (page.showView(GpuDebugPerspective.LANES_VIEW, null, IWorkbenchPage.VIEW_VISIBLE)
          instanceof LanesView lanes) {
        expressions.forEach(lanes::add);
      }
    } catch (CoreException | BadLocationException e) {
      throw new ExecutionException("Nothing could be added to the Lanes view.", e);
    }
    return null;
  }

  private static List<String> expressionsOf(ExecutionEvent event)
      throws CoreException, BadLocationException {
    String given = event.getParameter("expression");
    if (given != null) {
      return List.of(given);
    }
    if (HandlerUtil.getActivePart(event) instanceof ITextEditor editor
        && editor.getSelectionProvider().getSelection() instanceof ITextSelection selection) {
      IDocument source = editor.getDocumentProvider().getDocument(editor.getEditorInput());
      return inSource(source, selection).stream().toList();
    }
    List<String> expressions = new ArrayList<>();
    for (Object row : HandlerUtil.getCurrentStructuredSelection(event)) {
      if (Adapters.adapt(row, IWatchExpressionFactoryAdapter2.class)
              instanceof IWatchExpressionFactoryAdapter2 rows
          && rows.canCreateWatchExpression(row)) {
        expressions.add(rows.createWatchExpression(row));
      }
    }
    return expressions;
  }

  private static Optional<String> inSource(IDocument source, ITextSelection selection)
      throws BadLocationException {
    String selected = source.get(selection.getOffset(), selection.getLength());
    if (!selected.isBlank()) {
      return Optional.of(selected);
    }
    IRegion line = source.getLineInformationOfOffset(selection.getOffset());
    return SourceExpression.at(
        source.get(line.getOffset(), line.getLength()), selection.getOffset() - line.getOffset());
  }
}
