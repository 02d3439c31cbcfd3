package org.lanescope.workbench.views;

import java.time.Duration;
import java.util.Arrays;
import java.util.Locale;
import java.util.concurrent.locks.LockSupport;
import org.eclipse.core.runtime.CoreException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.lanescope.core.WaveId;
import org.lanescope.protocol.Engine;
import org.lanescope.protocol.Overview;
import org.lanescope.testkit.Heap;
import org.lanescope.testkit.Straggler;
import org.lanescope.ui.GpuDebugPerspective;
import org.lanescope.workbench.Footprint;
import org.lanescope.workbench.harness.CleanWorkbench;
import org.lanescope.workbench.harness.Debuggee;
import org.lanescope.workbench.harness.RunMenu;
import org.lanescope.workbench.harness.Ui;
import org.lanescope.workbench.harness.ViewTree;

/** Prints what full GPUs cost the IDE, beside the same with four waves. */
@ExtendWith(CleanWorkbench.class)
class ScaleBenchmark {
  private static final int STEPS = 15;
  private static final int STRAGGLER = 3;
  private static final int GPUS = Integer.getInteger("lanescope.gpus", 8);

  /** Long enough for the views to have asked for the timeline. */
  private static final Duration BETWEEN_STEPS = Duration.ofMillis(400);

  @Test
  void fromFourWavesToEightFullGpus() throws CoreException {
    Ui.showPerspective(GpuDebugPerspective.ID);
    try (Debuggee warmingUp = stop(4)) {
      stepsInMillis(warmingUp);
    }
    double few = measure(4, 0);
    measureTimeline(4);
    long heapBefore = Heap.liveBytes();
    measure(Straggler.FULL_GPU, few);
    measureTimeline(Straggler.FULL_GPU);
    Debuggee last = stop(Straggler.FULL_GPU);
    for (int gpu = 1; gpu < GPUS; gpu++) {
      last = stop(Straggler.FULL_GPU);
    }
    double step = median(stepsInMillis(last));
    System.out.printf(
        Locale.ROOT,
        "%d sessions of 9,728 waves at once: a step takes %.0f ms, ratio %.1f; the IDE's heap has"
            + " grown by %.0f MB%n",
        GPUS,
        step,
        step / few,
        (Heap.liveBytes() - heapBefore) / 1e6);
  }

  /** Times the first stop, a resume right after it and then steps, and gives the latter. */
  private static double measure(int waves, double baseline) throws CoreException {
    try (Debuggee debuggee = stop(waves)) {
      awaitRows(waves, "crowd");
      long first = millisSinceHeld(debuggee);
      try (UiWatch held = new UiWatch()) {
        String resumed = timeResume(debuggee, waves);
        double[] steps = stepsInMillis(debuggee);
        double step = median(steps);
        System.out.printf(
            Locale.ROOT,
            "%d waves: from the first stop to the Debug view's rows %d ms; %s; a step takes %.0f"
                + " ms, ratio %.1f, the first %.0f ms; the UI thread was held for %s%n",
            waves,
            first,
            resumed,
            step,
            baseline == 0 ? 1 : step / baseline,
            steps[0],
            held);
        return step;
      }
    }
  }

  /** In a crowd the mask's timeline is made only on request. */
  private static void measureTimeline(int waves) throws CoreException {
    try (Debuggee debuggee = stop(waves)) {
      var focused = new Engine.WaveRef(debuggee.focus().focus().wave());
      long asked = System.nanoTime();
      Ui.await(debuggee.session().engine().timeline(focused));
      System.out.printf(
          Locale.ROOT,
          "%d waves: the first timeline takes %d ms%n",
          waves,
          (System.nanoTime() - asked) / 1_000_000);
    }
  }

  private static String timeResume(Debuggee debuggee, int waves) throws CoreException {
    Crowd.breakAt("callee");
    long workBefore = engineMillis();
    long resumed = RunMenu.RESUME.press();
    ViewTree.debugView().awaitSelection(Straggler.place("callee"));
    awaitRows(waves, "settle");
    return String.format(
        Locale.ROOT,
        "from Resume to the rows %d ms (%d ms of them after the stop; %d ms of the engine's"
            + " processor time)",
        (System.nanoTime() - resumed) / 1_000_000,
        millisSinceHeld(debuggee),
        engineMillis() - workBefore);
  }

  private static void awaitRows(int waves, String function) {
    ViewTree.debugView()
        .awaitRow(waves > Overview.FEW_WAVES ? "more waves in " + function : "Wave 4");
  }

  /** The engine runs on this machine, and so has the same clock. */
  private static long millisSinceHeld(Debuggee debuggee) {
    return System.currentTimeMillis() - debuggee.session().lastStop().orElseThrow().heldAt();
  }

  private static Debuggee stop(int waves) throws CoreException {
    return Crowd.stoppedAt("call", waves, Straggler.arguments(waves, STRAGGLER));
  }

  /** The times from Step Over in the straggler until the four views are painted. */
  private static double[] stepsInMillis(Debuggee debuggee) {
    Ui.await(debuggee.session().focusOn(new WaveId(STRAGGLER)));
    ViewTree.debugView().awaitSelection("detour ");
    long[] times = new long[STEPS];
    for (int step = 0; step < STEPS; step++) {
      LockSupport.parkNanos(BETWEEN_STEPS.toNanos());
      long next = debuggee.stop().number() + 1;
      long pressed = RunMenu.STEP_OVER.press();
      for (ShownView<?> view : ShownView.ALL) {
        view.awaitPainted(next, STRAGGLER, 0);
        times[step] =
            Math.max(times[step], view.part().painted().orElseThrow().nanoTime() - pressed);
      }
    }
    return Arrays.stream(times).mapToDouble(nanos -> nanos / 1e6).toArray();
  }

  private static double median(double[] times) {
    return Arrays.stream(times).sorted().toArray()[times.length / 2];
  }

  private static long engineMillis() {
    return Footprint.engines().getFirst().info().totalCpuDuration().orElseThrow().toMillis();
  }
}
