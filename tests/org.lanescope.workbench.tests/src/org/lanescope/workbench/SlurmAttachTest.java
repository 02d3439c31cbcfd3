package org.lanescope.workbench;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.FutureTask;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.debug.core.ILaunchConfigurationWorkingCopy;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.lanescope.dsf.launch.JobLaunch;
import org.lanescope.launch.LaunchAttributes;
import org.lanescope.testkit.Checkout;
import org.lanescope.testkit.DriverRig;
import org.lanescope.testkit.Enclosure;
import org.lanescope.testkit.Hip;
import org.lanescope.testkit.SlurmCluster;
import org.lanescope.ui.GpuDebugPerspective;
import org.lanescope.workbench.harness.CleanWorkbench;
import org.lanescope.workbench.harness.Debuggee;
import org.lanescope.workbench.harness.RemoteMachine;
import org.lanescope.workbench.harness.Ui;
import org.lanescope.workbench.harness.ViewTree;

/**
 * Attaches to "*" in a running Slurm job, through ssh and srun. The job is enclosed, or "*" would
 * mean the programs of other tests too.
 */
@ExtendWith(CleanWorkbench.class)
@Tag("full")
class SlurmAttachTest {
  private static final Path SOURCE = Checkout.fixture("workbench/gpu.hip");
  private static final int RANKS = 2;

  private final RemoteMachine machine = RemoteMachine.shared();

  @Test
  void allRanksAreFoundAndRunOnAfterADisconnectAndAfterALostConnection() throws Exception {
    Ui.showPerspective(GpuDebugPerspective.ID);
    Debuggee.breakAt(SOURCE, Checkout.line(SOURCE, "count"));
    try (Enclosure node = Enclosure.ofProcesses();
        DriverRig rig = DriverRig.startBehind(node.command(), "gfx90a", 1);
        SlurmCluster slurm = SlurmCluster.start()) {
      Process srun = startJob(slurm, node, rig);
      ILaunchConfigurationWorkingCopy configuration = configure(slurm, node, rig);

      stopInTheKernel(configuration, srun).disconnect();
      assertThat(nextLines(srun)).containsOnly("count 1");

      JobLaunch second = stopInTheKernel(configuration, srun);
      Ui.screenshot("slurm-ranks");
      machine.ssh().network().cut();
      Ui.waitUntil("the end of the job's launch", second::isTerminated);
      assertThat(nextLines(srun)).containsOnly("count 2");

      srun.getOutputStream().close();
      assertThat(Ui.await(srun.onExit()).exitValue()).isZero();
    } finally {
      machine.ssh().network().mend();
    }
    machine.awaitIdle();
  }

  private static Process startJob(SlurmCluster slurm, Enclosure node, DriverRig rig)
      throws IOException {
    List<String> command = new ArrayList<>(slurm.command("srun", "-n" + RANKS));
    command.addAll(node.command("env"));
    command.addAll(variablesOf(rig));
    command.add(Hip.fixture("workbench/gpu.hip").executable().toString());
    Process srun = new ProcessBuilder(command).start();
    assertThat(nextLines(srun)).allMatch(address -> address.startsWith("0x"));
    return srun;
  }

  private ILaunchConfigurationWorkingCopy configure(
      SlurmCluster slurm, Enclosure node, DriverRig rig) throws CoreException {
    String job = slurm.queue().getFirst().split(" ")[0];
    List<String> prefix = new ArrayList<>(machine.ssh().prefix("login"));
    prefix.addAll(slurm.command("srun", "--jobid=" + job, "--overlap", "-N1", "-n1"));
    prefix.addAll(node.command());
    var configuration = Debuggee.configure(LaunchAttributes.ATTACH_TYPE);
    configuration.setAttribute(LaunchAttributes.RANKS, "*");
    configuration.setAttribute(LaunchAttributes.REMOTE_COMMAND, String.join(" ", prefix));
    configuration.setAttribute(
        LaunchAttributes.REMOTE_VARIABLES, String.join("\n", variablesOf(rig)));
    return configuration;
  }

  private static JobLaunch stopInTheKernel(
      ILaunchConfigurationWorkingCopy configuration, Process srun) throws Exception {
    var job = (JobLaunch) Debuggee.debug(configuration).launch();
    List<Debuggee> ranks = job.ranks().stream().map(Debuggee::new).toList();
    assertThat(ranks).hasSize(RANKS);
    for (int rank = 0; rank < RANKS; rank++) {
      ranks.get(rank).awaitStop(1);
      ViewTree.debugView().awaitRow("rank " + rank + ", process ");
      ranks.get(rank).resume();
    }
    // Every rank gets the line, and runs a kernel for it.
    srun.outputWriter().append('\n').flush();
    ranks.forEach(rank -> rank.awaitStop(2));
    return job;
  }

  private static List<String> variablesOf(DriverRig rig) {
    return rig.environment().entrySet().stream().map(Object::toString).toList();
  }

  /** A line of each rank. */
  private static List<String> nextLines(Process srun) {
    var lines = new FutureTask<>(() -> srun.inputReader().lines().limit(RANKS).toList());
    Thread.ofPlatform().daemon().start(lines);
    assertThat(Ui.await(lines)).hasSize(RANKS);
    return lines.resultNow();
  }
}
