package org.lanescope.launch.host;

import org.eclipse.cdt.dsf.concurrent.ImmediateRequestMonitor;
import org.eclipse.cdt.dsf.concurrent.RequestMonitor;
import org.eclipse.cdt.dsf.debug.service.IRunControl;
import org.eclipse.cdt.dsf.debug.service.IRunControl.IContainerResumedDMEvent;
import org.eclipse.cdt.dsf.debug.service.IRunControl.IContainerSuspendedDMEvent;
import org.eclipse.cdt.dsf.debug.service.IRunControl.IExecutionDMContext;
import org.eclipse.cdt.dsf.gdb.service.command.IGDBControl;
import org.eclipse.cdt.dsf.mi.service.command.events.IMIDMEvent;
import org.eclipse.cdt.dsf.mi.service.command.events.MISignalEvent;
import org.eclipse.cdt.dsf.service.DsfServiceEventHandler;
import org.eclipse.cdt.dsf.service.DsfSession;
import org.jspecify.annotations.Nullable;
import org.lanescope.dsf.GpuSession;

/**
 * Makes the two launches resume, suspend and end together. It lives on the thread of GDB's session.
 *
 * <p>A stop of the GPU suspends the host. A breakpoint of the host leaves the GPU running, since
 * the host's next steps may wait for it. The engine itself ends the GPU's side when GDB kills.
 */
public final class RunLink {
  /** What can be asked of the host. */
  private enum Move {
    SUSPEND,
    RESUME
  }

  private final GpuSession gpu;
  private final DsfSession gdb;
  private @Nullable IExecutionDMContext process;

  /** What the host has yet to be asked, to follow the GPU. */
  private @Nullable Move due;

  /** What the host has been asked. Its event is not the user's doing, and is not passed back. */
  private @Nullable Move asked;

  private boolean gpuStopped;

  private RunLink(GpuSession gpu, DsfSession gdb) {
    this.gpu = gpu;
    this.gdb = gdb;
  }

  static void connect(GpuSession gpu, DsfSession gdb) {
    RunLink link = new RunLink(gpu, gdb);
    GdbServices.post(gdb, () -> gdb.addServiceEventListener(link, null));
    gpu.addListener(link::gpuChanged);
  }

  /** On the GPU session's thread, where its state is that of this very change. */
  private void gpuChanged(GpuSession.Change change) {
    if (change == GpuSession.Change.ENDED) {
      GdbServices.post(gdb, this::endGdb);
    } else if (change == GpuSession.Change.STOPPED) {
      boolean whole = gpu.lastStop().filter(last -> !last.stop().othersRun()).isPresent();
      GdbServices.post(gdb, () -> gpuStopped(whole));
    } else if (change == GpuSession.Change.RAN && gpu.state() == GpuSession.State.RUNNING) {
      GdbServices.post(gdb, this::gpuResumed);
    }
  }

  private void endGdb() {
    GdbServices.find(gdb, IGDBControl.class)
        .ifPresent(control -> control.terminate(new ImmediateRequestMonitor()));
  }

  /** In non-stop mode a wave's stop holds neither the other waves nor the host. */
  private void gpuStopped(boolean whole) {
    if (whole) {
      gpuStopped = true;
      due = Move.SUSPEND;
      follow();
    }
  }

  private void gpuResumed() {
    if (gpuStopped) {
      gpuStopped = false;
      due = Move.RESUME;
      follow();
    }
  }

  @DsfServiceEventHandler
  public void hostResumed(IContainerResumedDMEvent event) {
    process = event.getDMContext();
    if (asked != Move.RESUME && gpuStopped) {
      gpuStopped = false;
      due = null;
      gpu.engine().resume();
    }
    answered();
  }

  @DsfServiceEventHandler
  public void hostSuspended(IContainerSuspendedDMEvent event) {
    process = event.getDMContext();
    if (!isInterrupt(event)) {
      due = null;
    } else if (asked != Move.SUSPEND) {
      gpu.engine().suspend();
    }
    answered();
  }

  private static boolean isInterrupt(IContainerSuspendedDMEvent event) {
    return event instanceof IMIDMEvent fromGdb
        && fromGdb.getMIEvent() instanceof MISignalEvent signal
        && "SIGINT".equals(signal.getName());
  }

  /** CDT's services hear of the event in no set order, so the next move waits for them. */
  private void answered() {
    asked = null;
    GdbServices.post(gdb, this::follow);
  }

  private void follow() {
    IRunControl control = GdbServices.find(gdb, IRunControl.class).orElse(null);
    Move move = due;
    if (move == null || asked != null || control == null || process == null) {
      return;
    }
    due = null;
    boolean suspended = control.isSuspended(process);
    if (move == Move.RESUME && suspended) {
      control.resume(process, ask(move));
    } else if (move == Move.SUSPEND && !suspended) {
      control.suspend(process, ask(move));
    }
  }

  /** A refusal means that the user has got in first, or that GDB is going. */
  private RequestMonitor ask(Move move) {
    asked = move;
    return new ImmediateRequestMonitor() {
      @Override
      protected void handleFailure() {
        if (asked == move) {
          answered();
        }
      }
    };
  }
}
