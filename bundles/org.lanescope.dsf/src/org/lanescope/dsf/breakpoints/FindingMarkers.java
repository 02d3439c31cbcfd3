package org.lanescope.dsf.breakpoints;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.eclipse.cdt.core.model.ICModelMarker;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.IStorage;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.lanescope.core.Finding;
import org.lanescope.core.SourceLine;
import org.lanescope.dsf.EngineListener;
import org.lanescope.dsf.source.SourcePaths;

/**
 * Keeps a session's findings in the Problems view: one row for each, however often it happens. They
 * are warnings, as an error would make the next launch ask whether to go ahead.
 */
public final class FindingMarkers implements EngineListener {
  public static final String TYPE = "org.lanescope.dsf.finding";

  /** All sessions share it, so that a late finding cannot outlive the clearing. */
  private static final WorkspaceQueue QUEUE = new WorkspaceQueue("Mark GPU findings");

  private final SourcePaths sources;
  private final Map<Integer, IMarker> markers = new HashMap<>();

  public FindingMarkers(SourcePaths sources) {
    this.sources = sources;
  }

  /** Removes those of all earlier launches. */
  public static void clear() {
    QUEUE.add(_ -> root().deleteMarkers(TYPE, false, IResource.DEPTH_INFINITE));
  }

  @Override
  public void found(Finding finding) {
    QUEUE.add(_ -> show(finding));
  }

  private void show(Finding finding) throws CoreException {
    IMarker known = markers.get(finding.id());
    if (known != null) {
      known.setAttribute(IMarker.MESSAGE, messageOf(finding));
      return;
    }
    markers.put(finding.id(), mark(finding.act(), IMarker.SEVERITY_WARNING, messageOf(finding)));
    Finding.Act earlier = finding.earlier();
    SourceLine line = finding.act().location().line();
    if (earlier != null && !Objects.equals(earlier.location().line(), line)) {
      String message = "%s: before %s, %s".formatted(finding.kind().label(), line, earlier);
      mark(earlier, IMarker.SEVERITY_INFO, message);
    }
  }

  private IMarker mark(Finding.Act act, int severity, String message) throws CoreException {
    Map<String, Object> attributes = new HashMap<>();
    attributes.put(IMarker.MESSAGE, message);
    attributes.put(IMarker.SEVERITY, severity);
    SourceLine line = act.location().line();
    Object source = line == null ? null : sources.getSourceElement(line.file());
    if (line != null) {
      attributes.put(IMarker.LINE_NUMBER, line.line());
    }
    if (source instanceof IFile file) {
      return file.createMarker(TYPE, attributes);
    }
    attributes.put(IMarker.LOCATION, Objects.toString(line, act.location().toString()));
    if (source instanceof IStorage outside) {
      attributes.put(
          ICModelMarker.C_MODEL_MARKER_EXTERNAL_LOCATION, outside.getFullPath().toOSString());
    }
    return root().createMarker(TYPE, attributes);
  }

  private static String messageOf(Finding finding) {
    List<String> phrases = new ArrayList<>();
    finding.explanation().lines().map(String::strip).forEach(phrases::add);
    return String.join("; ", phrases)
        + (finding.count() > 1 ? " (" + finding.count() + " times)" : "");
  }

  private static IResource root() {
    return ResourcesPlugin.getWorkspace().getRoot();
  }
}
