package org.lanescope.launch;

import java.time.Duration;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.SubMonitor;
import org.eclipse.debug.core.ILaunch;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.debug.core.model.LaunchConfigurationDelegate;
import org.lanescope.core.LanescopeException;
import org.lanescope.dsf.EngineConnection;
import org.lanescope.dsf.EngineListener;
import org.lanescope.dsf.GpuSession;
import org.lanescope.dsf.launch.DebugModel;
import org.lanescope.dsf.launch.GpuLaunch;
import org.lanescope.protocol.Engine;

/** Opens a recording, such as a core, as a read-only session. For launch types in debug mode. */
public abstract class RecordingDelegate extends LaunchConfigurationDelegate {
  /** A large file takes its time. The user can cancel. */
  private static final Duration PATIENCE = Duration.ofDays(1);

  /**
   * A recording to open.
   *
   * @param name what the Debug view and the Console call it
   */
  public record Opening(
      String name, Function<Engine, CompletableFuture<Engine.ReadOnlySession>> request) {}

  /** Reads the configuration. A {@link LanescopeException} becomes the launch's error. */
  protected abstract Opening opening(ILaunchConfiguration configuration) throws CoreException;

  @Override
  public ILaunch getLaunch(ILaunchConfiguration configuration, String mode) {
    return new GpuLaunch(configuration);
  }

  /** A build would replace the very code that the recording was made with. */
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
      open(opening(configuration), ((GpuLaunch) launch).model(), monitor);
    } catch (LanescopeException e) {
      throw new CoreException(Status.error(e.getMessage()));
    }
  }

  private static void open(Opening opening, DebugModel model, IProgressMonitor monitor)
      throws CoreException {
    model.session().setControl(GpuSession.Control.READ_ONLY);
    model.configure();
    EngineConnection connection = model.session().connection();
    connection.addListener(new ProgressBar(monitor, opening.name()));
    ProgramRun run = ProgramRun.start(connection, model.launch(), GpuSession.Control.READ_ONLY);
    Engine.ReadOnlySession opened =
        run.await(opening.request().apply(connection.engine()), PATIENCE, monitor);
    String label =
        "%s (%s%s)"
            .formatted(
                opening.name(),
                opened.kind(),
                opened.remarks().isEmpty() ? "" : "; see the remarks in the Console");
    ProgramProcess.addTo(model.launch(), run, label, Map.of());
  }

  private static final class ProgressBar implements EngineListener {
    private static final int STEPS = 1000;

    private final SubMonitor monitor;
    private int shown;

    ProgressBar(IProgressMonitor parent, String name) {
      monitor = SubMonitor.convert(parent, "Reading " + name, STEPS);
    }

    @Override
    public void progress(Progress progress) {
      int reached =
          Math.clamp(STEPS * progress.bytes() / Math.max(1, progress.total()), shown, STEPS);
      monitor.worked(reached - shown);
      shown = reached;
    }
  }
}
