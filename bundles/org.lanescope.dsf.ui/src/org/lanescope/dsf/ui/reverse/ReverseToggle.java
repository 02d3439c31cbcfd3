package org.lanescope.dsf.ui.reverse;

import java.util.concurrent.CompletableFuture;
import org.eclipse.cdt.debug.core.model.IChangeReverseMethodHandler;
import org.eclipse.core.runtime.Status;
import org.eclipse.debug.core.commands.IDebugCommandRequest;
import org.eclipse.debug.core.commands.IEnabledStateRequest;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.commands.ICommandService;
import org.eclipse.ui.services.IEvaluationService;
import org.lanescope.core.LanescopeException;
import org.lanescope.dsf.Recorder;
import org.lanescope.protocol.Wire;

/** CDT's Reverse Toggle. Its "Software Trace" is the simulator's recording. */
public final class ReverseToggle implements IChangeReverseMethodHandler {
  private static final String COMMAND = "org.eclipse.cdt.debug.ui.command.reverseToggle";
  private static final String PROPERTY = "org.eclipse.cdt.debug.ui.isReverseDebuggingEnabled";

  private final Recorder recorder;
  private volatile ReverseDebugMethod wanted = ReverseDebugMethod.SOFTWARE;

  public ReverseToggle(Recorder recorder) {
    this.recorder = recorder;
    recorder.onChange(ReverseToggle::showOrHideActions);
  }

  @Override
  public void canExecute(IEnabledStateRequest request) {
    recorder
        .settled()
        .thenRun(
            () -> {
              request.setEnabled(recorder.isAvailable());
              request.done();
            });
  }

  @Override
  public boolean execute(IDebugCommandRequest request) {
    CompletableFuture<Void> turned =
        wanted == ReverseDebugMethod.HARDWARE
            ? CompletableFuture.failedFuture(
                new LanescopeException("A GPU has no hardware trace. Choose Software Trace."))
            : recorder.turn(wanted == ReverseDebugMethod.SOFTWARE);
    turned.whenComplete(
        (_, failure) -> {
          request.setStatus(
              failure == null ? Status.OK_STATUS : Status.error(Wire.messageOf(failure)));
          request.done();
        });
    return true;
  }

  @Override
  public void setReverseDebugMethod(ReverseDebugMethod method) {
    wanted = method;
  }

  @Override
  public ReverseDebugMethod getReverseDebugMethod(Object context) {
    return recorder.isOn() ? ReverseDebugMethod.SOFTWARE : ReverseDebugMethod.OFF;
  }

  @Override
  public ReverseDebugMethod getPreviousReverseDebugMethod(Object context) {
    return ReverseDebugMethod.SOFTWARE;
  }

  @Override
  public boolean toggleNeedsUpdating() {
    return true;
  }

  @Override
  public boolean isReverseToggled(Object context) {
    return recorder.isOn();
  }

  private static void showOrHideActions() {
    IWorkbench workbench = PlatformUI.getWorkbench();
    Display display = workbench.getDisplay();
    if (!display.isDisposed()) {
      display.asyncExec(
          () -> {
            if (!workbench.isClosing()) {
              workbench.getService(IEvaluationService.class).requestEvaluation(PROPERTY);
              workbench.getService(ICommandService.class).refreshElements(COMMAND, null);
            }
          });
    }
  }
}
