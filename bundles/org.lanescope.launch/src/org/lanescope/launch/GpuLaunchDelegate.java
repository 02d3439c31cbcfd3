package org.lanescope.launch;

import java.io.File;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.eclipse.cdt.launch.AbstractCLaunchDelegate2;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.Status;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.debug.core.ILaunch;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.debug.core.ILaunchManager;
import org.eclipse.debug.core.Launch;
import org.eclipse.debug.core.model.IProcess;
import org.lanescope.core.BreakpointSite;
import org.lanescope.core.CheckKind;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.TargetChoice;
import org.lanescope.dsf.EngineConnection;
import org.lanescope.dsf.GpuSession;
import org.lanescope.dsf.breakpoints.FindingMarkers;
import org.lanescope.dsf.launch.DebugModel;
import org.lanescope.dsf.launch.GpuLaunch;
import org.lanescope.launch.host.HostSide;
import org.lanescope.protocol.Engine;

/** Runs or debugs a program under an engine. Building first is CDT's, with CDT's settings. */
public final class GpuLaunchDelegate extends AbstractCLaunchDelegate2 {
  public GpuLaunchDelegate() {
    super(false);
  }

  @Override
  protected String getPluginID() {
    return "org.lanescope.launch";
  }

  @Override
  public ILaunch getLaunch(ILaunchConfiguration configuration, String mode) {
    return mode.equals(ILaunchManager.DEBUG_MODE)
        ? new GpuLaunch(configuration)
        : new Launch(configuration, mode, null);
  }

  @Override
  public void launch(
      ILaunchConfiguration configuration, String mode, ILaunch launch, IProgressMonitor monitor)
      throws CoreException {
    var settings = new LaunchSettings(configuration);
    FindingMarkers.clear();
    try {
      if (launch instanceof GpuLaunch debugLaunch) {
        debug(settings, debugLaunch, monitor);
      } else {
        var connection = new EngineConnection(Runnable::run);
        start(settings.request(true), connection, launch, monitor).resume();
      }
    } catch (LanescopeException e) {
      throw new CoreException(Status.error(e.getMessage()));
    }
  }

  private static void debug(LaunchSettings settings, GpuLaunch launch, IProgressMonitor monitor)
      throws CoreException {
    Engine.LaunchRequest request = settings.request(false);
    boolean stopsOnKernelEntry = settings.stopsOnKernelEntry();
    DebugModel model = launch.model();
    Set<CheckKind> checks = checksOf(settings);
    model.configure();
    HostSide host =
        request.kernel() == null
                && settings.configuration().getAttribute(LaunchAttributes.DEBUG_HOST, false)
            ? HostSide.announce(model, RemoteSettings.of(settings.configuration()).isPresent())
            : null;
    ProgramRun run = start(request, model.session().connection(), launch, monitor);
    model.breakpoints().addChecks(checks);
    model.breakpoints().start(run::notice);
    if (stopsOnKernelEntry) {
      var entry = new Engine.BreakpointRequest(new BreakpointSite.AtKernelEntry(), false);
      model.session().engine().addBreakpoint(entry);
    }
    run.resume();
    if (host != null) {
      host.start(run::notice, monitor);
    }
  }

  private static Set<CheckKind> checksOf(LaunchSettings settings) throws CoreException {
    List<String> names = settings.configuration().getAttribute(LaunchAttributes.CHECKS, List.of());
    return names.isEmpty() || settings.target().choice() == TargetChoice.GPU
        ? Set.of()
        : CheckKind.parse(String.join(",", names));
  }

  private static ProgramRun start(
      Engine.LaunchRequest request,
      EngineConnection connection,
      ILaunch launch,
      IProgressMonitor monitor) {
    ProgramRun run = ProgramRun.start(connection, launch, GpuSession.Control.LAUNCHED);
    Engine engine = connection.engine();
    connection.addListener(
        new DispatchJob.Starter(request.noDebug() ? engine::terminate : engine::suspend));
    boolean simulated = run.launch(request, monitor).target() == TargetChoice.SIMULATOR;
    Map<String, String> attributes =
        Map.of(
            IProcess.ATTR_CMDLINE,
            DebugPlugin.renderArguments(request.command().toArray(String[]::new), null),
            DebugPlugin.ATTR_WORKING_DIRECTORY,
            request.directory());
    String name =
        new File(request.command().getFirst()).getName()
            + (request.kernel() == null ? " (host process) on the " : " (kernel alone) on the ")
            + (simulated ? "simulator" : "GPU");
    ProgramProcess.addTo(launch, run, name, attributes);
    return run;
  }
}
