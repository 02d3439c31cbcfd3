package org.lanescope.dsf.ui;

import java.io.File;
import java.net.URI;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.debug.core.ILaunch;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.debug.ui.DebugUITools;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.handlers.HandlerUtil;
import org.jspecify.annotations.Nullable;
import org.lanescope.dsf.GpuSession;
import org.lanescope.protocol.Engine;
import org.lanescope.protocol.Wire;

/** "Save GPU Core...", for the suspended session that is selected in the Debug view. */
public final class SaveCoreHandler extends AbstractHandler {
  /** The command's parameter. Without it, the user is asked. */
  private static final String FILE = "file";

  @Override
  public boolean isEnabled() {
    return selectedLaunch().isPresent();
  }

  @Override
  public @Nullable Object execute(ExecutionEvent event) {
    selectedLaunch()
        .ifPresent(
            launch ->
                Optional.ofNullable(event.getParameter(FILE))
                    .or(() -> askForFile(HandlerUtil.getActiveShell(event), launch))
                    .ifPresent(file -> save(launch.getAdapter(GpuSession.class), file)));
    return null;
  }

  private static Optional<ILaunch> selectedLaunch() {
    return Optional.ofNullable(Adapters.adapt(DebugUITools.getDebugContext(), ILaunch.class))
        .filter(launch -> canSave(launch.getAdapter(GpuSession.class)));
  }

  private static boolean canSave(@Nullable GpuSession session) {
    return session != null && session.state() == GpuSession.State.STOPPED && !session.isReadOnly();
  }

  private static Optional<String> askForFile(Shell shell, ILaunch launch) {
    ILaunchConfiguration configuration = launch.getLaunchConfiguration();
    String name = (configuration == null ? "program" : configuration.getName()) + ".gpucore";
    return new SaveDialog("Save GPU Core", name, SaveDialog.folderOf(launch))
        .open(shell, launch.getAdapter(GpuSession.class));
  }

  private static void save(GpuSession session, String file) {
    CompletableFuture<Void> written = session.engine().writeCore(new Engine.FileRef(file));
    Job job =
        Job.create(
            "Save GPU core",
            progress -> {
              try {
                written.join();
              } catch (CompletionException e) {
                throw new CoreException(Status.error(Wire.messageOf(e)));
              }
              refresh(file, progress);
            });
    job.setUser(true);
    job.schedule();
  }

  private static void refresh(String file, IProgressMonitor progress) throws CoreException {
    URI location = new File(file).toURI();
    for (IFile inWorkspace :
        ResourcesPlugin.getWorkspace().getRoot().findFilesForLocationURI(location)) {
      inWorkspace.refreshLocal(IResource.DEPTH_ZERO, progress);
    }
  }
}
