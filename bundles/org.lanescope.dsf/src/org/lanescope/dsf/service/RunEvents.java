package org.lanescope.dsf.service;

import org.eclipse.cdt.dsf.debug.service.IRunControl.IExecutionDMContext;
import org.eclipse.cdt.dsf.debug.service.IRunControl.IExitedDMEvent;
import org.eclipse.cdt.dsf.debug.service.IRunControl.IResumedDMEvent;
import org.eclipse.cdt.dsf.debug.service.IRunControl.ISuspendedDMEvent;
import org.eclipse.cdt.dsf.debug.service.IRunControl.StateChangeReason;
import org.lanescope.core.Stop;

/** The events by which DSF's views learn that the program ran, stopped or ended. */
final class RunEvents {
  private RunEvents() {}

  static StateChangeReason reasonFor(Stop.Cause cause) {
    return switch (cause) {
      case BREAKPOINT, KERNEL_ENTRY -> StateChangeReason.BREAKPOINT;
      case WATCHPOINT -> StateChangeReason.WATCHPOINT;
      case STEP -> StateChangeReason.STEP;
      case WAVE_ENDED -> StateChangeReason.CONTAINER;
      case SUSPENDED, HISTORY_START, LAST_WRITE, LANE_MASKED -> StateChangeReason.USER_REQUEST;
      case EXCEPTION, FINDING -> StateChangeReason.EXCEPTION;
    };
  }

  record Suspended(IExecutionDMContext getDMContext, StateChangeReason getReason)
      implements ISuspendedDMEvent {}

  record Resumed(IExecutionDMContext getDMContext) implements IResumedDMEvent {
    @Override
    public StateChangeReason getReason() {
      return StateChangeReason.USER_REQUEST;
    }
  }

  record Exited(IExecutionDMContext getDMContext) implements IExitedDMEvent {}
}
