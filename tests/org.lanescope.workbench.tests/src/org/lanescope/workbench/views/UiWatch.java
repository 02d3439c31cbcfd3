package org.lanescope.workbench.views;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Listener;
import org.lanescope.workbench.harness.Ui;

/** Finds the longest that one event or task holds the UI thread. */
final class UiWatch implements Listener, AutoCloseable {
  private final ThreadMXBean threads = ManagementFactory.getThreadMXBean();
  private int depth;
  private long began;
  private long workBefore;
  private volatile long longest;
  private volatile long mostWork;

  UiWatch() {
    Ui.run(() -> Display.getCurrent().addListener(SWT.PostEvent, this));
    Ui.run(() -> Display.getCurrent().addListener(SWT.PreEvent, this));
  }

  @Override
  public void handleEvent(Event event) {
    if (event.type == SWT.PreEvent && depth++ == 0) {
      began = System.nanoTime();
      workBefore = threads.getCurrentThreadCpuTime();
    } else if (event.type == SWT.PostEvent && depth > 0 && --depth == 0) {
      longest = Math.max(longest, System.nanoTime() - began);
      mostWork = Math.max(mostWork, threads.getCurrentThreadCpuTime() - workBefore);
    }
  }

  @Override
  public String toString() {
    return "%d ms (at most %d ms of processor time)"
        .formatted(longest / 1_000_000, mostWork / 1_000_000);
  }

  @Override
  public void close() {
    Ui.run(() -> Display.getCurrent().removeListener(SWT.PostEvent, this));
    Ui.run(() -> Display.getCurrent().removeListener(SWT.PreEvent, this));
  }
}
