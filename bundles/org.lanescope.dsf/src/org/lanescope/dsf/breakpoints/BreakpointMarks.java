package org.lanescope.dsf.breakpoints;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.eclipse.cdt.core.model.ICModelMarker;
import org.eclipse.cdt.debug.core.model.ICBreakpoint;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.Platform;
import org.eclipse.core.runtime.jobs.Job;
import org.jspecify.annotations.Nullable;

/**
 * Shows a breakpoint's fate: the tick of an installed one, and a warning beside it with a remark.
 * Markers need the workspace's lock, so they are changed in a job.
 */
final class BreakpointMarks {
  private static final String PROBLEM = "org.eclipse.cdt.debug.core.breakpointproblem";

  private final ConcurrentLinkedQueue<ICoreRunnable> work = new ConcurrentLinkedQueue<>();
  private final Job job = Job.createSystem("Mark GPU breakpoints", this::drain);
  private final Set<ICBreakpoint> ticked = new HashSet<>();
  private final Map<ICBreakpoint, IMarker> warnings = new HashMap<>();

  void show(ICBreakpoint breakpoint, boolean installed, @Nullable String remark) {
    later(progress -> warn(breakpoint, remark));
    later(progress -> tick(breakpoint, installed));
  }

  void delete(ICBreakpoint breakpoint) {
    later(progress -> breakpoint.delete());
  }

  private void later(ICoreRunnable change) {
    work.add(change);
    // A closing workbench takes no more jobs, and keeps neither ticks nor these warnings.
    if (Platform.isRunning() && !Job.getJobManager().isSuspended()) {
      job.schedule();
    }
  }

  private void drain(IProgressMonitor progress) {
    for (ICoreRunnable change = work.poll(); change != null; change = work.poll()) {
      try {
        change.run(progress);
      } catch (CoreException breakpointDeleted) {
        // Nothing is left to mark.
        continue;
      }
    }
  }

  private void tick(ICBreakpoint breakpoint, boolean installed) throws CoreException {
    if (installed && ticked.add(breakpoint)) {
      breakpoint.incrementInstallCount();
    } else if (!installed && ticked.remove(breakpoint)) {
      breakpoint.decrementInstallCount();
    }
  }

  private void warn(ICBreakpoint breakpoint, @Nullable String remark) throws CoreException {
    IMarker old = warnings.remove(breakpoint);
    if (old != null) {
      old.delete();
    }
    IMarker marker = breakpoint.getMarker();
    if (remark != null && marker != null) {
      Map<String, Object> attributes = new HashMap<>();
      attributes.put(IMarker.MESSAGE, remark);
      attributes.put(IMarker.SEVERITY, IMarker.SEVERITY_WARNING);
      attributes.put(IMarker.LINE_NUMBER, marker.getAttribute(IMarker.LINE_NUMBER, -1));
      if (marker.getResource().getType() != IResource.FILE) {
        attributes.put(
            ICModelMarker.C_MODEL_MARKER_EXTERNAL_LOCATION,
            marker.getAttribute(ICBreakpoint.SOURCE_HANDLE, ""));
      }
      warnings.put(breakpoint, marker.getResource().createMarker(PROBLEM, attributes));
    }
  }
}
