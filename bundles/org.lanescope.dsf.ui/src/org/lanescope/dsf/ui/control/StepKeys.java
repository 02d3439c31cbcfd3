package org.lanescope.dsf.ui.control;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.eclipse.cdt.debug.core.model.ISteppingModeTarget;
import org.eclipse.cdt.dsf.concurrent.ImmediateRequestMonitor;
import org.eclipse.cdt.dsf.concurrent.RequestMonitor;
import org.eclipse.cdt.dsf.debug.service.IRunControl.StepType;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.expressions.EvaluationResult;
import org.eclipse.core.expressions.Expression;
import org.eclipse.core.expressions.ExpressionInfo;
import org.eclipse.core.expressions.IEvaluationContext;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.debug.core.ILaunch;
import org.eclipse.debug.ui.DebugUITools;
import org.eclipse.debug.ui.contexts.DebugContextEvent;
import org.eclipse.debug.ui.contexts.IDebugContextListener;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.ui.ISources;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.handlers.IHandlerActivation;
import org.eclipse.ui.handlers.IHandlerService;
import org.eclipse.ui.statushandlers.StatusManager;
import org.jspecify.annotations.Nullable;
import org.lanescope.dsf.GpuSession;
import org.lanescope.dsf.launch.DebugModel;
import org.lanescope.dsf.launch.GpuLaunch;

/**
 * Serves the keys that step and resume, from when a GPU session is selected until something else
 * is. The Platform's handlers need a selection, and the Debug view has none while it replaces the
 * selected frame, so they drop a key that is pressed then. Used on the UI thread.
 */
public final class StepKeys implements IDebugContextListener {
  private static final String COMMANDS = "org.eclipse.debug.ui.commands.";
  private static final String REVERSE = "org.eclipse.cdt.debug.ui.command.";
  private static final StepKeys INSTANCE = new StepKeys();

  private final List<IHandlerActivation> activations = new ArrayList<>();
  private @Nullable DebugModel served;

  private StepKeys() {}

  /** Starts following the selection, if that has not been done. Any thread may call this. */
  public static void install() {
    PlatformUI.getWorkbench()
        .getDisplay()
        .asyncExec(
            () -> {
              DebugUITools.getDebugContextManager().addDebugContextListener(INSTANCE);
              INSTANCE.select(DebugUITools.getDebugContext());
            });
  }

  @Override
  public void debugContextChanged(DebugContextEvent event) {
    if (event.getContext() instanceof IStructuredSelection selection) {
      select(selection.getFirstElement());
    }
  }

  private void select(@Nullable Object element) {
    if (element != null) {
      serve(Adapters.adapt(element, ILaunch.class) instanceof GpuLaunch gpu ? gpu.model() : null);
    } else if (served != null && served.session().state() == GpuSession.State.ENDED) {
      serve(null);
    }
  }

  private void serve(@Nullable DebugModel model) {
    if (model == served) {
      return;
    }
    served = model;
    handlers().deactivateHandlers(activations);
    activations.clear();
    if (model != null) {
      activate(
          COMMANDS + "Resume",
          () -> model.session().snapshot().isStopped() && !model.session().isReadOnly(),
          model,
          done -> model.runControl().resume(model.program(), done));
      activate(
          REVERSE + "reverseResume",
          () -> model.session().snapshot().isStopped() && model.recorder().isOn(),
          model,
          model.runControl()::resumeBack);
      activateStep(
          "StepInto", "reverseStepInto", model, StepType.STEP_INTO, StepType.INSTRUCTION_STEP_INTO);
      activateStep(
          "StepOver", "reverseStepOver", model, StepType.STEP_OVER, StepType.INSTRUCTION_STEP_OVER);
      activateStep(
          "StepReturn", "uncall", model, StepType.STEP_RETURN, StepType.INSTRUCTION_STEP_RETURN);
    }
  }

  private void activateStep(
      String name, String reverseName, DebugModel model, StepType line, StepType instruction) {
    Supplier<StepType> type =
        () ->
            model.program().getAdapter(ISteppingModeTarget.class)
                        instanceof ISteppingModeTarget mode
                    && mode.isInstructionSteppingEnabled()
                ? instruction
                : line;
    activate(
        REVERSE + reverseName,
        () -> model.recorder().isOn() && model.runControl().canStep(type.get()),
        model,
        done -> model.runControl().stepBack(type.get(), done));
    activate(
        COMMANDS + name,
        () -> model.runControl().canStep(type.get()),
        model,
        done -> model.runControl().step(model.program(), type.get(), done));
  }

  private void activate(
      String id, BooleanSupplier enabled, DebugModel model, Consumer<RequestMonitor> action) {
    var handler =
        new AbstractHandler() {
          @Override
          public boolean isEnabled() {
            return enabled.getAsBoolean();
          }

          @Override
          public @Nullable Object execute(ExecutionEvent event) {
            model.session().execute(() -> action.accept(showingRefusal(model)));
            return null;
          }
        };
    activations.add(handlers().activateHandler(id, handler, new Foremost()));
  }

  private static RequestMonitor showingRefusal(DebugModel model) {
    return new ImmediateRequestMonitor() {
      @Override
      protected void handleFailure() {
        if (model.session().snapshot().isStopped()) {
          StatusManager.getManager().handle(getStatus(), StatusManager.SHOW);
        }
      }
    };
  }

  private static IHandlerService handlers() {
    return PlatformUI.getWorkbench().getService(IHandlerService.class);
  }

  /** Always holds. The variable that it names ranks its handler above those of action sets. */
  private static final class Foremost extends Expression {
    @Override
    public EvaluationResult evaluate(IEvaluationContext context) {
      return EvaluationResult.TRUE;
    }

    @Override
    public void collectExpressionInfo(ExpressionInfo info) {
      info.addVariableNameAccess(ISources.ACTIVE_CURRENT_SELECTION_NAME);
    }
  }
}
