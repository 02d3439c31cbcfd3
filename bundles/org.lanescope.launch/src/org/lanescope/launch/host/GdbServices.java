package org.lanescope.launch.host;

import java.util.Optional;
import java.util.concurrent.RejectedExecutionException;
import org.eclipse.cdt.dsf.service.DsfServicesTracker;
import org.eclipse.cdt.dsf.service.DsfSession;
import org.osgi.framework.FrameworkUtil;

/** Reaches into the session of a GDB launch, which may end at any time. */
final class GdbServices {
  private GdbServices() {}

  /** For the session's thread. */
  static <T> Optional<T> find(DsfSession session, Class<T> type) {
    var tracker =
        new DsfServicesTracker(FrameworkUtil.getBundle(type).getBundleContext(), session.getId());
    try {
      return Optional.ofNullable(tracker.getService(type));
    } finally {
      tracker.dispose();
    }
  }

  /** Runs a task on the session's thread, unless the session has ended. */
  static void post(DsfSession session, Runnable task) {
    try {
      session
          .getExecutor()
          .execute(
              () -> {
                if (session.isActive()) {
                  task.run();
                }
              });
    } catch (RejectedExecutionException _) {
      // The launch has been removed.
    }
  }
}
