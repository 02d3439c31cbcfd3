package org.lanescope.dsf.ui.hover;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.eclipse.cdt.debug.ui.editors.AbstractDebugTextHover;
import org.eclipse.cdt.ui.text.ICPartitions;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IInformationControlCreator;
import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.ITextHoverExtension2;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.TextUtilities;
import org.eclipse.swt.custom.BusyIndicator;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.Focus;
import org.lanescope.dsf.FocusedWave;
import org.lanescope.dsf.GpuSession;
import org.lanescope.protocol.Engine;
import org.lanescope.protocol.ValueRequests.LaneQuery;
import org.lanescope.protocol.ValueRequests.ValueQuery;

/** Evaluates what the pointer rests on. What has no value is left to the editor's other hovers. */
public final class ValueHover extends AbstractDebugTextHover implements ITextHoverExtension2 {
  private static final long PATIENCE_SECONDS = 10;

  private final GpuSession session;

  public ValueHover(GpuSession session) {
    this.session = session;
  }

  @Override
  protected boolean canEvaluate() {
    return session.state() == GpuSession.State.STOPPED;
  }

  @Override
  protected @Nullable String evaluateExpression(String expression) {
    return look(expression).map(found -> found.value().text().describe(text -> text)).orElse(null);
  }

  @Override
  public @Nullable Object getHoverInfo2(ITextViewer viewer, IRegion region) {
    String expression = canEvaluate() ? getExpressionText(viewer, region) : null;
    return expression == null || expression.isBlank() ? null : look(expression).orElse(null);
  }

  /** CDT finds no expression in a statement that it cannot parse, as happens with newer C++. */
  @Override
  protected @Nullable String getExpressionText(ITextViewer viewer, IRegion region) {
    String parsed = super.getExpressionText(viewer, region);
    IDocument document = viewer.getDocument();
    return parsed != null || document == null ? parsed : plainName(document, region);
  }

  /** A member is left alone, since a variable of the same name would be the wrong answer. */
  private static @Nullable String plainName(IDocument document, IRegion region) {
    int offset = region.getOffset();
    try {
      String kind =
          TextUtilities.getContentType(document, ICPartitions.C_PARTITIONING, offset, false);
      String before = document.get(0, offset).stripTrailing();
      boolean isMember = Stream.of(".", "->", "::").anyMatch(before::endsWith);
      return kind.equals(IDocument.DEFAULT_CONTENT_TYPE) && !isMember
          ? document.get(offset, region.getLength())
          : null;
    } catch (BadLocationException edited) {
      return null;
    }
  }

  @Override
  public IInformationControlCreator getHoverControlCreator() {
    return parent -> new ValueHoverControl(parent, false);
  }

  /** Hovers have a thread of their own, but F2 asks on the UI thread. */
  private Optional<Hovered> look(String expression) {
    CompletableFuture<Optional<Hovered>> answer =
        session
            .focus()
            .map(FocusedWave::focus)
            .map(focus -> ask(focus, expression).thenApply(Optional::of))
            .orElse(CompletableFuture.completedFuture(Optional.empty()))
            .exceptionally(noValue -> Optional.empty())
            .completeOnTimeout(Optional.empty(), PATIENCE_SECONDS, TimeUnit.SECONDS);
    BusyIndicator.showWhile(answer);
    return answer.join();
  }

  private CompletableFuture<Hovered> ask(Focus focus, String expression) {
    Engine engine = session.engine();
    return engine
        .inspect(new ValueQuery(focus, expression, null))
        .thenCombine(
            engine.acrossLanes(new LaneQuery(focus, List.of(expression), false, null)),
            (value, lanes) -> new Hovered(engine, focus, expression, value, lanes));
  }
}
