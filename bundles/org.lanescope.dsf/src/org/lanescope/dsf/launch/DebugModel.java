package org.lanescope.dsf.launch;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.RejectedExecutionException;
import org.eclipse.cdt.dsf.concurrent.DefaultDsfExecutor;
import org.eclipse.cdt.dsf.concurrent.ImmediateRequestMonitor;
import org.eclipse.cdt.dsf.debug.service.IExpressions;
import org.eclipse.cdt.dsf.debug.service.IRegisters;
import org.eclipse.cdt.dsf.service.DsfSession;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.debug.core.ILaunch;
import org.eclipse.debug.core.model.IMemoryBlockRetrieval;
import org.lanescope.dsf.EngineSession;
import org.lanescope.dsf.GpuSession;
import org.lanescope.dsf.Recorder;
import org.lanescope.dsf.breakpoints.BreakpointInstaller;
import org.lanescope.dsf.breakpoints.FindingMarkers;
import org.lanescope.dsf.context.ProgramContext;
import org.lanescope.dsf.memory.GpuMemoryRetrieval;
import org.lanescope.dsf.service.GpuDisassembly;
import org.lanescope.dsf.service.GpuExpressions;
import org.lanescope.dsf.service.GpuMemory;
import org.lanescope.dsf.service.GpuRegisters;
import org.lanescope.dsf.service.GpuRunControl;
import org.lanescope.dsf.service.GpuService;
import org.lanescope.dsf.service.GpuSourceLookup;
import org.lanescope.dsf.service.GpuStack;
import org.lanescope.dsf.source.SourcePaths;

/** The DSF session of one launch. It outlives the program, until the launch is removed. */
public final class DebugModel {
  private final DefaultDsfExecutor executor = new DefaultDsfExecutor("Lanescope session");
  private final DsfSession dsf = DsfSession.startSession(executor, "org.lanescope.dsf");
  private final ProgramContext program = new ProgramContext(dsf);
  private final SourcePaths sources = new SourcePaths(dsf);
  private final EngineSession session = new EngineSession(this::execute);
  private final Recorder recorder = new Recorder(session);
  private final BreakpointInstaller breakpoints = new BreakpointInstaller(session, sources);
  private final GpuRunControl runControl =
      new GpuRunControl(session, program, breakpoints, sources);
  private final GpuRegisters registers = new GpuRegisters(session, program);
  private final GpuExpressions expressions = new GpuExpressions(session, program);
  private final GpuMemory memory = new GpuMemory(session, program);
  private final List<GpuService> services =
      List.of(
          runControl,
          registers,
          expressions,
          memory,
          new GpuStack(session, program, expressions),
          new GpuDisassembly(session, program),
          new GpuSourceLookup(session, program, sources));
  private final List<Runnable> disposals = new CopyOnWriteArrayList<>();
  private final GpuLaunch launch;
  private boolean disposed;

  DebugModel(GpuLaunch launch) {
    this.launch = launch;
    executor.setExecuteExistingDelayedTasksAfterShutdownPolicy(false);
    dsf.registerModelAdapter(ILaunch.class, launch);
    dsf.registerModelAdapter(GpuSession.class, session);
    session.connection().addListener(new FindingMarkers(sources));
    execute(() -> services.forEach(service -> service.initialize(new ImmediateRequestMonitor())));
  }

  /** Reads the launch's configuration. Call it before the engine is connected. */
  public void configure() throws CoreException {
    sources.configure(launch.getLaunchConfiguration());
    launch.setSourceLocator(sources);
    var retrieval = new GpuMemoryRetrieval(launch, session, memory, expressions);
    dsf.registerModelAdapter(IMemoryBlockRetrieval.class, retrieval);
    onDispose(retrieval.getServiceTracker()::close);
  }

  public GpuLaunch launch() {
    return launch;
  }

  public EngineSession session() {
    return session;
  }

  public ProgramContext program() {
    return program;
  }

  public Recorder recorder() {
    return recorder;
  }

  public SourcePaths sources() {
    return sources;
  }

  public BreakpointInstaller breakpoints() {
    return breakpoints;
  }

  /** For use on the session's executor. */
  public GpuRunControl runControl() {
    return runControl;
  }

  /** For use on the session's executor. */
  public IExpressions expressions() {
    return expressions;
  }

  /** For use on the session's executor. */
  public IRegisters registers() {
    return registers;
  }

  /** Runs an action when the launch is removed, while the DSF session is still alive. */
  public void onDispose(Runnable disposal) {
    disposals.add(disposal);
  }

  /** Runs an action unless the launch has been removed, and keeps it from being so meanwhile. */
  public synchronized void whileAlive(Runnable action) {
    if (!disposed) {
      action.run();
    }
  }

  synchronized void dispose() {
    disposed = true;
    session.connection().close();
    disposals.forEach(Runnable::run);
    execute(
        () -> {
          services.reversed().forEach(service -> service.shutdown(new ImmediateRequestMonitor()));
          DsfSession.endSession(dsf);
          // Ending the session queues its last notices, which must get in first.
          execute(executor::shutdown);
        });
  }

  /** Late answers must still reach those who wait for them, even after the executor is gone. */
  private void execute(Runnable task) {
    try {
      executor.execute(task);
    } catch (RejectedExecutionException e) {
      task.run();
    }
  }
}
