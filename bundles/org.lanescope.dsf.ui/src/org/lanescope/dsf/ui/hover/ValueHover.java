package org.lanescope.dsf.ui.hover;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.eclipse.cdt.debug.ui.editors.AbstractDebugTextHover;
import org.eclipse.jface.text.IInformationControlCreator;
import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.ITextHoverExtension2;
import org.eclipse.jface.text.ITextViewer;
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
