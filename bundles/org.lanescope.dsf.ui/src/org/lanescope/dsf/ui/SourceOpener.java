package org.lanescope.dsf.ui;

import org.eclipse.cdt.debug.core.CDIDebugModel;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.debug.ui.DebugUITools;
import org.eclipse.debug.ui.IDebugModelPresentation;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IRegion;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.statushandlers.StatusManager;
import org.eclipse.ui.texteditor.ITextEditor;
import org.lanescope.core.SourceLine;
import org.lanescope.dsf.GpuSession;
import org.lanescope.dsf.launch.DebugModel;
import org.lanescope.dsf.ui.control.Sessions;

/** Shows a line that is no frame's in its editor. */
public final class SourceOpener {
  private SourceOpener() {}

  /** Returns at once, as the search for the file may walk folders. */
  public static void show(IWorkbenchPage page, GpuSession session, SourceLine line) {
    Sessions.modelOf(session)
        .ifPresent(
            model -> {
              ICoreRunnable search = _ -> find(page, model, line);
              Job.createSystem("Find GPU source", search).schedule();
            });
  }

  private static void find(IWorkbenchPage page, DebugModel model, SourceLine line) {
    Object source = model.sources().getSourceElement(line.file());
    if (source == null) {
      refuse(line.file() + " was not found. Add its folder on the launch's Source tab.");
    } else {
      PlatformUI.getWorkbench().getDisplay().asyncExec(() -> open(page, source, line));
    }
  }

  private static void open(IWorkbenchPage page, Object source, SourceLine line) {
    IDebugModelPresentation editors =
        DebugUITools.newDebugModelPresentation(CDIDebugModel.getPluginIdentifier());
    try {
      IEditorInput input = editors.getEditorInput(source);
      if (page.openEditor(input, editors.getEditorId(input, source))
          instanceof ITextEditor editor) {
        IDocument document = editor.getDocumentProvider().getDocument(input);
        IRegion region = document.getLineInformation(line.line() - 1);
        editor.selectAndReveal(region.getOffset(), region.getLength());
      }
    } catch (PartInitException | BadLocationException _) {
      refuse(line + " cannot be shown. The file may have changed since it was compiled.");
    } finally {
      editors.dispose();
    }
  }

  private static void refuse(String message) {
    StatusManager.getManager().handle(Status.error(message), StatusManager.SHOW);
  }
}
