package org.lanescope.dsf.ui.control;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.codemining.AbstractCodeMiningProvider;
import org.eclipse.jface.text.codemining.ICodeMining;
import org.eclipse.jface.text.codemining.LineEndCodeMining;
import org.eclipse.jface.text.source.ISourceViewerExtension5;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.texteditor.ITextEditor;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.LineOccupancy;
import org.lanescope.dsf.FocusedWave;
import org.lanescope.dsf.GpuSession;
import org.lanescope.dsf.ui.ActiveSession;
import org.lanescope.protocol.Engine;

/** Writes at the end of the focused wave's line how many lanes are there. One serves one editor. */
public final class LaneCountMinings extends AbstractCodeMiningProvider {
  private final Display display = PlatformUI.getWorkbench().getDisplay();
  private final GpuSession.Listener changes = _ -> later(this::refresh);
  private @Nullable ActiveSession active;
  private @Nullable GpuSession session;
  private volatile @Nullable LineOccupancy shown;
  private volatile boolean following;
  private boolean disposed;

  @Override
  public CompletableFuture<List<? extends ICodeMining>> provideCodeMinings(
      ITextViewer viewer, IProgressMonitor progress) {
    if (!following) {
      following = true;
      later(this::follow);
    }
    LineOccupancy occupancy = shown;
    IDocument document = viewer.getDocument();
    try {
      return CompletableFuture.completedFuture(
          occupancy == null || document == null ? List.of() : List.of(mining(document, occupancy)));
    } catch (BadLocationException lineIsGone) {
      return CompletableFuture.completedFuture(List.of());
    }
  }

  private ICodeMining mining(IDocument document, LineOccupancy occupancy)
      throws BadLocationException {
    var mining = new LineEndCodeMining(document, occupancy.line().line() - 1, this) {};
    mining.setLabel("  " + occupancy.label());
    return mining;
  }

  private void follow() {
    ITextEditor editor = getAdapter(ITextEditor.class);
    if (editor != null) {
      active = ActiveSession.follow(editor.getSite().getWorkbenchWindow(), this::switchTo);
    }
  }

  private void switchTo(Optional<GpuSession> next) {
    if (session != null) {
      session.removeListener(changes);
    }
    session = next.orElse(null);
    next.ifPresent(followed -> followed.addListener(changes));
    refresh();
  }

  /** The count stays during a step, which is usually over at once. */
  private void refresh() {
    GpuSession asked = session;
    FocusedWave focused = asked == null ? null : asked.focus().orElse(null);
    if (asked == null || focused == null) {
      show(null);
    } else if (asked.state() == GpuSession.State.STOPPED) {
      asked
          .engine()
          .occupancy(new Engine.WaveRef(focused.focus().wave()))
          .exceptionally(_ -> List.of())
          .thenAccept(
              answers ->
                  later(
                      () -> {
                        if (asked.equals(session) && asked.focus().isPresent()) {
                          show(answers.stream().filter(this::isInThisFile).findAny().orElse(null));
                        }
                      }));
    }
  }

  private boolean isInThisFile(LineOccupancy occupancy) {
    ITextEditor editor = getAdapter(ITextEditor.class);
    return editor != null && editor.getEditorInput().getName().equals(occupancy.line().fileName());
  }

  private void show(@Nullable LineOccupancy occupancy) {
    if (!Objects.equals(shown, occupancy)) {
      shown = occupancy;
      if (getAdapter(ITextViewer.class) instanceof ISourceViewerExtension5 viewer) {
        viewer.updateCodeMinings();
      }
    }
  }

  private void later(Runnable action) {
    if (!display.isDisposed()) {
      display.asyncExec(
          () -> {
            if (!disposed) {
              action.run();
            }
          });
    }
  }

  @Override
  public void dispose() {
    disposed = true;
    if (active != null) {
      active.dispose();
    }
    if (session != null) {
      session.removeListener(changes);
    }
    super.dispose();
  }
}
