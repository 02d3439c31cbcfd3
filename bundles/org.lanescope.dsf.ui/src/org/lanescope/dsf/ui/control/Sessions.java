package org.lanescope.dsf.ui.control;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.eclipse.core.runtime.Status;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.statushandlers.StatusManager;
import org.lanescope.dsf.GpuSession;
import org.lanescope.dsf.launch.DebugModel;
import org.lanescope.dsf.launch.GpuLaunch;
import org.lanescope.dsf.ui.ActiveSession;
import org.lanescope.protocol.Wire;

/** Finds the session that a command is meant for, and shows what it refuses. */
public final class Sessions {
  private Sessions() {}

  /** That of the active window, unless it has ended. For the UI thread. */
  static Optional<DebugModel> current() {
    IWorkbenchWindow window = PlatformUI.getWorkbench().getActiveWorkbenchWindow();
    if (window == null) {
      return Optional.empty();
    }
    ActiveSession active = ActiveSession.follow(window, _ -> {});
    active.dispose();
    return active
        .get()
        .filter(session -> session.state() != GpuSession.State.ENDED)
        .flatMap(Sessions::modelOf);
  }

  public static Optional<DebugModel> modelOf(GpuSession session) {
    return GpuLaunch.allWithRanks().stream()
        .filter(GpuLaunch.class::isInstance)
        .map(launch -> ((GpuLaunch) launch).model())
        .filter(model -> session.equals(model.session()))
        .findFirst();
  }

  public static void showRefusal(CompletableFuture<?> request) {
    request.exceptionally(
        failure -> {
          StatusManager.getManager()
              .handle(Status.error(Wire.messageOf(failure)), StatusManager.SHOW);
          return null;
        });
  }
}
