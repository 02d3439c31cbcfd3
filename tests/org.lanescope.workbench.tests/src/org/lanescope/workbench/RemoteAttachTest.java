package org.lanescope.workbench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.FutureTask;
import java.util.stream.Collectors;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.debug.core.ILaunchConfigurationWorkingCopy;
import org.eclipse.debug.ui.IDebugUIConstants;
import org.eclipse.swt.SWT;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.lanescope.dsf.GpuSession;
import org.lanescope.dsf.launch.JobLaunch;
import org.lanescope.launch.LaunchAttributes;
import org.lanescope.testkit.Checkout;
import org.lanescope.testkit.DriverRig;
import org.lanescope.testkit.Hip;
import org.lanescope.ui.GpuDebugPerspective;
import org.lanescope.workbench.harness.CleanWorkbench;
import org.lanescope.workbench.harness.Debuggee;
import org.lanescope.workbench.harness.Projects;
import org.lanescope.workbench.harness.RemoteMachine;
import org.lanescope.workbench.harness.RunMenu;
import org.lanescope.workbench.harness.SourceEditor;
import org.lanescope.workbench.harness.Ui;
import org.lanescope.workbench.harness.ViewTree;

/** Attaches through ssh to the ranks of a job on the driver rig, which must outlive the session. */
@ExtendWith(CleanWorkbench.class)
class RemoteAttachTest {
  private static final Path SOURCE = Checkout.fixture("workbench/gpu.hip");

  private final RemoteMachine machine = RemoteMachine.shared();
  private final List<Process> ranks = new ArrayList<>();
  private DriverRig rig;

  @BeforeEach
  void startJob() throws IOException {
    Ui.showPerspective(GpuDebugPerspective.ID);
    rig = DriverRig.start("gfx90a");
    for (int rank = 0; rank < 2; rank++) {
      var builder = new ProcessBuilder(Hip.fixture("workbench/gpu.hip").executable().toString());
      builder.environment().putAll(rig.environment());
      builder.environment().put("SLURM_PROCID", Integer.toString(rank));
      ranks.add(builder.redirectErrorStream(true).start());
      nextLine(rank);
    }
  }

  @AfterEach
  void stopJob() throws CoreException {
    try {
      machine.ssh().network().mend();
      Projects.removeAll();
    } finally {
      ranks.forEach(Process::destroyForcibly);
      rig.close();
    }
    machine.awaitIdle();
  }

  @Test
  void ranksOnTwoNodesAreOneTreeAndRunOnWhenTheConnectionBreaks() throws Exception {
    Debuggee.breakAt(SOURCE, Checkout.line(SOURCE, "count"));
    Debuggee job = Debuggee.debug(configure("node2:%d node1:%d".formatted(pid(1), pid(0))));
    Debuggee first = rank(job, 0);
    Debuggee second = rank(job, 1);
    first.awaitStop(1);
    second.awaitStop(1);
    ViewTree tree = ViewTree.debugView();
    tree.awaitRow("rank 0, process " + pid(0) + " on node1");
    tree.awaitRow("rank 1, process " + pid(1) + " on node2");
    assertThat(Ui.call(() -> tree.tree().getItemCount())).isOne();

    Ui.waitUntil(
        "the job's row to resume all ranks",
        () -> {
          tree.tree().setSelection(tree.tree().getItem(0));
          tree.tree().notifyListeners(SWT.Selection, null);
          return RunMenu.RESUME.isEnabled();
        });
    RunMenu.RESUME.press();
    Ui.waitUntil("both ranks to run", () -> isRunning(first) && isRunning(second));
    askForAKernel(1);
    second.awaitStop(2);
    tree.awaitSelection("count at gpu.hip");
    SourceEditor.awaitPointerAt("@count");
    RunMenu.STEP_OVER.pressAndStop(second);
    SourceEditor.awaitPointerAt("*counter = next");
    ViewTree.of(IDebugUIConstants.ID_VARIABLE_VIEW).awaitRow("next | int | 1");
    assertThat(isRunning(first)).isTrue();
    Ui.screenshot("remote-ranks");

    machine.ssh().network().cut();

    second.awaitOutput("the job runs on");
    Ui.waitUntil("the end of the job's launch", job.launch()::isTerminated);
    assertThat(nextLine(1)).isEqualTo("count 1");
    machine.awaitIdle();
    askForAKernel(0);
    assertThat(nextLine(0)).isEqualTo("count 1");
  }

  @Test
  @Tag("full")
  void aNetworkThatFallsSilentReleasesTheJobToo() throws Exception {
    Debuggee.breakAt(SOURCE, Checkout.line(SOURCE, "count"));
    ILaunchConfigurationWorkingCopy configuration = machine.host(configure(""));
    configuration.setAttribute(LaunchAttributes.PROCESS_ID, Math.toIntExact(pid(0)));
    configuration.setAttribute(LaunchAttributes.REMOTE_PATIENCE, "6");
    Debuggee debuggee = Debuggee.debug(configuration);
    debuggee.awaitStop(1);
    askForAKernel(0);
    RunMenu.RESUME.pressAndStop(debuggee);

    machine.ssh().network().goSilent();

    debuggee.awaitOutput("for 6 s, so the connection counts as lost");
    debuggee.awaitExit();
    assertThat(nextLine(0)).isEqualTo("count 1");
    askForAKernel(0);
    assertThat(nextLine(0)).isEqualTo("count 2");
  }

  @Test
  @Tag("full")
  void ifOneRankRefusesAllRunOn() throws Exception {
    Process stranger = new ProcessBuilder("cat").start();
    try {
      var configuration = configure("node1:%d node1:%d".formatted(pid(0), stranger.pid()));
      // A second debugger cannot have a process that the first one holds.
      var holder = machine.host(configure(Long.toString(stranger.pid())));
      Debuggee.debug(holder);

      assertThatThrownBy(() -> Debuggee.debug(configuration))
          .hasMessageContaining("Cannot attach to process " + stranger.pid() + " on node1");

      askForAKernel(0);
      assertThat(nextLine(0)).isEqualTo("count 1");
    } finally {
      stranger.destroyForcibly();
    }
  }

  private ILaunchConfigurationWorkingCopy configure(String list) throws CoreException {
    ILaunchConfigurationWorkingCopy configuration =
        Debuggee.configure(LaunchAttributes.ATTACH_TYPE);
    configuration.setAttribute(LaunchAttributes.RANKS, list);
    configuration.setAttribute(
        LaunchAttributes.REMOTE_COMMAND, String.join(" ", machine.ssh().prefix("{node}")));
    configuration.setAttribute(
        LaunchAttributes.REMOTE_VARIABLES,
        rig.environment().entrySet().stream()
            .map(Object::toString)
            .collect(Collectors.joining("\n")));
    return configuration;
  }

  private static Debuggee rank(Debuggee job, int index) {
    return new Debuggee(((JobLaunch) job.launch()).ranks().get(index));
  }

  private static boolean isRunning(Debuggee rank) {
    return rank.session().state() == GpuSession.State.RUNNING;
  }

  private long pid(int rank) {
    return ranks.get(rank).pid();
  }

  private void askForAKernel(int rank) throws IOException {
    ranks.get(rank).getOutputStream().write('\n');
    ranks.get(rank).getOutputStream().flush();
  }

  private String nextLine(int rank) {
    var line = new FutureTask<>(ranks.get(rank).inputReader()::readLine);
    Thread.ofPlatform().daemon().start(line);
    return Ui.await(line);
  }
}
