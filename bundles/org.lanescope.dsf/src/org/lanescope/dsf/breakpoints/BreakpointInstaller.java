package org.lanescope.dsf.breakpoints;

import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import org.eclipse.cdt.debug.core.model.ICBreakpoint;
import org.eclipse.cdt.debug.core.model.ICLineBreakpoint;
import org.eclipse.core.resources.IMarkerDelta;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.debug.core.IBreakpointListener;
import org.eclipse.debug.core.IBreakpointManager;
import org.eclipse.debug.core.IBreakpointManagerListener;
import org.eclipse.debug.core.model.IBreakpoint;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.Breakpoint;
import org.lanescope.core.BreakpointSite;
import org.lanescope.core.CheckKind;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.Stop;
import org.lanescope.dsf.EngineListener;
import org.lanescope.dsf.EngineSession;
import org.lanescope.dsf.GpuSession;
import org.lanescope.dsf.source.SourcePaths;
import org.lanescope.protocol.Engine;

/**
 * Mirrors the workspace's C breakpoints and checks in an engine. A change is queued for the engine
 * on the thread that made it, so it is in place before any later Resume.
 */
public final class BreakpointInstaller {
  private final EngineSession session;
  private final SourcePaths sources;
  private final IBreakpointManager manager = DebugPlugin.getDefault().getBreakpointManager();
  private final Changes changes = new Changes();
  private final BreakpointMarks marks = new BreakpointMarks();
  private final Map<IBreakpoint, Installation> installations = new LinkedHashMap<>();
  private final Set<String> said = new HashSet<>();
  private final List<CheckBreakpoint> lent = new CopyOnWriteArrayList<>();
  private @Nullable Consumer<String> console;
  private boolean paused;
  private boolean sharedWithHost;

  public BreakpointInstaller(EngineSession session, SourcePaths sources) {
    this.session = session;
    this.sources = sources;
  }

  /** Installs the breakpoints and follows them until the session ends. */
  public void start(Consumer<String> notices) {
    synchronized (this) {
      console = notices;
    }
    manager.addBreakpointListener(changes);
    manager.addBreakpointManagerListener(changes);
    session.connection().addListener(new Events());
    session.connection().addListener(new ConsoleBreakpoints(session, sources, this));
    session.addListener(this::retryRefused);
    updateAll();
    if (session.state() == GpuSession.State.ENDED) {
      stop();
    }
  }

  /** Lists these checks among the breakpoints until the session ends. Call it before the start. */
  public void addChecks(Set<CheckKind> kinds) throws CoreException {
    for (CheckKind kind : kinds) {
      CheckBreakpoint.lend(kind, session).ifPresent(lent::add);
    }
  }

  /** Takes all breakpoints out of the engine for a while, as Skip All does. */
  public void setPaused(boolean pause) {
    synchronized (this) {
      paused = pause;
    }
    updateAll();
  }

  /** Says that GDB has these breakpoints too, so that one with no GPU code gets no warning. */
  public synchronized void shareWithHost() {
    sharedWithHost = true;
  }

  /** Empty for a breakpoint that has no place in the code, as a watchpoint has not. */
  public Optional<BreakpointSite> placeOf(IBreakpoint breakpoint) {
    try {
      return breakpoint instanceof ICLineBreakpoint placed
          ? Optional.of(BreakpointPlan.siteOf(placed, sources))
          : Optional.empty();
    } catch (CoreException | LanescopeException _) {
      return Optional.empty();
    }
  }

  private void updateAll() {
    Arrays.stream(manager.getBreakpoints()).forEach(this::update);
  }

  private void update(IBreakpoint changed) {
    apply(changed, planFor(changed));
  }

  private @Nullable BreakpointPlan planFor(IBreakpoint breakpoint) {
    try {
      if (!manager.isEnabled() || !breakpoint.isRegistered() || !breakpoint.isEnabled()) {
        return null;
      }
      return switch (breakpoint) {
        case ICBreakpoint inCode -> BreakpointPlan.of(inCode, sources);
        case CheckBreakpoint check when check.appliesTo(session) ->
            check.kind().map(BreakpointPlan::of).orElse(null);
        default -> null;
      };
    } catch (CoreException markerDeleted) {
      return null;
    }
  }

  private synchronized void apply(IBreakpoint breakpoint, @Nullable BreakpointPlan wanted) {
    BreakpointPlan plan = paused || console == null ? null : wanted;
    Installation old = installations.get(breakpoint);
    if (old == null ? plan == null : old.fulfils(plan)) {
      return;
    }
    if (old != null) {
      installations.remove(breakpoint);
      old.uninstall();
    }
    if (plan != null) {
      var installation = new Installation(breakpoint, plan);
      installations.put(breakpoint, installation);
      installation.install();
    }
  }

  /** The workspace's breakpoint behind one of the engine's. */
  synchronized Optional<IBreakpoint> withId(int id) {
    return installations.values().stream()
        .filter(each -> each.hasId(id))
        .findFirst()
        .map(each -> each.breakpoint);
  }

  /** Takes over a breakpoint that the console has set or changed, so that it keeps its number. */
  synchronized void adopt(IBreakpoint breakpoint, BreakpointPlan plan, Breakpoint state) {
    if (console != null) {
      var installation = new Installation(breakpoint, plan);
      installations.put(breakpoint, installation);
      installation.disabledInConsole = !state.enabled();
      installation.show(state);
    }
  }

  private synchronized void resolved(Breakpoint state) {
    for (Installation installation : installations.values()) {
      if (installation.hasId(state.id())) {
        installation.show(state);
      }
    }
  }

  private synchronized void deleteTemporaries(Stop stop) {
    for (Installation installation : installations.values()) {
      Breakpoint state = installation.state;
      if (state != null && state.temporary() && stop.breakpoints().contains(state.id())) {
        marks.delete(installation.breakpoint);
      }
    }
  }

  /** A watchpoint can be set only once its variables are in scope, and its memory exists. */
  private synchronized void retryRefused(GpuSession.Change change) {
    if (change == GpuSession.Change.STOPPED) {
      installations.values().stream().filter(each -> each.refused).forEach(Installation::install);
    }
  }

  private void stop() {
    manager.removeBreakpointListener(changes);
    manager.removeBreakpointManagerListener(changes);
    synchronized (this) {
      installations.keySet().forEach(breakpoint -> marks.show(breakpoint, false, null));
      installations.clear();
      lent.forEach(marks::delete);
      console = null;
    }
  }

  private void say(String notice) {
    if (console != null && said.add(notice)) {
      console.accept(notice);
    }
  }

  /** One breakpoint in the engine. Guarded by the installer's lock. */
  private final class Installation {
    private final IBreakpoint breakpoint;
    private final BreakpointPlan plan;
    private @Nullable Breakpoint state;
    private boolean refused;
    private boolean disabledInConsole;

    Installation(IBreakpoint breakpoint, BreakpointPlan plan) {
      this.breakpoint = breakpoint;
      this.plan = plan;
    }

    /** One that the console has disabled stays in the engine, where it can be enabled again. */
    boolean fulfils(@Nullable BreakpointPlan wanted) {
      return disabledInConsole
          ? wanted == null && manager.getBreakpoint(breakpoint.getMarker()) != null
          : plan.equals(wanted);
    }

    boolean hasId(int id) {
      return state != null && state.id() == id;
    }

    void install() {
      Engine.BreakpointRequest request = plan.requestIn(session.snapshot().focus().orElse(null));
      if (request == null) {
        report(false, plan.refusal(), true);
        return;
      }
      refused = false;
      session.engine().addBreakpoint(request).thenAccept(this::added).exceptionally(this::refuse);
    }

    private @Nullable Void refuse(Throwable refusal) {
      synchronized (BreakpointInstaller.this) {
        if (equals(installations.get(breakpoint))) {
          refused = plan.isWatchpoint();
          report(false, BreakpointPlan.notSet(refusal), true);
        }
      }
      return null;
    }

    private void added(Breakpoint answer) {
      synchronized (BreakpointInstaller.this) {
        if (equals(installations.get(breakpoint))) {
          show(answer);
        } else {
          session.engine().removeBreakpoint(new Engine.BreakpointRef(answer.id()));
        }
      }
    }

    void show(Breakpoint news) {
      state = news;
      // The engine drops a watchpoint on LDS with its workgroup. The next stop brings another.
      refused = !news.enabled() && plan.isWatchpoint() && !disabledInConsole;
      boolean set = plan.isWatchpoint() ? news.enabled() : !news.locations().isEmpty();
      // The engine itself tells the Console, at the end, of those that stayed pending.
      report(set, news.remark(), set);
    }

    private void report(boolean set, @Nullable String remark, boolean aloud) {
      marks.show(breakpoint, set, set || !sharedWithHost ? remark : null);
      if (remark != null && aloud) {
        say(plan.name() + (sharedWithHost ? ", on the GPU: " : ": ") + remark);
      }
    }

    void uninstall() {
      if (state != null) {
        session.engine().removeBreakpoint(new Engine.BreakpointRef(state.id()));
      }
      marks.show(breakpoint, false, null);
    }
  }

  private final class Changes implements IBreakpointListener, IBreakpointManagerListener {
    @Override
    public void breakpointAdded(IBreakpoint breakpoint) {
      update(breakpoint);
    }

    @Override
    public void breakpointChanged(IBreakpoint breakpoint, @Nullable IMarkerDelta delta) {
      update(breakpoint);
    }

    @Override
    public void breakpointRemoved(IBreakpoint removed, @Nullable IMarkerDelta delta) {
      apply(removed, null);
    }

    @Override
    public void breakpointManagerEnablementChanged(boolean enabled) {
      updateAll();
    }
  }

  /** Answers come through the session's thread, so events take the same way to stay behind them. */
  private final class Events implements EngineListener {
    @Override
    public void breakpointChanged(Breakpoint breakpoint) {
      session.execute(() -> resolved(breakpoint));
    }

    @Override
    public void stopped(Stopped stopped) {
      session.execute(() -> deleteTemporaries(stopped.stop()));
    }

    @Override
    public void disconnected() {
      session.execute(BreakpointInstaller.this::stop);
    }
  }
}
