package org.lanescope.ui.presentation;

import java.time.Duration;

/** The threads on which a presenter works. */
public interface Scheduler {
  /** Any thread may call this. The task is dropped once the view is closed. */
  void onUi(Runnable task);

  void onUiAfter(Duration delay, Runnable task);

  /** Runs tasks in order, off the UI thread. */
  void inBackground(Runnable task);
}
