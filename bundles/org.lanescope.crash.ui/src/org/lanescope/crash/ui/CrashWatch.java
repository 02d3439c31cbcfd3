package org.lanescope.crash.ui;

import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ILog;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.debug.core.ILaunch;
import org.eclipse.debug.core.ILaunchesListener2;
import org.eclipse.ui.IStartup;
import org.eclipse.ui.PlatformUI;
import org.lanescope.core.LanescopeException;
import org.lanescope.hsa.ui.ConfiguredTools;
import org.lanescope.hsa.ui.Refusals;

/** Follows the launches that have the HSA Tools tab, and opens the report of one that dies. */
public final class CrashWatch implements IStartup, ILaunchesListener2 {
  private static final Map<ILaunch, LaunchEvidence> WATCHED = new ConcurrentHashMap<>();

  static Optional<LaunchEvidence> evidenceOf(ILaunch launch) {
    return Optional.ofNullable(WATCHED.get(launch));
  }

  /** Opens the report on what a launch has printed so far. Does not wait. */
  static void showReport(LaunchEvidence evidence) {
    Refusals.inJob(
        ShowReportHandler.TITLE,
        _ ->
            evidence
                .report()
                .orElseThrow(
                    () ->
                        new LanescopeException("The program has printed no GPU fault and no wave."))
                .open());
  }

  @Override
  public void earlyStartup() {
    DebugPlugin.getDefault().getLaunchManager().addLaunchListener(this);
  }

  @Override
  public void launchesAdded(ILaunch[] launches) {
    for (ILaunch launch : launches) {
      ConfiguredTools.of(launch).ifPresent(tools -> watch(launch, tools));
    }
    launchesChanged(launches);
  }

  private static void watch(ILaunch launch, ConfiguredTools tools) {
    try {
      WATCHED.put(launch, new LaunchEvidence(tools));
    } catch (CoreException e) {
      ILog.of(CrashWatch.class).log(e.getStatus());
    }
  }

  @Override
  public void launchesChanged(ILaunch[] launches) {
    for (ILaunch launch : launches) {
      evidenceOf(launch)
          .ifPresent(evidence -> Stream.of(launch.getProcesses()).forEach(evidence::listenTo));
    }
  }

  @Override
  public void launchesTerminated(ILaunch[] launches) {
    Stream.of(launches)
        .flatMap(launch -> evidenceOf(launch).stream())
        .filter(evidence -> evidence.hasAgent() && !PlatformUI.getWorkbench().isClosing())
        .forEach(
            evidence ->
                Refusals.inJob(
                    ShowReportHandler.TITLE, _ -> evidence.report().ifPresent(LogInput::open)));
  }

  @Override
  public void launchesRemoved(ILaunch[] launches) {
    Stream.of(launches)
        .map(WATCHED::remove)
        .filter(Objects::nonNull)
        .forEach(LaunchEvidence::close);
  }
}
