package org.lanescope.dsf.breakpoints;

import java.util.Objects;
import java.util.stream.Stream;
import org.eclipse.cdt.debug.core.CDIDebugModel;
import org.eclipse.cdt.debug.core.model.ICBreakpoint;
import org.eclipse.cdt.debug.core.model.ICBreakpointType;
import org.eclipse.cdt.utils.Addr64;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.debug.core.sourcelookup.containers.LocalFileStorage;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.Breakpoint;
import org.lanescope.core.BreakpointOptions;
import org.lanescope.core.BreakpointSite;
import org.lanescope.core.MemoryAccess;
import org.lanescope.core.SourceLine;
import org.lanescope.dsf.EngineListener;
import org.lanescope.dsf.EngineSession;
import org.lanescope.dsf.GpuSession;
import org.lanescope.dsf.source.SourcePaths;

/** Makes the Breakpoints view show what the console does to breakpoints and watchpoints. */
final class ConsoleBreakpoints implements EngineListener {
  private final EngineSession session;
  private final SourcePaths sources;
  private final BreakpointInstaller installer;
  private final WorkspaceQueue queue = new WorkspaceQueue("List the console's breakpoints");

  ConsoleBreakpoints(EngineSession session, SourcePaths sources, BreakpointInstaller installer) {
    this.session = session;
    this.sources = sources;
    this.installer = installer;
  }

  /** In one operation, the installer hears of the markers only once it has adopted them. */
  @Override
  public void breakpointsEdited(BreakpointEdits edits) {
    queue.add(
        progress ->
            ResourcesPlugin.getWorkspace().run((ICoreRunnable) _ -> apply(edits), progress));
  }

  private void apply(BreakpointEdits edits) throws CoreException {
    if (session.state() == GpuSession.State.ENDED) {
      return;
    }
    for (int id : edits.removed()) {
      if (installer.withId(id).orElse(null) instanceof ICBreakpoint listed) {
        listed.delete();
      }
    }
    for (Breakpoint changed : edits.changed()) {
      if (installer.withId(changed.id()).orElse(null) instanceof ICBreakpoint listed) {
        adopt(listed, changed);
      }
    }
    for (Breakpoint added : edits.added()) {
      ICBreakpoint created = create(added);
      if (created != null) {
        adopt(created, added);
        DebugPlugin.getDefault().getBreakpointManager().addBreakpoint(created);
      }
    }
  }

  private void adopt(ICBreakpoint listed, Breakpoint state) throws CoreException {
    BreakpointOptions options = state.options();
    listed.setEnabled(state.enabled());
    listed.setCondition(Objects.requireNonNullElse(options.condition(), ""));
    listed.setIgnoreCount(options.ignoreCount());
    listed.getMarker().setAttribute(GpuFilters.WORKGROUPS, options.workgroups().toString());
    listed.getMarker().setAttribute(GpuFilters.WORK_ITEMS, options.workItems().toString());
    installer.adopt(listed, BreakpointPlan.of(listed, sources), state);
  }

  /** Null for the kinds that CDT lacks. */
  private @Nullable ICBreakpoint create(Breakpoint added) throws CoreException {
    int type = added.temporary() ? ICBreakpointType.TEMPORARY : ICBreakpointType.REGULAR;
    String printf = added.options().printf();
    return switch (added.site()) {
      case BreakpointSite.AtLine(SourceLine typed) ->
          atLine(recordedFile(added, typed), typed.line(), type, printf);
      case BreakpointSite.AtFunction(String name) -> atFunction(name, type, printf);
      case BreakpointSite.AtAddress(long address) -> atAddress(address, type, printf);
      case BreakpointSite.AtMemory memory -> watchpoint(memory);
      case BreakpointSite.AtKernelEntry _, BreakpointSite.AtFinding _ -> null;
    };
  }

  private static String recordedFile(Breakpoint added, SourceLine typed) {
    return added.locations().stream()
        .flatMap(location -> Stream.ofNullable(location.line()))
        .findFirst()
        .orElse(typed)
        .file();
  }

  private ICBreakpoint atLine(String recorded, int line, int type, @Nullable String printf)
      throws CoreException {
    Object source = sources.getSourceElement(recorded);
    String path =
        switch (source) {
          case IFile file when file.getLocation() != null -> file.getLocation().toOSString();
          case LocalFileStorage storage -> storage.getFile().getPath();
          case null, default -> recorded;
        };
    IResource owner = source instanceof IFile file ? file : root();
    return printf == null
        ? CDIDebugModel.createLineBreakpoint(path, owner, type, line, true, 0, "", false)
        : CDIDebugModel.createLineDynamicPrintf(
            path, owner, type, line, true, 0, "", printf, false);
  }

  private static ICBreakpoint atFunction(String name, int type, @Nullable String printf)
      throws CoreException {
    return printf == null
        ? CDIDebugModel.createFunctionBreakpoint(
            "", root(), type, name, -1, -1, -1, true, 0, "", false)
        : CDIDebugModel.createFunctionDynamicPrintf(
            "", root(), type, name, -1, -1, -1, true, 0, "", printf, false);
  }

  private static ICBreakpoint atAddress(long address, int type, @Nullable String printf)
      throws CoreException {
    var at = new Addr64(Long.toUnsignedString(address));
    return printf == null
        ? CDIDebugModel.createAddressBreakpoint("", "", root(), type, -1, at, true, 0, "", false)
        : CDIDebugModel.createAddressDynamicPrintf(
            "", "", root(), type, -1, at, true, 0, "", printf, false);
  }

  private static ICBreakpoint watchpoint(BreakpointSite.AtMemory memory) throws CoreException {
    boolean writes = memory.access() != MemoryAccess.READ;
    boolean reads = memory.access() != MemoryAccess.WRITE;
    return CDIDebugModel.createWatchpoint(
        "", root(), writes, reads, memory.expression(), true, 0, "", false);
  }

  private static IResource root() {
    return ResourcesPlugin.getWorkspace().getRoot();
  }
}
