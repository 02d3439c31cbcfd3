package org.lanescope.launch;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.OperationCanceledException;
import org.eclipse.core.runtime.SubMonitor;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.debug.core.ILaunchConfigurationWorkingCopy;
import org.lanescope.core.CandidateProcess;
import org.lanescope.core.LanescopeException;
import org.lanescope.dsf.launch.GpuLaunch;
import org.lanescope.dsf.launch.JobLaunch;
import org.lanescope.protocol.Engine;

/** Attaches to the ranks of a job, each as a launch of its own under the job's: to all, or none. */
record JobAttachment(ILaunchConfiguration configuration, JobLaunch job) {
  private record Rank(String node, CandidateProcess process, ILaunchConfiguration onNode) {
    String name() {
      String place = "process " + process.pid() + (node.isEmpty() ? "" : " on " + node);
      return process.rank() == null ? place : "rank " + process.rank() + ", " + place;
    }
  }

  void attach(IProgressMonitor monitor) throws CoreException {
    List<Rank> ranks = find(monitor);
    SubMonitor progress = SubMonitor.convert(monitor, "Attaching to the ranks", ranks.size());
    try {
      for (Rank rank : ranks) {
        attach(rank, progress.split(1));
      }
    } catch (CoreException | LanescopeException | OperationCanceledException e) {
      job.disconnect();
      throw e;
    }
  }

  private void attach(Rank rank, IProgressMonitor monitor) throws CoreException {
    var launch = new GpuLaunch(rank.onNode().copy(rank.name()), job);
    try {
      AttachDelegate.attach(rank.process().pid(), launch, monitor);
      job.add(launch);
    } catch (LanescopeException e) {
      throw new LanescopeException(
          "Cannot attach to %s, so the whole job runs on. %s"
              .formatted(rank.name(), e.getMessage()),
          e);
    } finally {
      if (!job.ranks().contains(launch)) {
        launch.launchRemoved(launch);
      }
    }
  }

  private List<Rank> find(IProgressMonitor monitor) throws CoreException {
    RankList list =
        RankList.parse(new LaunchSettings(configuration).expanded(LaunchAttributes.RANKS));
    String command = RemoteSettings.of(configuration).map(RemoteSettings::command).orElse("");
    List<Rank> ranks = new ArrayList<>();
    for (String node : list.byNode().keySet()) {
      ILaunchConfiguration onNode = onNode(command, node);
      list.among(node, EngineQuery.ask(onNode, Engine::processes, monitor))
          .forEach(process -> ranks.add(new Rank(node, process, onNode)));
    }
    if (ranks.isEmpty()) {
      throw new LanescopeException("No rank is listed. List them on the Main tab.");
    }
    RankList.checkCount(ranks.size());
    ranks.sort(
        Comparator.comparing(
                (Rank rank) -> Optional.ofNullable(rank.process().rank()).orElse(Integer.MAX_VALUE))
            .thenComparing(Rank::node)
            .thenComparing(rank -> rank.process().pid()));
    return ranks;
  }

  private ILaunchConfiguration onNode(String command, String node) throws CoreException {
    if (node.isEmpty() == command.contains(RemoteSettings.NODE)) {
      throw new LanescopeException(
          "Ranks that are given as NODE:PID go with a command such as \"ssh %s\" on the Remote tab."
                  .formatted(RemoteSettings.NODE)
              + " Use both, or neither.");
    }
    ILaunchConfigurationWorkingCopy copy = configuration.copy(configuration.getName());
    copy.removeAttribute(LaunchAttributes.RANKS);
    copy.setAttribute(LaunchAttributes.REMOTE_COMMAND, command.replace(RemoteSettings.NODE, node));
    return copy;
  }
}
