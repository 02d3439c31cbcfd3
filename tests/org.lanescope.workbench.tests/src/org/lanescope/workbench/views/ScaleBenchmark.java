package org.lanescope.workbench.views;

import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.Arrays;
import java.util.Locale;
import java.util.concurrent.locks.LockSupport;
import org.eclipse.core.runtime.CoreException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.lanescope.core.WaveId;
import org.lanescope.protocol.Overview;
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
  private static final Duration BETWEEN_STEPS = Duration.ofMillis(200);

  @Test
  void fromFourWavesToEightFullGpus() throws CoreException {
    Ui.showPerspective(GpuDebugPerspective.ID);
    try (Debuggee warmingUp = stop(4)) {
      stepMillis(warmingUp);
    }
    double few = measure(4, 0);
    long heapBefore = heap();
    measure(Straggler.FULL_GPU, few);
    Debuggee last = stop(Straggler.FULL_GPU);
    for (int gpu = 1; gpu < GPUS; gpu++) {
      last = stop(Straggler.FULL_GPU);
    }
    double step = stepMillis(last);
    System.out.printf(
        Locale.ROOT,
        "%d sessions of 9,728 waves at once: a step takes %.0f ms, ratio %.1f; the IDE's heap has"
            + " grown by %.0f MB%n",
        GPUS,
        step,
        step / few,
        (heap() - heapBefore) / 1e6);
  }

  /** Times a resume to a breakpoint and then steps, and gives the latter. */
  private static double measure(int waves, double baseline) throws CoreException {
    try (Debuggee debuggee = stop(waves);
        UiWatch held = new UiWatch()) {
      Crowd.breakAt("callee");
      long workBefore = engineMillis();
      long resumed = RunMenu.RESUME.press();
      ViewTree view = ViewTree.debugView();
      view.awaitSelection(Straggler.place("callee"));
      view.awaitRow(waves > Overview.FEW_WAVES ? "more waves in settle" : "Wave 4");
      double shown = (System.nanoTime() - resumed) / 1e6;
      long work = engineMillis() - workBefore;
      double step = stepMillis(debuggee);
      System.out.printf(
          Locale.ROOT,
          "%d waves: from Resume to the Debug view's rows %.0f ms (%d ms of the engine's processor"
              + " time); a step takes %.0f ms, ratio %.1f; the UI thread was held for %s%n",
          waves,
          shown,
          work,
          step,
          baseline == 0 ? 1 : step / baseline,
          held);
      return step;
    }
  }

  private static Debuggee stop(int waves) throws CoreException {
    return Crowd.stoppedAt("call", waves, Straggler.arguments(waves, STRAGGLER));
  }

  /** The median time from Step Over in the straggler until the four views are painted. */
  private static double stepMillis(Debuggee debuggee) {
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
    Arrays.sort(times);
    return times[STEPS / 2] / 1e6;
  }

  private static long engineMillis() {
    return Footprint.engines().getFirst().info().totalCpuDuration().orElseThrow().toMillis();
  }

  private static long heap() {
    System.gc();
    return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
  }
}
