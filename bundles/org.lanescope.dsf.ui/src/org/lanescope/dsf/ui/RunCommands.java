package org.lanescope.dsf.ui;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.eclipse.cdt.debug.core.model.IReverseResumeHandler;
import org.eclipse.cdt.debug.core.model.IReverseStepIntoHandler;
import org.eclipse.cdt.debug.core.model.IReverseStepOverHandler;
import org.eclipse.cdt.debug.core.model.IReverseToggleHandler;
import org.eclipse.cdt.debug.core.model.ISteppingModeTarget;
import org.eclipse.cdt.debug.core.model.IUncallHandler;
import org.eclipse.cdt.dsf.concurrent.DataRequestMonitor;
import org.eclipse.cdt.dsf.concurrent.ImmediateDataRequestMonitor;
import org.eclipse.cdt.dsf.concurrent.ImmediateRequestMonitor;
import org.eclipse.cdt.dsf.concurrent.RequestMonitor;
import org.eclipse.cdt.dsf.debug.service.IRunControl.StepType;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.debug.core.commands.IDebugCommandRequest;
import org.eclipse.debug.core.commands.IDisconnectHandler;
import org.eclipse.debug.core.commands.IEnabledStateRequest;
import org.eclipse.debug.core.commands.IResumeHandler;
import org.eclipse.debug.core.commands.IStepIntoHandler;
import org.eclipse.debug.core.commands.IStepOverHandler;
import org.eclipse.debug.core.commands.IStepReturnHandler;
import org.eclipse.debug.core.commands.ISuspendHandler;
import org.eclipse.debug.core.commands.ITerminateHandler;
import org.lanescope.dsf.GpuSession;
import org.lanescope.dsf.context.ProgramContext;
import org.lanescope.dsf.launch.DebugModel;
import org.lanescope.dsf.launch.GpuLaunch;
import org.lanescope.dsf.service.GpuRunControl;
import org.lanescope.dsf.ui.reverse.ReverseToggle;

/**
 * The handlers of the Run menu. CDT's own need a selected thread; these act on the session, so they
 * work from every row, and when no wave is resident.
 */
final class RunCommands {
  private final DebugModel model;
  private final GpuRunControl control;
  private final ProgramContext program;

  private RunCommands(DebugModel model) {
    this.model = model;
    this.control = model.runControl();
    this.program = model.program();
  }

  static Map<Class<?>, Object> handlers(DebugModel model, ISteppingModeTarget mode) {
    var commands = new RunCommands(model);
    Map<Class<?>, Object> handlers = new HashMap<>(commands.handlers(mode));
    handlers.putAll(commands.reverseHandlers(mode));
    return handlers;
  }

  private Map<Class<?>, Object> handlers(ISteppingModeTarget mode) {
    GpuLaunch launch = model.launch();
    return Map.of(
        IResumeHandler.class,
        new Handler(can -> control.canResume(program, can), done -> control.resume(program, done)),
        ISuspendHandler.class,
        new Handler(
            can -> control.canSuspend(program, can), done -> control.suspend(program, done)),
        IStepIntoHandler.class,
        step(mode, StepType.STEP_INTO, StepType.INSTRUCTION_STEP_INTO),
        IStepOverHandler.class,
        step(mode, StepType.STEP_OVER, StepType.INSTRUCTION_STEP_OVER),
        IStepReturnHandler.class,
        step(mode, StepType.STEP_RETURN, StepType.INSTRUCTION_STEP_RETURN),
        ITerminateHandler.class,
        new Handler(
            can -> can.done(launch.canTerminate()),
            done -> end("Terminate GPU program", _ -> launch.terminate(), done)),
        IDisconnectHandler.class,
        new Handler(
            can -> can.done(launch.canDisconnect()),
            done -> end("Detach from GPU program", _ -> launch.disconnect(), done)));
  }

  private Map<Class<?>, Object> reverseHandlers(ISteppingModeTarget mode) {
    return Map.of(
        IReverseToggleHandler.class,
        new ReverseToggle(model.recorder()),
        IReverseResumeHandler.class,
        new Handler(ifRecording(can -> control.canResume(program, can)), control::resumeBack),
        IReverseStepIntoHandler.class,
        stepBack(mode, StepType.STEP_INTO, StepType.INSTRUCTION_STEP_INTO),
        IReverseStepOverHandler.class,
        stepBack(mode, StepType.STEP_OVER, StepType.INSTRUCTION_STEP_OVER),
        IUncallHandler.class,
        stepBack(mode, StepType.STEP_RETURN, StepType.INSTRUCTION_STEP_RETURN));
  }

  private Handler stepBack(ISteppingModeTarget mode, StepType byLine, StepType byInstruction) {
    Supplier<StepType> type = () -> mode.isInstructionSteppingEnabled() ? byInstruction : byLine;
    return new Handler(
        ifRecording(can -> control.canStep(program, type.get(), can)),
        done -> control.stepBack(type.get(), done));
  }

  private Consumer<DataRequestMonitor<Boolean>> ifRecording(
      Consumer<DataRequestMonitor<Boolean>> enablement) {
    return can ->
        model
            .recorder()
            .settled()
            .thenRun(
                () -> {
                  if (model.recorder().isOn()) {
                    enablement.accept(can);
                  } else {
                    can.done(false);
                  }
                });
  }

  private Handler step(ISteppingModeTarget mode, StepType byLine, StepType byInstruction) {
    Supplier<StepType> type = () -> mode.isInstructionSteppingEnabled() ? byInstruction : byLine;
    return new Handler(
        can -> control.canStep(program, type.get(), can),
        done -> control.step(program, type.get(), done));
  }

  /** Ending a session waits for its engine, so it takes a job. */
  private static void end(String name, ICoreRunnable ending, RequestMonitor done) {
    Job.createSystem(
            name,
            progress -> {
              try {
                ending.run(progress);
              } catch (CoreException e) {
                done.setStatus(e.getStatus());
              }
              done.done();
            })
        .schedule();
  }

  /** The handler interfaces only mark which command is meant, so one class serves for all. */
  private final class Handler
      implements IResumeHandler,
          ISuspendHandler,
          IStepIntoHandler,
          IStepOverHandler,
          IStepReturnHandler,
          IReverseResumeHandler,
          IReverseStepIntoHandler,
          IReverseStepOverHandler,
          IUncallHandler,
          ITerminateHandler,
          IDisconnectHandler {
    private final Consumer<DataRequestMonitor<Boolean>> enablement;
    private final Consumer<RequestMonitor> action;

    Handler(Consumer<DataRequestMonitor<Boolean>> enablement, Consumer<RequestMonitor> action) {
      this.enablement = enablement;
      this.action = action;
    }

    @Override
    public void canExecute(IEnabledStateRequest request) {
      var monitor =
          new ImmediateDataRequestMonitor<Boolean>() {
            @Override
            protected void handleCompleted() {
              request.setEnabled(isSuccess() && getData());
              request.done();
            }
          };
      model.session().execute(() -> enablement.accept(monitor));
    }

    /** The command stays enabled; the workbench shows the status of a request that failed. */
    @Override
    public boolean execute(IDebugCommandRequest request) {
      var monitor =
          new ImmediateRequestMonitor() {
            @Override
            protected void handleCompleted() {
              if (model.session().state() != GpuSession.State.ENDED) {
                request.setStatus(getStatus());
              }
              request.done();
            }
          };
      model.session().execute(() -> action.accept(monitor));
      return true;
    }
  }
}
