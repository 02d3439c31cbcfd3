package org.lanescope.launch;

import java.io.File;
import java.util.Map;
import java.util.Optional;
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
import org.lanescope.dsf.launch.JobLaunch;
import org.lanescope.protocol.Engine;

/** Attaches to a process on a real GPU, or to the ranks of a job, and leaves them suspended. */
public final class AttachDelegate extends LaunchConfigurationDelegate {
  /** Its handler is given the user's processes, and returns the chosen pid or null. */
  private static final IStatus CHOOSE_PROCESS =
      new Status(IStatus.INFO, "org.lanescope.launch", 100, "Choose a process", null);

  @Override
  public ILaunch getLaunch(ILaunchConfiguration configuration, String mode) throws CoreException {
    return configuration.getAttribute(LaunchAttributes.RANKS, "").isBlank()
        ? new GpuLaunch(configuration)
        : new JobLaunch(configuration);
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
      if (launch instanceof JobLaunch job) {
        new JobAttachment(configuration, job).attach(monitor);
      } else {
        long pid = configuration.getAttribute(LaunchAttributes.PROCESS_ID, 0);
        attach(pid == 0 ? choose(configuration, monitor) : pid, (GpuLaunch) launch, monitor);
      }
    } catch (LanescopeException e) {
      throw new CoreException(Status.error(e.getMessage()));
    }
  }

  private static long choose(ILaunchConfiguration configuration, IProgressMonitor monitor)
      throws CoreException {
    IStatusHandler picker = DebugPlugin.getDefault().getStatusHandler(CHOOSE_PROCESS);
    if (picker == null) {
      throw new LanescopeException("No process is chosen. Give its id in the configuration.");
    }
    Object processes = EngineQuery.ask(configuration, Engine::processes, monitor);
    if (picker.handleStatus(CHOOSE_PROCESS, processes) instanceof Long pid) {
      return pid;
    }
    monitor.setCanceled(true);
    throw new OperationCanceledException();
  }

  static void attach(long pid, GpuLaunch launch, IProgressMonitor monitor) throws CoreException {
    var settings = new LaunchSettings(launch.getLaunchConfiguration());
    var request = new Engine.AttachRequest(pid, settings.target());
    DebugModel model = launch.model();
    model.session().setControl(GpuSession.Control.ATTACHED);
    model.configure();
    ProgramRun run =
        ProgramRun.start(model.session().connection(), launch, GpuSession.Control.ATTACHED);
    Optional<String> command =
        run.prefix().isEmpty()
            ? ProcessHandle.of(pid).flatMap(process -> process.info().command())
            : run.await(model.session().engine().processes(), ProgramRun.START, monitor).stream()
                .filter(process -> process.pid() == pid)
                .map(process -> process.command().split(" ", 2)[0])
                .findFirst();
    run.attach(request, monitor);
    model.breakpoints().start(run::notice);
    String name = command.map(path -> new File(path).getName()).orElse("Program");
    ProgramProcess.addTo(
        launch, run, name + " (attached process " + pid + ") on the GPU", Map.of());
  }
}
