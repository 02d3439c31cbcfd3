package org.lanescope.launch.host;

import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.eclipse.cdt.debug.core.CDebugCorePlugin;
import org.eclipse.cdt.debug.core.model.ICBreakpoint;
import org.eclipse.cdt.dsf.concurrent.CountingRequestMonitor;
import org.eclipse.cdt.dsf.concurrent.ImmediateExecutor;
import org.eclipse.cdt.dsf.concurrent.ImmediateRequestMonitor;
import org.eclipse.cdt.dsf.concurrent.RequestMonitor;
import org.eclipse.cdt.dsf.debug.service.IRunControl.IContainerDMContext;
import org.eclipse.cdt.dsf.gdb.service.extensions.GDBBreakpointsManager_HEAD;
import org.eclipse.cdt.dsf.mi.service.command.output.MIBreakpoint;
import org.eclipse.cdt.dsf.service.DsfSession;
import org.eclipse.core.resources.IMarkerDelta;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.debug.core.IBreakpointManager;
import org.eclipse.debug.core.model.IBreakpoint;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.BreakpointSite;
import org.lanescope.dsf.EngineListener;
import org.lanescope.dsf.launch.DebugModel;
import org.lanescope.protocol.HostRequests;

/** Gives GDB the workspace's breakpoints, but for those that the engine finds in device code. */
public final class HostBreakpoints extends GDBBreakpointsManager_HEAD {
  private final IBreakpointManager workspace = DebugPlugin.getDefault().getBreakpointManager();
  private final DebugModel model;
  private final Set<IBreakpoint> wanted = ConcurrentHashMap.newKeySet();

  /** Where each breakpoint was when the engine was last asked about it. */
  private final Map<IBreakpoint, Optional<BreakpointSite>> sites = new ConcurrentHashMap<>();

  HostBreakpoints(DsfSession session, DebugModel model) {
    super(session, CDebugCorePlugin.PLUGIN_ID);
    this.model = model;
    model
        .session()
        .connection()
        .addListener(
            new EngineListener() {
              @Override
              public void hostLibraryLoaded() {
                forAll(HostBreakpoints.this::sortAgain)
                    .whenComplete((_, _) -> model.session().engine().gdbIsReady());
              }
            });
  }

  @Override
  protected boolean supportsBreakpoint(IBreakpoint breakpoint) {
    return wanted.contains(breakpoint) && super.supportsBreakpoint(breakpoint);
  }

  @Override
  public void startTrackingBpForProcess(IContainerDMContext process, RequestMonitor done) {
    forAll(this::sort)
        .whenCompleteAsync((_, _) -> super.startTrackingBpForProcess(process, done), getExecutor());
  }

  @Override
  public void breakpointAdded(
      IBreakpoint breakpoint, @Nullable MIBreakpoint inGdb, RequestMonitor done) {
    sort(breakpoint).thenRun(() -> super.breakpointAdded(breakpoint, inGdb, done));
  }

  @Override
  public void breakpointChanged(IBreakpoint breakpoint, @Nullable IMarkerDelta delta) {
    if (model.breakpoints().placeOf(breakpoint).equals(sites.get(breakpoint))) {
      super.breakpointChanged(breakpoint, delta);
    } else {
      sortAgain(breakpoint).thenRun(() -> super.breakpointChanged(breakpoint, delta));
    }
  }

  @Override
  public void breakpointRemoved(IBreakpoint breakpoint, @Nullable IMarkerDelta delta) {
    super.breakpointRemoved(breakpoint, delta);
    wanted.remove(breakpoint);
    sites.remove(breakpoint);
  }

  private CompletableFuture<Void> forAll(Function<IBreakpoint, CompletableFuture<?>> action) {
    return CompletableFuture.allOf(
        Arrays.stream(workspace.getBreakpoints(CDebugCorePlugin.PLUGIN_ID))
            .map(action)
            .toArray(CompletableFuture<?>[]::new));
  }

  /** Settles whether GDB is to have a breakpoint, and answers whether that is news. */
  private CompletableFuture<Boolean> sort(IBreakpoint breakpoint) {
    Optional<BreakpointSite> site = model.breakpoints().placeOf(breakpoint);
    sites.put(breakpoint, site);
    return site.map(place -> model.session().engine().gdbWants(new HostRequests.Site(place)))
        .orElse(CompletableFuture.completedFuture(true))
        .exceptionally(engineGone -> false)
        .thenApply(
            forGdb ->
                forGdb && workspace.isRegistered(breakpoint)
                    ? wanted.add(breakpoint)
                    : wanted.remove(breakpoint));
  }

  /** Completes once GDB has been given the breakpoint, or rid of it, if that is needed. */
  private CompletableFuture<Void> sortAgain(IBreakpoint breakpoint) {
    var settled = new CompletableFuture<Void>();
    var done =
        new ImmediateRequestMonitor() {
          @Override
          protected void handleCompleted() {
            settled.complete(null);
          }
        };
    sort(breakpoint)
        .thenAccept(
            changed -> {
              if (!changed) {
                done.done();
              } else if (wanted.contains(breakpoint)) {
                super.breakpointAdded(breakpoint, null, done);
              } else {
                GdbServices.post(getSession(), () -> withdraw(breakpoint, done));
              }
            });
    return settled;
  }

  private void withdraw(IBreakpoint breakpoint, RequestMonitor done) {
    var all = new CountingRequestMonitor(ImmediateExecutor.getInstance(), done);
    int count = 0;
    for (var process : getPlatformToAttributesMaps().entrySet()) {
      if (breakpoint instanceof ICBreakpoint known && process.getValue().containsKey(known)) {
        uninstallBreakpoint(process.getKey(), known, all);
        count++;
      }
    }
    all.setDoneCount(count);
  }
}
