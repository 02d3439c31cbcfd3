package org.lanescope.crash.ui;

import java.io.File;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.handlers.HandlerUtil;
import org.jspecify.annotations.Nullable;
import org.lanescope.dsf.GpuSession;
import org.lanescope.dsf.ui.SaveDialog;
import org.lanescope.hsa.ui.Launches;
import org.lanescope.hsa.ui.Refusals;
import org.lanescope.protocol.Engine;

/** The Save Snapshot command. */
public final class SaveSnapshotHandler extends AbstractHandler {
  private static final String TITLE = "Save Snapshot";

  @Override
  public @Nullable Object execute(ExecutionEvent event) {
    Launches.meant(launch -> ShowReportHandler.stopOf(launch).isPresent())
        .ifPresentOrElse(
            launch ->
                ask(
                    HandlerUtil.getActiveShell(event),
                    launch.getAdapter(GpuSession.class),
                    SaveDialog.folderOf(launch)),
            () ->
                Refusals.show(
                    TITLE,
                    "No GPU session is stopped. Suspend one, or use the button of a crash"
                        + " report."));
    return null;
  }

  static void ask(Shell shell, GpuSession session, @Nullable String folder) {
    new SaveDialog(TITLE, "snapshot" + Choosers.SNAPSHOT, folder)
        .open(shell, session)
        .ifPresent(path -> save(session, new File(path)));
  }

  /** Saves in the background, and lets the workspace see the file. */
  public static void save(GpuSession session, File file) {
    Refusals.inJob(
        TITLE,
        monitor -> {
          Answers.await(
              session.engine().writeSnapshot(new Engine.FileRef(file.getPath())), monitor);
          for (IFile saved :
              ResourcesPlugin.getWorkspace().getRoot().findFilesForLocationURI(file.toURI())) {
            saved.refreshLocal(IResource.DEPTH_ZERO, null);
          }
        });
  }
}
