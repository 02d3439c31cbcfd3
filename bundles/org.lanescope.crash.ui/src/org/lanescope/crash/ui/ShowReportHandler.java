package org.lanescope.crash.ui;

import java.util.Optional;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.debug.core.ILaunch;
import org.jspecify.annotations.Nullable;
import org.lanescope.dsf.GpuSession;
import org.lanescope.hsa.ui.Launches;
import org.lanescope.hsa.ui.Refusals;

/** The Show Crash Report command, for a stopped session or for what a program has printed. */
public final class ShowReportHandler extends AbstractHandler {
  static final String TITLE = "Show Crash Report";

  @Override
  public @Nullable Object execute(ExecutionEvent event) {
    Launches.meant(
            launch -> stopOf(launch).isPresent() || CrashWatch.evidenceOf(launch).isPresent())
        .ifPresentOrElse(
            ShowReportHandler::show,
            () ->
                Refusals.show(
                    TITLE,
                    "No GPU session is stopped, and no program has run. To read a log, use Open"
                        + " Crash Logs."));
    return null;
  }

  /** The number of the stop at which the launch's GPU session is held. */
  static Optional<Long> stopOf(ILaunch launch) {
    return Optional.ofNullable(launch.getAdapter(GpuSession.class))
        .filter(session -> session.state() == GpuSession.State.STOPPED)
        .flatMap(GpuSession::lastStop)
        .map(stopped -> stopped.stop().number());
  }

  private static void show(ILaunch launch) {
    stopOf(launch)
        .ifPresentOrElse(
            stop -> new SessionInput(launch, stop).open(),
            () -> CrashWatch.evidenceOf(launch).ifPresent(CrashWatch::showReport));
  }
}
