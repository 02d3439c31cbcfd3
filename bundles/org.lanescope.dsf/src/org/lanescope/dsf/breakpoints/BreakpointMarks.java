package org.lanescope.dsf.breakpoints;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.eclipse.cdt.core.model.ICModelMarker;
import org.eclipse.cdt.debug.core.model.ICBreakpoint;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.debug.core.model.IBreakpoint;
import org.jspecify.annotations.Nullable;

/**
 * Shows a breakpoint's fate: the tick of an installed one, and a warning beside it with a remark.
 */
final class BreakpointMarks {
  private static final String PROBLEM = "org.eclipse.cdt.debug.core.breakpointproblem";

  private final WorkspaceQueue queue = new WorkspaceQueue("Mark GPU breakpoints");
  private final Set<ICBreakpoint> ticked = new HashSet<>();
  private final Map<IBreakpoint, IMarker> warnings = new HashMap<>();

  void show(IBreakpoint breakpoint, boolean installed, @Nullable String remark) {
    queue.add(_ -> warn(breakpoint, remark));
    if (breakpoint instanceof ICBreakpoint counted) {
      queue.add(_ -> tick(counted, installed));
    }
  }

  void delete(IBreakpoint breakpoint) {
    queue.add(_ -> breakpoint.delete());
  }

  private void tick(ICBreakpoint breakpoint, boolean installed) throws CoreException {
    if (installed && ticked.add(breakpoint)) {
      breakpoint.incrementInstallCount();
    } else if (!installed && ticked.remove(breakpoint)) {
      breakpoint.decrementInstallCount();
    }
  }

  private void warn(IBreakpoint breakpoint, @Nullable String remark) throws CoreException {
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
