package org.lanescope.workbench.views;

import static org.assertj.core.api.Assertions.assertThat;
import static org.eclipse.cdt.debug.core.ICDTLaunchConfigurationConstants.ATTR_DEBUGGER_STOP_AT_MAIN;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.debug.core.ILaunch;
import org.eclipse.debug.core.ILaunchConfigurationWorkingCopy;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.DeviceData;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.lanescope.launch.LaunchAttributes;
import org.lanescope.testkit.Heap;
import org.lanescope.ui.GpuDebugPerspective;
import org.lanescope.ui.presentation.Notice;
import org.lanescope.workbench.harness.Debuggee;
import org.lanescope.workbench.harness.Ui;

/** Launches again and again, and counts what stays behind. */
final class Leaks {
  /** The threads of these pools come and go by themselves. */
  private static final Pattern POOLED =
      Pattern.compile("Worker-.*|ForkJoinPool.*|process reaper.*");

  /** One launch in so many debugs the host code too. */
  private static final int LINKED_EVERY = 5;

  private static final int REPORT_EVERY = 20;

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
      launchOnce(launches >= LINKED_EVERY);
      Count before = Ui.call(Leaks::count);
      long heapBefore = Heap.liveBytes();
      for (int launch = 1; launch <= launches; launch++) {
        launchOnce(launch % LINKED_EVERY == 0);
        if (launch % REPORT_EVERY == 0 && launch < launches) {
          System.out.printf("After %d launches: %s%n", launch, Ui.call(Leaks::count));
        }
      }
      long noise = Math.min(launches - 1, 20);
      var limit =
          new Count(
              before.threads + noise,
              before.processes,
              before.widgets + noise,
              before.resources + noise);
      Count after = Ui.waitFor("no more than " + limit, Leaks::count, now -> now.isWithin(limit));
      System.out.printf(
          "Before %d launches: %s; after them: %s; the heap has grown by %d kB%n",
          launches, before, after, (Heap.liveBytes() - heapBefore) / 1000);
    } finally {
      Ui.run(() -> Display.getCurrent().setTracking(false));
    }
  }

  static Debuggee stopped(boolean linked) throws CoreException {
    ILaunchConfigurationWorkingCopy configuration = Crowd.configure(4, "1");
    configuration.setAttribute(LaunchAttributes.DEBUG_HOST, linked);
    configuration.setAttribute(ATTR_DEBUGGER_STOP_AT_MAIN, false);
    return Crowd.stoppedAt("callee", configuration);
  }

  private static void launchOnce(boolean linked) throws CoreException {
    try (Debuggee debuggee = stopped(linked)) {
      assertThat(launches()).hasSize(linked ? 2 : 1);
      ShownView.ALL.forEach(view -> view.awaitPainted(1, 1, 0));
      debuggee.resume();
      assertThat(debuggee.awaitExit()).isZero();
    }
    for (ILaunch host : launches()) {
      Ui.waitUntil("the end of GDB's launch", host::isTerminated);
      DebugPlugin.getDefault().getLaunchManager().removeLaunch(host);
    }
    Ui.waitFor(
        "the session's threads to end",
        () -> threads().filter(name -> name.startsWith("Lanescope")).toList(),
        List::isEmpty);
    ShownView.ALL.forEach(view -> view.awaitNotice(Notice.NO_SESSION.title()));
  }

  static ILaunch[] launches() {
    return DebugPlugin.getDefault().getLaunchManager().getLaunches();
  }

  private static Count count() {
    Display display = Display.getCurrent();
    DeviceData made = display.getDeviceData();
    return new Count(
        threads().count(),
        ProcessHandle.current().descendants().count(),
        Stream.of(display.getShells())
            .mapToLong(shell -> Ui.widgets(shell, Control.class).size())
            .sum(),
        IntStream.range(0, made.objects.length)
            .filter(index -> !(made.objects[index] instanceof Color))
            .filter(index -> !isMarkerIcon(made.errors[index]))
            .count());
  }

  /** The editor caches the icon of a kind of marker in whichever launch first gets to paint it. */
  private static boolean isMarkerIcon(Error origin) {
    return Stream.of(origin.getStackTrace())
        .anyMatch(frame -> frame.getClassName().endsWith(".DefaultMarkerAnnotationAccess"));
  }

  static Stream<String> threads() {
    return Thread.getAllStackTraces().keySet().stream()
        .map(Thread::getName)
        .filter(POOLED.asMatchPredicate().negate());
  }
}
