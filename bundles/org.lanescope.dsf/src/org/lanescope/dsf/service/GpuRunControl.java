package org.lanescope.dsf.service;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.eclipse.cdt.core.IAddress;
import org.eclipse.cdt.dsf.concurrent.DataRequestMonitor;
import org.eclipse.cdt.dsf.concurrent.ImmediateRequestMonitor;
import org.eclipse.cdt.dsf.concurrent.RequestMonitor;
import org.eclipse.cdt.dsf.debug.service.IRunControl;
import org.eclipse.cdt.dsf.debug.service.IRunControl2;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.BreakpointSite;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.Scheduling;
import org.lanescope.core.SourceLine;
import org.lanescope.core.StepKind;
import org.lanescope.dsf.EngineListener;
import org.lanescope.dsf.EngineSession;
import org.lanescope.dsf.FocusedWave;
import org.lanescope.dsf.GpuSession;
import org.lanescope.dsf.SessionSnapshot;
import org.lanescope.dsf.breakpoints.BreakpointInstaller;
import org.lanescope.dsf.context.ProgramContext;
import org.lanescope.dsf.source.SourcePaths;
import org.lanescope.protocol.ControlRequests;
import org.lanescope.protocol.Engine;

/** Resumes and suspends the program, steps the focused wave, and announces both to DSF. */
public final class GpuRunControl extends GpuService implements IRunControl2 {
  /** A step that takes longer is shown as a run. Quicker ones would only make the views blink. */
  public static final int SLOW_STEP_MILLIS = 500;

  /**
   * How much later than the GPU views CDT's hear of a step's end. Told at once, they fill the UI
   * thread's queue, and the answers for the GPU views wait behind all their work.
   */
  public static final int HEAD_START_MILLIS = 30;

  private static final String NO_JUMPS = "A wave cannot be moved to another line.";

  private final BreakpointInstaller breakpoints;
  private final SourcePaths sources;
  private boolean stepRequested;
  private @Nullable Step queuedStep;
  private boolean skipping;
  private volatile Scheduling scheduling = Scheduling.DEFAULT;

  private record Step(StepType type, boolean backwards) {}

  public GpuRunControl(
      EngineSession gpu,
      ProgramContext program,
      BreakpointInstaller breakpoints,
      SourcePaths sources) {
    super(gpu, program, IRunControl.class, IRunControl2.class);
    this.breakpoints = breakpoints;
    this.sources = sources;
    gpu.connection()
        .addListener(
            new EngineListener() {
              @Override
              public void schedulingChanged(Scheduling changed) {
                scheduling = changed;
              }
            });
  }

  /** For any thread. */
  public Scheduling scheduling() {
    return scheduling;
  }

  @Override
  void changed(GpuSession.Change change) {
    switch (change) {
      case RAN -> announceRun();
      case STOPPED -> announceStop();
      case ENDED -> dispatch(new RunEvents.Exited(program));
      default -> {}
    }
  }

  private void announceRun() {
    SessionSnapshot started = gpu.snapshot();
    Runnable announcement =
        () -> {
          if (started.equals(gpu.snapshot())) {
            queuedStep = null;
            dispatch(new RunEvents.Resumed(program));
          }
        };
    if (started.state() == GpuSession.State.STEPPING) {
      getExecutor().schedule(announcement, SLOW_STEP_MILLIS, TimeUnit.MILLISECONDS);
    } else {
      announcement.run();
    }
  }

  private void announceStop() {
    Step next = queuedStep;
    queuedStep = null;
    stepRequested = false;
    skipBreakpoints(false);
    if (reason() == StateChangeReason.STEP) {
      getExecutor().schedule(this::announceStep, HEAD_START_MILLIS, TimeUnit.MILLISECONDS);
    } else {
      dispatch(new RunEvents.Suspended(program, reason()));
    }
    if (next != null && reason() == StateChangeReason.STEP && canStep(next.type())) {
      step(next, new ImmediateRequestMonitor());
    }
  }

  /** If the program has moved on meanwhile, its next stop is announced instead. */
  private void announceStep() {
    if (gpu.snapshot().isStopped()) {
      dispatch(new RunEvents.Suspended(program, reason()));
    }
  }

  private void skipBreakpoints(boolean skip) {
    if (skipping != skip) {
      skipping = skip;
      breakpoints.setPaused(skip);
    }
  }

  private StateChangeReason reason() {
    return gpu.lastStop()
        .map(stopped -> RunEvents.reasonFor(stopped.stop().cause()))
        .orElse(StateChangeReason.UNKNOWN);
  }

  @Override
  public void getExecutionData(
      IExecutionDMContext context, DataRequestMonitor<IExecutionDMData> monitor) {
    StateChangeReason reason = reason();
    IExecutionDMData data = () -> reason;
    monitor.done(data);
  }

  @Override
  public void getExecutionContexts(
      IContainerDMContext container, DataRequestMonitor<IExecutionDMContext[]> monitor) {
    monitor.done(new IExecutionDMContext[] {program});
  }

  @Override
  public boolean isSuspended(IExecutionDMContext context) {
    return gpu.snapshot().isStopped();
  }

  @Override
  public boolean isStepping(IExecutionDMContext context) {
    return stepRequested || gpu.state() == GpuSession.State.STEPPING;
  }

  @Override
  public void canResume(IExecutionDMContext context, DataRequestMonitor<Boolean> monitor) {
    monitor.done(isSuspended(context) && !gpu.isReadOnly());
  }

  @Override
  public void resume(IExecutionDMContext context, RequestMonitor monitor) {
    Monitors.complete(monitor, () -> resumeTo(null));
  }

  @Override
  public void canSuspend(IExecutionDMContext context, DataRequestMonitor<Boolean> monitor) {
    GpuSession.State state = gpu.state();
    monitor.done(
        state == GpuSession.State.RUNNING
            || state == GpuSession.State.STEPPING
            || gpu.lastStop().filter(stopped -> stopped.stop().othersRun()).isPresent());
  }

  @Override
  public void suspend(IExecutionDMContext context, RequestMonitor monitor) {
    Monitors.complete(monitor, gpu.engine()::suspend);
  }

  @Override
  public void canStep(
      IExecutionDMContext context, StepType type, DataRequestMonitor<Boolean> monitor) {
    monitor.done(canStep(type));
  }

  /** For any thread. */
  public boolean canStep(StepType type) {
    return gpu.focus()
        .filter(_ -> !gpu.isReadOnly())
        .filter(
            focused ->
                kindOf(type, focused) != StepKind.RETURN
                    || focused.focus().frame() + 1 < focused.detail().stack().frames().size())
        .isPresent();
  }

  @Override
  public void step(IExecutionDMContext context, StepType type, RequestMonitor monitor) {
    step(new Step(type, false), monitor);
  }

  /** A step of return goes back to the call. */
  public void stepBack(StepType type, RequestMonitor monitor) {
    step(new Step(type, true), monitor);
  }

  public void resumeBack(RequestMonitor monitor) {
    Monitors.complete(monitor, gpu.engine()::resumeBack);
  }

  /** One step that is asked for during another waits for it, so that a held key keeps stepping. */
  private void step(Step step, RequestMonitor monitor) {
    if (isStepping(program)) {
      queuedStep = step;
      monitor.done();
      return;
    }
    Monitors.complete(monitor, () -> startStep(step));
  }

  private CompletableFuture<Void> startStep(Step step) {
    FocusedWave focused =
        gpu.focus().orElseThrow(() -> new LanescopeException("No wave is suspended to step."));
    stepRequested = true;
    var request = new Engine.StepRequest(focused.focus(), kindOf(step.type(), focused));
    return (step.backwards() ? gpu.engine().stepBack(request) : gpu.engine().step(request))
        .whenComplete((started, failure) -> stepRequested &= failure == null);
  }

  private static StepKind kindOf(StepType type, FocusedWave focused) {
    boolean hasLines =
        focused.detail().stack().frames().stream()
            .anyMatch(frame -> frame.location().line() != null);
    return switch (type) {
      case STEP_INTO -> hasLines ? StepKind.INTO : StepKind.INSTRUCTION;
      case STEP_OVER -> hasLines ? StepKind.OVER : StepKind.INSTRUCTION_OVER;
      case INSTRUCTION_STEP_INTO -> StepKind.INSTRUCTION;
      case INSTRUCTION_STEP_OVER -> StepKind.INSTRUCTION_OVER;
      case STEP_RETURN, INSTRUCTION_STEP_RETURN -> StepKind.RETURN;
    };
  }

  @Override
  public void canRunToLine(
      IExecutionDMContext context, String file, int line, DataRequestMonitor<Boolean> monitor) {
    canResume(context, monitor);
  }

  @Override
  public void runToLine(
      IExecutionDMContext context, String file, int line, boolean skip, RequestMonitor monitor) {
    var site = new BreakpointSite.AtLine(new SourceLine(sources.recordedPath(file), line));
    Monitors.complete(monitor, () -> runTo(site, skip));
  }

  @Override
  public void canRunToAddress(
      IExecutionDMContext context, IAddress address, DataRequestMonitor<Boolean> monitor) {
    canResume(context, monitor);
  }

  @Override
  public void runToAddress(
      IExecutionDMContext context, IAddress address, boolean skip, RequestMonitor monitor) {
    var site = new BreakpointSite.AtAddress(address.getValue().longValue());
    Monitors.complete(monitor, () -> runTo(site, skip));
  }

  private CompletableFuture<Void> runTo(BreakpointSite site, boolean skip) {
    skipBreakpoints(skip);
    return resumeTo(site)
        .whenComplete(
            (resumed, failure) -> {
              if (failure != null) {
                skipBreakpoints(false);
              }
            });
  }

  private CompletableFuture<Void> resumeTo(@Nullable BreakpointSite destination) {
    return gpu.engine()
        .resumeFrom(
            new ControlRequests.ResumeRequest(gpu.snapshot().focus().orElse(null), destination));
  }

  @Override
  public void canMoveToLine(
      IExecutionDMContext context,
      String file,
      int line,
      boolean resume,
      DataRequestMonitor<Boolean> monitor) {
    monitor.done(false);
  }

  @Override
  public void moveToLine(
      IExecutionDMContext context, String file, int line, boolean resume, RequestMonitor monitor) {
    Monitors.unsupported(monitor, NO_JUMPS);
  }

  @Override
  public void canMoveToAddress(
      IExecutionDMContext context,
      IAddress address,
      boolean resume,
      DataRequestMonitor<Boolean> monitor) {
    monitor.done(false);
  }

  @Override
  public void moveToAddress(
      IExecutionDMContext context, IAddress address, boolean resume, RequestMonitor monitor) {
    Monitors.unsupported(monitor, NO_JUMPS);
  }
}
