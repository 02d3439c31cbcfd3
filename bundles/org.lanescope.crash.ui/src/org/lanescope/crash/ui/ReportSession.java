package org.lanescope.crash.ui;

import java.util.List;
import java.util.Optional;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ILog;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.OperationCanceledException;
import org.eclipse.debug.core.DebugException;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.debug.core.ILaunch;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.debug.core.ILaunchListener;
import org.eclipse.debug.core.ILaunchManager;
import org.eclipse.debug.ui.IDebugUIConstants;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.WorkbenchException;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.WaveId;
import org.lanescope.dsf.GpuSession;
import org.lanescope.hsa.ui.Refusals;
import org.lanescope.protocol.Engine;
import org.lanescope.protocol.Wire;
import org.lanescope.ui.GpuDebugPerspective;

/**
 * The session behind a report. One that is opened for the report joins the Debug view only when a
 * wave is asked for, because a new launch clears away the Console of the program that crashed.
 */
final class ReportSession {
  private static final List<String> VIEWS =
      List.of(
          IDebugUIConstants.ID_DEBUG_VIEW,
          GpuDebugPerspective.LANES_VIEW,
          GpuDebugPerspective.MASK_VIEW,
          GpuDebugPerspective.LDS_VIEW);

  private final ILaunch launch;
  private final GpuSession gpu;
  private final @Nullable Long borrowedStop;
  private volatile boolean joined;

  private ReportSession(ILaunch launch, @Nullable Long borrowedStop) {
    this.launch = launch;
    this.gpu = launch.getAdapter(GpuSession.class);
    this.borrowedStop = borrowedStop;
  }

  static ReportSession borrow(SessionInput input) {
    return new ReportSession(input.launch(), input.stop());
  }

  /** Blocks while the files are read. */
  static ReportSession open(LogInput input, IProgressMonitor monitor) throws CoreException {
    ILaunchConfiguration configuration = LogDelegate.configure(input);
    var delegate = new LogDelegate();
    var session =
        new ReportSession(delegate.getLaunch(configuration, ILaunchManager.DEBUG_MODE), null);
    try {
      delegate.launch(configuration, ILaunchManager.DEBUG_MODE, session.launch, monitor);
      return session;
    } catch (CoreException | OperationCanceledException e) {
      session.close();
      throw e;
    }
  }

  GpuSession gpu() {
    return gpu;
  }

  /** Whether the waves are still as they were reported. */
  boolean isCurrent() {
    return gpu.state() == GpuSession.State.STOPPED
        && (gpu.isReadOnly()
            || gpu.lastStop()
                .map(stopped -> stopped.stop().number())
                .equals(Optional.ofNullable(borrowedStop)));
  }

  /** Shows a wave in the GPU views. For the UI thread; does not wait. */
  void reveal(Page.Link link, IWorkbenchWindow window) {
    WaveId wave = link.wave().id();
    Integer lane = link.lane();
    gpu.engine()
        .selectProcess(new Engine.ProcessRef(link.wave().process()))
        .thenCompose(_ -> lane == null ? gpu.focusOn(wave) : gpu.focusOn(wave, lane))
        .whenCompleteAsync(
            (_, failure) -> {
              if (failure != null) {
                Refusals.show("Open Wave", Wire.messageOf(failure));
              } else if (isCurrent()) {
                showViews(window);
              }
            },
            window.getWorkbench().getDisplay());
  }

  private void showViews(IWorkbenchWindow window) {
    try {
      IWorkbenchPage page = window.getWorkbench().showPerspective(GpuDebugPerspective.ID, window);
      for (String view : VIEWS) {
        page.showView(view, null, IWorkbenchPage.VIEW_VISIBLE);
      }
      joined = true;
      DebugPlugin.getDefault().getLaunchManager().addLaunch(launch);
    } catch (WorkbenchException e) {
      ILog.of(ReportSession.class).log(e.getStatus());
    }
  }

  /** Does not wait, and leaves a borrowed session alone. */
  void close() {
    if (borrowedStop == null) {
      Thread.ofVirtual().name("Lanescope report closer").start(this::end);
    }
  }

  private void end() {
    try {
      launch.terminate();
    } catch (DebugException e) {
      ILog.of(ReportSession.class).log(e.getStatus());
    }
    if (PlatformUI.getWorkbench().isClosing()) {
      return;
    }
    if (joined) {
      DebugPlugin.getDefault().getLaunchManager().removeLaunch(launch);
    } else {
      // A launch frees its model when it hears that it was removed.
      ((ILaunchListener) launch).launchRemoved(launch);
    }
  }
}
