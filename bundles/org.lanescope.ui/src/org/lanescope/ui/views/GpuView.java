package org.lanescope.ui.views;

import java.util.Optional;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.IPartListener2;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchPartReference;
import org.eclipse.ui.part.ViewPart;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.Focus;
import org.lanescope.dsf.ui.HelpContexts;
import org.lanescope.ui.presentation.Notice;
import org.lanescope.ui.presentation.Presenter;
import org.lanescope.ui.presentation.Scheduler;
import org.lanescope.ui.presentation.Screen;
import org.lanescope.ui.presentation.Situation;
import org.lanescope.ui.widgets.ViewFrame;

/**
 * A view that follows the focus of its window's active session while it is visible.
 *
 * @param <T> its presentation model
 */
public abstract class GpuView<T> extends ViewPart {
  private final String id;
  private final Notice noSession;
  private @Nullable Inside inside;
  private volatile @Nullable T content;
  private volatile @Nullable Notice notice;
  private volatile @Nullable Painted painted;

  /** The stop and focus that are on the screen, and the {@link System#nanoTime} since when. */
  public record Painted(long stop, @Nullable Focus focus, long nanoTime) {}

  /**
   * Names the view's parts.
   *
   * @param id begins the ids by which tests find the view's controls, and names its help context
   * @param subject what the view would show of a program
   */
  GpuView(String id, String subject) {
    this.id = id;
    this.noSession = Notice.noSession(subject);
  }

  abstract Pane<T> createPane(PaneSite<T> site);

  /** What the view shows, unless that is a notice. Any thread may ask. */
  public final Optional<T> content() {
    return Optional.ofNullable(content);
  }

  /** What the view shows in place of content. Any thread may ask. */
  public final Optional<Notice> notice() {
    return Optional.ofNullable(notice);
  }

  /** Empty while the view shows no stop. Any thread may ask. */
  public final Optional<Painted> painted() {
    return Optional.ofNullable(painted);
  }

  @Override
  public final void createPartControl(Composite parent) {
    inside = new Inside(parent);
    inside.start(parent);
    HelpContexts.attach(parent, id);
    Actions.repeatToolBarInMenu(getViewSite().getActionBars());
    getSite().setSelectionProvider(new FirstLaunchSelection(getSite().getPage()));
  }

  @Override
  public final void setFocus() {
    if (inside != null) {
      inside.frame.body().setFocus();
    }
  }

  /** All that lives as long as the view's controls. */
  private final class Inside implements Screen<T>, IPartListener2 {
    private final ViewFrame frame;
    private final Scheduler scheduler;
    private final Pane<T> pane;
    private Situation shown = new Situation.Absent(Notice.NO_SESSION);
    private boolean awaitsPaint;

    Inside(Composite parent) {
      frame = new ViewFrame(parent, id);
      scheduler = new ViewScheduler(parent);
      pane =
          createPane(
              new PaneSite<>(
                  getViewSite(), frame, scheduler, this, ViewSettings.of(getViewSite())));
    }

    void start(Composite parent) {
      pane.control().addPaintListener(event -> notePaint());
      frame.noticeControl().addPaintListener(event -> notePaint());
      IWorkbenchPage page = getSite().getPage();
      page.addPartListener(this);
      parent.addDisposeListener(event -> page.removePartListener(this));
      for (Presenter<?> presenter : pane.presenters()) {
        SessionFollower.start(page.getWorkbenchWindow(), parent, scheduler, presenter, noSession);
      }
      // A view that is restored in sight gets no event that says so.
      scheduler.onUi(() -> setVisible(page.isPartVisible(GpuView.this)));
    }

    @Override
    public void show(T newContent) {
      remember(newContent, null);
      frame.showContent(pane.control(), pane.show(newContent));
    }

    @Override
    public void showNotice(Notice newNotice) {
      remember(null, newNotice);
      frame.showNotice(newNotice);
      pane.noticeShown();
      getViewSite().getActionBars().getStatusLineManager().setMessage(null);
    }

    @Override
    public void complain(String message) {
      frame.complain(message);
    }

    @Override
    public void partVisible(IWorkbenchPartReference part) {
      setVisible(part, true);
    }

    @Override
    public void partHidden(IWorkbenchPartReference part) {
      setVisible(part, false);
    }

    private void setVisible(IWorkbenchPartReference part, boolean visible) {
      if (part.getPart(false) == GpuView.this) {
        setVisible(visible);
      }
    }

    private void setVisible(boolean visible) {
      pane.presenters().forEach(presenter -> presenter.setVisible(visible));
    }

    private void remember(@Nullable T newContent, @Nullable Notice newNotice) {
      content = newContent;
      notice = newNotice;
      Situation now = pane.presenter().situation();
      awaitsPaint |= !now.equals(shown);
      shown = now;
    }

    private void notePaint() {
      if (awaitsPaint) {
        awaitsPaint = false;
        painted =
            shown instanceof Situation.Held held
                ? new Painted(held.stop(), held.focus(), System.nanoTime())
                : null;
      }
    }
  }
}
