package org.lanescope.crash.ui;

import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.ProgressMonitorWrapper;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.layout.RowLayoutFactory;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.ProgressBar;

/** The editor's controls: a row of actions, the progress while it reads, and the page. */
final class ReportPane {
  private final Composite root;
  private final Composite progress;
  private final ProgressBar bar;
  private final Composite actions;
  private final PageText text;

  ReportPane(Composite parent, Consumer<Page.Link> follow, Runnable cancel) {
    root = new Composite(parent, SWT.NONE);
    GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(root);
    actions = new Composite(root, SWT.NONE);
    RowLayoutFactory.fillDefaults().margins(8, 4).applyTo(actions);
    GridDataFactory.fillDefaults().grab(true, false).applyTo(actions);
    progress = new Composite(root, SWT.NONE);
    GridLayoutFactory.fillDefaults().numColumns(2).margins(8, 4).applyTo(progress);
    GridDataFactory.fillDefaults().grab(true, false).applyTo(progress);
    bar = new ProgressBar(progress, SWT.SMOOTH);
    GridDataFactory.fillDefaults().align(SWT.FILL, SWT.CENTER).grab(true, false).applyTo(bar);
    button(progress, "Cancel", cancel);
    text = new PageText(root, follow);
  }

  /** Shows a page, with a button for each action, in the map's order. */
  void show(Page page, Map<String, Runnable> offered) {
    Stream.of(actions.getChildren()).forEach(Control::dispose);
    offered.forEach((label, action) -> button(actions, label, action));
    text.show(page);
    setBusy(false);
  }

  /** Gives a monitor that also moves this pane's bar, from any thread. */
  UnaryOperator<IProgressMonitor> showProgress(Page page) {
    text.show(page);
    bar.setSelection(0);
    setBusy(true);
    Display display = bar.getDisplay();
    return monitor -> new BarMonitor(monitor, display);
  }

  boolean isDisposed() {
    return root.isDisposed();
  }

  void setFocus() {
    text.setFocus();
  }

  private void setBusy(boolean busy) {
    setShown(progress, busy);
    setShown(actions, !busy);
    root.layout(true, true);
  }

  private static void setShown(Control control, boolean shown) {
    control.setVisible(shown);
    ((GridData) control.getLayoutData()).exclude = !shown;
  }

  private static void button(Composite parent, String label, Runnable action) {
    WidgetFactory.button(SWT.PUSH).text(label).onSelect(_ -> action.run()).create(parent);
  }

  private final class BarMonitor extends ProgressMonitorWrapper {
    private final Display display;
    private final AtomicInteger done = new AtomicInteger();
    private volatile int total = 1;

    BarMonitor(IProgressMonitor monitor, Display display) {
      super(monitor);
      this.display = display;
    }

    @Override
    public void beginTask(String name, int work) {
      super.beginTask(name, work);
      total = Math.max(1, work);
    }

    @Override
    public void worked(int work) {
      super.worked(work);
      int percent = 100 * done.addAndGet(work) / total;
      if (!display.isDisposed()) {
        display.asyncExec(() -> move(percent));
      }
    }

    private void move(int percent) {
      if (!bar.isDisposed() && !isCanceled()) {
        bar.setSelection(percent);
      }
    }
  }
}
