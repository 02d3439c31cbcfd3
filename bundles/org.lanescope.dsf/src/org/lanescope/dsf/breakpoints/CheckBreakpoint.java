package org.lanescope.dsf.breakpoints;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.debug.core.model.Breakpoint;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.CheckKind;
import org.lanescope.dsf.GpuSession;

/**
 * One of the simulator's checks, which runs while this is enabled. One that the user added is kept,
 * and holds for all sessions. One that a launch configuration asks for lasts as long as its
 * session.
 */
public final class CheckBreakpoint extends Breakpoint {
  private static final String MODEL = "org.lanescope.dsf";
  private static final String MARKER = "org.lanescope.dsf.checkBreakpoint";
  private static final String KIND = "org.lanescope.breakpoint.check";

  private final @Nullable GpuSession owner;

  /** For the Platform, as it restores a workspace's breakpoints. */
  public CheckBreakpoint() {
    this.owner = null;
  }

  private CheckBreakpoint(GpuSession owner) {
    this.owner = owner;
  }

  /** Those that the user added. */
  public static List<CheckBreakpoint> kept() {
    return Arrays.stream(DebugPlugin.getDefault().getBreakpointManager().getBreakpoints(MODEL))
        .map(CheckBreakpoint.class::cast)
        .filter(breakpoint -> breakpoint.owner == null)
        .toList();
  }

  public static void keep(CheckKind kind) throws CoreException {
    new CheckBreakpoint().register(kind);
  }

  /** Adds one for a session, unless the user keeps one of its kind. */
  static Optional<CheckBreakpoint> lend(CheckKind kind, GpuSession owner) throws CoreException {
    return kept().stream().anyMatch(breakpoint -> breakpoint.kind().equals(Optional.of(kind)))
        ? Optional.empty()
        : Optional.of(new CheckBreakpoint(owner).register(kind));
  }

  /** Empty once it is deleted, or if it comes from a version that has other checks. */
  public Optional<CheckKind> kind() {
    IMarker marker = getMarker();
    String label = marker == null ? "" : marker.getAttribute(KIND, "");
    return Arrays.stream(CheckKind.values()).filter(kind -> kind.label().equals(label)).findAny();
  }

  boolean appliesTo(GpuSession session) {
    return owner == null || owner.equals(session);
  }

  @Override
  public String getModelIdentifier() {
    return MODEL;
  }

  private CheckBreakpoint register(CheckKind kind) throws CoreException {
    Map<String, Object> attributes =
        Map.ofEntries(
            Map.entry(ID, MODEL),
            Map.entry(KIND, kind.label()),
            Map.entry(ENABLED, true),
            Map.entry(PERSISTED, owner == null),
            Map.entry(IMarker.TRANSIENT, owner != null),
            Map.entry(IMarker.MESSAGE, "GPU check " + kind.label() + ": " + kind.description()));
    setMarker(ResourcesPlugin.getWorkspace().getRoot().createMarker(MARKER, attributes));
    DebugPlugin.getDefault().getBreakpointManager().addBreakpoint(this);
    return this;
  }
}
