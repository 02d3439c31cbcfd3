package org.lanescope.workbench.views;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.lanescope.ui.GpuDebugPerspective;
import org.lanescope.ui.presentation.Notice;
import org.lanescope.workbench.harness.Debuggee;
import org.lanescope.workbench.harness.Ui;

/** Launches again and again, and counts what stays behind. */
final class Leaks {
  /** The threads of these pools come and go by themselves. */
  private static final Pattern POOLED =
      Pattern.compile("Worker-.*|ForkJoinPool.*|process reaper.*");

  private Leaks() {}

  /** What is alive at one moment. */
  record Count(long threads, long processes, long widgets, long resources) {
    boolean isWithin(Count limit) {
      return threads <= limit.threads
          && processes <= limit.processes
          && widgets <= limit.widgets
          && resources <= limit.resources;
    }
  }

  /** Fails if there is a kind of thing of which every launch leaves one. */
  static void check(int launches) throws CoreException {
    Ui.showPerspective(GpuDebugPerspective.ID);
    Ui.run(() -> Display.getCurrent().setTracking(true));
    try {
      // The first launch opens the editor, and fills the workbench's caches of fonts and icons.
      launchOnce();
      Count before = Ui.call(Leaks::count);
      for (int launch = 0; launch < launches; launch++) {
        launchOnce();
      }
      long noise = Math.min(launches - 1, 20);
      var limit =
          new Count(
              before.threads + noise,
              before.processes,
              before.widgets + noise,
              before.resources + noise);
      Count after = Ui.waitFor("no more than " + limit, Leaks::count, now -> now.isWithin(limit));
      System.out.printf("Before %d launches: %s; after them: %s%n", launches, before, after);
    } finally {
      Ui.run(() -> Display.getCurrent().setTracking(false));
    }
  }

  private static void launchOnce() throws CoreException {
    try (Debuggee debuggee = Crowd.stoppedAt("callee", 4, "1")) {
      ShownView.ALL.forEach(view -> view.awaitPainted(1, 1, 0));
      debuggee.resume();
      assertThat(debuggee.awaitExit()).isZero();
    }
    Ui.waitFor(
        "the session's threads to end",
        () -> threads().filter(name -> name.startsWith("Lanescope")).toList(),
        List::isEmpty);
    ShownView.ALL.forEach(view -> view.awaitNotice(Notice.NO_SESSION.title()));
  }

  private static Count count() {
    Display display = Display.getCurrent();
    return new Count(
        threads().count(),
        ProcessHandle.current().descendants().count(),
        Stream.of(display.getShells())
            .mapToLong(shell -> Ui.widgets(shell, Control.class).size())
            .sum(),
        Stream.of(display.getDeviceData().objects)
            .filter(made -> !(made instanceof Color))
            .count());
  }

  private static Stream<String> threads() {
    return Thread.getAllStackTraces().keySet().stream()
        .map(Thread::getName)
        .filter(POOLED.asMatchPredicate().negate());
  }
}
