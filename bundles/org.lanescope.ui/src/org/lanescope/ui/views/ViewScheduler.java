package org.lanescope.ui.views;

import java.time.Duration;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.lanescope.ui.presentation.Scheduler;

/** The threads of one view. Nothing runs once the view's control is gone. */
public final class ViewScheduler implements Scheduler {
  private final Control control;
  private final Display display;
  private final ExecutorService background =
      Executors.newSingleThreadExecutor(Thread.ofVirtual().name("Lanescope view").factory());

  public ViewScheduler(Control control) {
    this.control = control;
    this.display = control.getDisplay();
    control.addDisposeListener(event -> background.shutdownNow());
  }

  @Override
  public void onUi(Runnable task) {
    if (!display.isDisposed()) {
      display.asyncExec(whileOpen(task));
    }
  }

  @Override
  public void onUiAfter(Duration delay, Runnable task) {
    display.timerExec((int) delay.toMillis(), whileOpen(task));
  }

  @Override
  public void inBackground(Runnable task) {
    background.execute(task);
  }

  private Runnable whileOpen(Runnable task) {
    return () -> {
      if (!control.isDisposed()) {
        task.run();
      }
    };
  }
}
