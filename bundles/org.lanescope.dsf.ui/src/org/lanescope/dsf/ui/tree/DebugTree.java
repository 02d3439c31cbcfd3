package org.lanescope.dsf.ui.tree;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.PlatformUI;
import org.lanescope.core.Focus;
import org.lanescope.core.Stop;
import org.lanescope.core.WaveId;
import org.lanescope.dsf.EngineSession;
import org.lanescope.dsf.FocusedWave;
import org.lanescope.dsf.GpuSession;
import org.lanescope.dsf.SessionSnapshot;
import org.lanescope.dsf.context.FrameContext;
import org.lanescope.dsf.launch.DebugModel;
import org.lanescope.dsf.service.GpuRunControl;
import org.lanescope.protocol.WaveDetail;

/**
 * What the Debug views of all windows show of one session. It moves on only in the UI thread,
 * together with the viewers, so their rows, counts and selections always agree.
 */
public final class DebugTree {

  private final DebugModel model;
  private final EngineSession session;
  private final List<Runnable> viewers = new CopyOnWriteArrayList<>();
  private volatile Outline outline;

  public DebugTree(DebugModel model) {
    this.model = model;
    this.session = model.session();
    this.outline = new Outline(session.snapshot(), session.isReadOnly());
    model.session().addListener(this::changed);
  }

  private void changed(GpuSession.Change change) {
    SessionSnapshot now = session.snapshot();
    boolean stepped =
        session.lastStop().filter(last -> last.stop().cause() == Stop.Cause.STEP).isPresent();
    if (change == GpuSession.Change.STOPPED && stepped) {
      inUi(
          () ->
              Display.getCurrent().timerExec(GpuRunControl.HEAD_START_MILLIS, () -> showStep(now)));
    } else {
      inUi(this::catchUp);
    }
  }

  /** Under a held key the next step has begun by now, and the editor must still move. */
  private void showStep(SessionSnapshot stop) {
    SessionSnapshot now = session.snapshot();
    show(now.state() == GpuSession.State.STEPPING ? stop : now);
  }

  DebugModel model() {
    return model;
  }

  Outline outline() {
    return outline;
  }

  void addViewer(Runnable refresh) {
    viewers.add(refresh);
  }

  void removeViewer(Runnable refresh) {
    viewers.remove(refresh);
  }

  private void catchUp() {
    SessionSnapshot now = session.snapshot();
    if (now.state() != GpuSession.State.STEPPING) {
      show(now);
      return;
    }
    Display.getCurrent()
        .timerExec(
            GpuRunControl.SLOW_STEP_MILLIS,
            () -> {
              if (now.equals(session.snapshot())) {
                show(now);
              }
            });
  }

  private void show(SessionSnapshot snapshot) {
    if (!snapshot.equals(outline.snapshot())) {
      outline = new Outline(snapshot, session.isReadOnly());
      viewers.forEach(Runnable::run);
    }
  }

  /** Labels the rows anew, after a change in how names are shown. */
  public void relabel() {
    inUi(
        () -> {
          outline = new Outline(outline.snapshot(), session.isReadOnly());
          viewers.forEach(Runnable::run);
        });
  }

  /** The row of the frame that an element stands for, or else the element itself. */
  public Object frameRowOf(Object element) {
    return element instanceof Row row && row.getDMContext() instanceof FrameContext frame
        ? new Row(row.getVMNode(), this, new RowId.OfFrame(frame.key()))
        : element;
  }

  CompletableFuture<List<RowId>> childrenOf(RowId id) {
    Outline shown = outline;
    return id instanceof RowId.OfWave(WaveId wave) && shown.has(id)
        ? detailOf(wave).thenApply(shown::framesOf).exceptionally(waveEnded -> List.of())
        : CompletableFuture.completedFuture(shown.childrenOf(id));
  }

  CompletableFuture<String> labelOf(RowId id) {
    return switch (id) {
      case RowId.OfFrame(Focus focus) ->
          detailOf(focus.wave())
              .thenApply(detail -> RowLabels.frame(detail.stack().frames().get(focus.frame())))
              .exceptionally(frameReturned -> "");
      case RowId.OfShortfall shortfall ->
          CompletableFuture.completedFuture("Outer frames unavailable: " + shortfall.reason());
      default -> CompletableFuture.completedFuture(outline.labelOf(id).orElse(""));
    };
  }

  private CompletableFuture<WaveDetail> detailOf(WaveId wave) {
    FocusedWave focused = outline.snapshot().focused();
    return focused != null && focused.focus().wave().equals(wave)
        ? CompletableFuture.completedFuture(focused.detail())
        : session.detail(wave);
  }

  /** Moves the focus to a row that the user selected. */
  void choose(RowId id) {
    if (id instanceof RowId.OfGroup group) {
      outline.memberOf(group).ifPresent(session::focusOn);
    } else if (!outline.focusOf(id).equals(outline.snapshot().focus())) {
      outline.focusOf(id).ifPresent(session::focusOn);
    }
  }

  static void inUi(Runnable action) {
    if (PlatformUI.isWorkbenchRunning()) {
      Display display = PlatformUI.getWorkbench().getDisplay();
      if (!display.isDisposed()) {
        display.asyncExec(action);
      }
    }
  }
}
