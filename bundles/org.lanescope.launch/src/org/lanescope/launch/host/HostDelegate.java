package org.lanescope.launch.host;

import java.util.ArrayList;
import java.util.List;
import org.eclipse.cdt.dsf.concurrent.ImmediateDataRequestMonitor;
import org.eclipse.cdt.dsf.concurrent.RequestMonitor;
import org.eclipse.cdt.dsf.concurrent.Sequence;
import org.eclipse.cdt.dsf.debug.service.IDsfDebugServicesFactory;
import org.eclipse.cdt.dsf.debug.service.IRunControl;
import org.eclipse.cdt.dsf.gdb.launching.GdbLaunch;
import org.eclipse.cdt.dsf.gdb.launching.GdbLaunchDelegate;
import org.eclipse.cdt.dsf.gdb.launching.ServicesLaunchSequence;
import org.eclipse.cdt.dsf.gdb.service.GdbDebugServicesFactory;
import org.eclipse.cdt.dsf.gdb.service.command.IGDBControl;
import org.eclipse.cdt.dsf.gdb.service.extensions.GDBRunControl_HEAD;
import org.eclipse.cdt.dsf.mi.service.MIBreakpointsManager;
import org.eclipse.cdt.dsf.mi.service.command.events.MIStoppedEvent;
import org.eclipse.cdt.dsf.service.DsfServiceEventHandler;
import org.eclipse.cdt.dsf.service.DsfSession;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IPath;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.debug.core.ILaunch;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.debug.core.ILaunchManager;
import org.lanescope.dsf.launch.DebugModel;

/** Starts CDT's own GDB launch, with the program that a GPU launch already has. */
final class HostDelegate extends GdbLaunchDelegate {
  private final DebugModel model;
  private final boolean remote;

  HostDelegate(DebugModel model, boolean remote) {
    this.model = model;
    this.remote = remote;
  }

  /** Returns false if it was cancelled. */
  boolean start(ILaunchConfiguration configuration, IProgressMonitor monitor) throws CoreException {
    ILaunchManager manager = DebugPlugin.getDefault().getLaunchManager();
    GdbLaunch launch = (GdbLaunch) getLaunch(configuration, ILaunchManager.DEBUG_MODE);
    RunLink.connect(model.session(), launch.getSession());
    manager.addLaunch(launch);
    OrderlyRemoval.ensure(launch);
    try {
      launch(configuration, ILaunchManager.DEBUG_MODE, launch, monitor);
    } finally {
      if (!launch.hasChildren()) {
        manager.removeLaunch(launch);
      }
    }
    return !monitor.isCanceled();
  }

  /** The engine has checked the program, which may be on another machine. */
  @Override
  protected IPath checkBinaryDetails(ILaunchConfiguration configuration) {
    return IPath.EMPTY;
  }

  @Override
  protected IDsfDebugServicesFactory newServiceFactory(
      ILaunchConfiguration configuration, String version) {
    return new GdbDebugServicesFactory(version, configuration) {
      @Override
      protected MIBreakpointsManager createBreakpointManagerService(DsfSession session) {
        return new HostBreakpoints(session, model);
      }

      @Override
      protected IRunControl createRunControlService(DsfSession session) {
        return new AllStopControl(session);
      }
    };
  }

  @Override
  protected Sequence getServicesSequence(
      DsfSession session, ILaunch launch, IProgressMonitor monitor) {
    List<Sequence.Step> settings =
        List.of(
            new Setting(session, "sysroot", remote ? "target:" : "/"),
            // Otherwise each stop and each resume takes a round trip for every breakpoint.
            new Setting(session, "breakpoint", "always-inserted", "on"));
    return new ServicesLaunchSequence(session, (GdbLaunch) launch, monitor) {
      @Override
      public Step[] getSteps() {
        List<Step> steps = new ArrayList<>(List.of(super.getSteps()));
        steps.addAll(settings);
        return steps.toArray(Step[]::new);
      }
    };
  }

  /** Sets one of GDB's variables, before the user's own command file is read. */
  private static final class Setting extends Sequence.Step {
    private final DsfSession session;
    private final String[] words;

    Setting(DsfSession session, String... words) {
      this.session = session;
      this.words = words;
    }

    @Override
    public void execute(RequestMonitor done) {
      IGDBControl gdb = GdbServices.find(session, IGDBControl.class).orElseThrow();
      gdb.queueCommand(
          gdb.getCommandFactory().createMIGDBSet(gdb.getContext(), words),
          new ImmediateDataRequestMonitor<>(done));
    }
  }

  /** CDT's run control, for a remote program that is held at its first instruction. */
  public static final class AllStopControl extends GDBRunControl_HEAD {
    private boolean connected;

    AllStopControl(DsfSession session) {
      super(session);
    }

    /** Showing the stop at which GDB connects would open an editor for the loader's source. */
    @Override
    @DsfServiceEventHandler
    public void eventDispatched(MIStoppedEvent event) {
      if (connected) {
        super.eventDispatched(event);
      }
      connected = true;
    }

    /**
     * GDB cannot change the breakpoints of a remote program that runs. Told so, CDT suspends it for
     * a moment, and shows nothing of that.
     */
    @Override
    public boolean isTargetAcceptingCommands() {
      return doCanResume(null);
    }
  }
}
