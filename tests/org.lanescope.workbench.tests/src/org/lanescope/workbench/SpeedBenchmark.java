package org.lanescope.workbench;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.debug.core.DebugException;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.debug.core.ILaunchManager;
import org.eclipse.swt.widgets.Display;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.lanescope.core.Stop;
import org.lanescope.dsf.GpuSession;
import org.lanescope.ui.GpuDebugPerspective;
import org.lanescope.ui.views.GpuView;
import org.lanescope.workbench.harness.CleanWorkbench;
import org.lanescope.workbench.harness.Debuggee;
import org.lanescope.workbench.harness.RemoteMachine;
import org.lanescope.workbench.harness.RunMenu;
import org.lanescope.workbench.harness.SourceEditor;
import org.lanescope.workbench.harness.Ui;

/** Prints how long the example takes to stop and to step, each beside a baseline of this run. */
@ExtendWith(CleanWorkbench.class)
class SpeedBenchmark {
  private static final int LAUNCHES = 6;
  private static final int STEPS = 30;
  private static final Duration LATENCY = Duration.ofMillis(50);

  /** Lets each step start on an idle workbench, as it does under a finger. */
  private static final Duration BETWEEN_STEPS = Duration.ofMillis(400);

  static final List<String> VIEWS =
      List.of(
          GpuDebugPerspective.WAVEFRONTS_VIEW,
          GpuDebugPerspective.LANES_VIEW,
          GpuDebugPerspective.MASK_VIEW,
          GpuDebugPerspective.LDS_VIEW);

  private final List<Long> firstStops = new ArrayList<>();
  private final List<Long> plainRuns = new ArrayList<>();
  private final List<Long> repaints = new ArrayList<>();
  private final List<Long> answers = new ArrayList<>();
  private final List<Long> pointers = new ArrayList<>();
  private final List<Long> paintWork = new ArrayList<>();
  private final List<Long> allWork = new ArrayList<>();

  @Test
  void firstStop() throws CoreException {
    try (Example example = Example.open()) {
      for (int launch = 0; launch < LAUNCHES; launch++) {
        end(timeFirstStop(example));
        timePlainRun(example);
      }
    }
    print(
        "Debug to first stop, the first time",
        firstStops.subList(0, 1),
        "Run to output",
        plainRuns);
    print(
        "Debug to first stop, later", firstStops.subList(1, LAUNCHES), "Run to output", plainRuns);
  }

  /** Every other step has the latency, so that both kinds meet the same lines and the same JIT. */
  @Test
  void remoteSteps() throws CoreException {
    RemoteMachine machine = RemoteMachine.shared();
    try (Example example = Example.open()) {
      Debuggee debuggee = Debuggee.debug(machine.host(example.configuration().getWorkingCopy()));
      List<String> source = prepareToStep(example, debuggee);
      for (int step = 0; step < STEPS; step++) {
        machine.ssh().network().setLatency(step % 2 == 0 ? Duration.ZERO : LATENCY);
        timeStep(debuggee, source);
      }
      end(debuggee);
    } finally {
      machine.ssh().network().mend();
    }
    print(
        "Step Over through ssh at 50 ms, to four views painted",
        everyOther(repaints, 1),
        "with no latency",
        everyOther(repaints, 0));
  }

  private static List<Long> everyOther(List<Long> times, int first) {
    return IntStream.range(0, times.size() / 2)
        .mapToObj(pair -> times.get(2 * pair + first))
        .toList();
  }

  /** Gives the lines of the example's source. */
  private static List<String> prepareToStep(Example example, Debuggee debuggee)
      throws CoreException {
    awaitPaint(debuggee.awaitStop(1));
    DebugPlugin.getDefault().getBreakpointManager().setEnabled(false);
    return example.project().getFile("pairs.hip").readString().lines().toList();
  }

  @Test
  void steps() throws CoreException {
    try (Example example = Example.open()) {
      Debuggee debuggee = example.press(ILaunchManager.DEBUG_MODE);
      List<String> source = prepareToStep(example, debuggee);
      for (int step = 0; step < STEPS; step++) {
        timeStep(debuggee, source);
      }
      end(debuggee);
    }
    print("Step Over to four views painted", repaints, "to the engine's answer", answers);
    print("Step Over to the editor's line", pointers, "to the engine's answer", answers);
    print(
        "UI thread's processor time until four views are painted",
        paintWork,
        "in the whole step",
        allWork);
  }

  private Debuggee timeFirstStop(Example example) {
    long pressed = System.nanoTime();
    Debuggee debuggee = example.press(ILaunchManager.DEBUG_MODE);
    awaitPaint(debuggee.awaitStop(1));
    SourceEditor.awaitPointerAt("// The breakpoint");
    firstStops.add(System.nanoTime() - pressed);
    return debuggee;
  }

  private void timePlainRun(Example example) throws CoreException {
    long pressed = System.nanoTime();
    Debuggee debuggee = example.press(ILaunchManager.RUN_MODE);
    debuggee.awaitOutput("passed");
    plainRuns.add(System.nanoTime() - pressed);
    assertThat(debuggee.awaitExit()).isZero();
  }

  private void timeStep(Debuggee debuggee, List<String> source) {
    var answered = new CompletableFuture<Long>();
    GpuSession.Listener listener =
        change -> {
          if (change == GpuSession.Change.STOPPED) {
            answered.complete(System.nanoTime());
          }
        };
    debuggee.session().addListener(listener);
    long workBefore = uiWork();
    long pressed = RunMenu.STEP_OVER.press();
    answers.add(Ui.await(answered) - pressed);
    repaints.add(awaitPaint(debuggee.stop()) - pressed);
    paintWork.add(uiWork() - workBefore);
    SourceEditor.awaitPointerAt(source.get(Probe.location(debuggee).line().line() - 1));
    pointers.add(System.nanoTime() - pressed);
    debuggee.session().removeListener(listener);
    LockSupport.parkNanos(BETWEEN_STEPS.toNanos());
    allWork.add(uiWork() - workBefore);
  }

  private static long uiWork() {
    return ManagementFactory.getThreadMXBean()
        .getThreadCpuTime(Display.getDefault().getThread().threadId());
  }

  /** Gives the moment at which the last of the four views painted this stop. */
  private static long awaitPaint(Stop stop) {
    long last = Long.MIN_VALUE;
    for (String id : VIEWS) {
      Optional<GpuView.Painted> painted =
          Ui.waitFor(
              id + " to be painted",
              () -> ((GpuView<?>) Ui.page().findView(id)).painted(),
              shown -> shown.isPresent() && shown.get().stop() == stop.number());
      last = Math.max(last, painted.orElseThrow().nanoTime());
    }
    return last;
  }

  /** Closing the debuggee would delete the example's breakpoint too. */
  private static void end(Debuggee debuggee) throws DebugException {
    debuggee.launch().terminate();
    debuggee.awaitExit();
  }

  private static void print(String what, List<Long> times, String baseline, List<Long> others) {
    System.out.printf(
        Locale.ROOT,
        "%s: %.0f ms (median of %d); %s: %.0f ms; ratio %.1f%n",
        what,
        medianMillis(times),
        times.size(),
        baseline,
        medianMillis(others),
        medianMillis(times) / medianMillis(others));
  }

  private static double medianMillis(List<Long> nanos) {
    return nanos.stream().sorted().toList().get(nanos.size() / 2) / 1e6;
  }
}
