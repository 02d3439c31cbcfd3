package org.lanescope.launch;

import java.io.File;
import java.util.Map;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.OperationCanceledException;
import org.eclipse.core.runtime.Status;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.debug.core.ILaunch;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.debug.core.IStatusHandler;
import org.eclipse.debug.core.model.LaunchConfigurationDelegate;
import org.lanescope.core.LanescopeException;
import org.lanescope.dsf.GpuSession;
import org.lanescope.dsf.launch.DebugModel;
import org.lanescope.dsf.launch.GpuLaunch;
import org.lanescope.protocol.Engine;

/** Attaches to a process on a real GPU, and leaves it suspended. */
public final class AttachDelegate extends LaunchConfigurationDelegate {
  /** Its handler is given the user's processes, and returns the chosen pid or null. */
  private static final IStatus CHOOSE_PROCESS =
      new Status(IStatus.INFO, "org.lanescope.launch", 100, "Choose a process", null);

  @Override
  public ILaunch getLaunch(ILaunchConfiguration configuration, String mode) {
    return new GpuLaunch(configuration);
  }

  /** A build would replace the code that is running. */
  @Override
  public boolean buildForLaunch(
      ILaunchConfiguration configuration, String mode, IProgressMonitor monitor) {
    return false;
  }

  @Override
  public void launch(
      ILaunchConfiguration configuration, String mode, ILaunch launch, IProgressMonitor monitor)
      throws CoreException {
    try {
      long pid = configuration.getAttribute(LaunchAttributes.PROCESS_ID, 0);
      var request =
          new Engine.AttachRequest(
              pid == 0 ? choose(monitor) : pid, new LaunchSettings(configuration).target());
      attach(request, ((GpuLaunch) launch).model(), monitor);
    } catch (LanescopeException e) {
      throw new CoreException(Status.error(e.getMessage()));
    }
  }

  private static long choose(IProgressMonitor monitor) throws CoreException {
    IStatusHandler picker = DebugPlugin.getDefault().getStatusHandler(CHOOSE_PROCESS);
    if (picker == null) {
      throw new LanescopeException("No process is chosen. Give its id in the configuration.");
    }
    Object processes = EngineQuery.ask(EngineSettings.saved(), Engine::processes, monitor);
    if (picker.handleStatus(CHOOSE_PROCESS, processes) instanceof Long pid) {
      return pid;
    }
    monitor.setCanceled(true);
    throw new OperationCanceledException();
  }

  private static void attach(
      Engine.AttachRequest request, DebugModel model, IProgressMonitor monitor)
      throws CoreException {
    model.session().setControl(GpuSession.Control.ATTACHED);
    model.configure();
    ProgramRun run =
        ProgramRun.start(model.session().connection(), model.launch(), GpuSession.Control.ATTACHED);
    run.attach(request, monitor);
    model.breakpoints().start(run::notice);
    String name =
        ProcessHandle.of(request.pid())
            .flatMap(process -> process.info().command())
            .map(command -> new File(command).getName())
            .orElse("Program");
    String label = name + " (attached process " + request.pid() + ") on the GPU";
    ProgramProcess.addTo(model.launch(), run, label, Map.of());
  }
}
