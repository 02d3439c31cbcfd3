package org.lanescope.launch;

import java.util.HashMap;
import java.util.Map;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.debug.core.ILaunch;
import org.eclipse.debug.core.commands.IDebugCommandHandler;
import org.eclipse.debug.core.model.IDisconnect;
import org.eclipse.debug.core.model.IProcess;
import org.eclipse.debug.core.model.IStreamMonitor;
import org.eclipse.debug.core.model.RuntimeProcess;

/** The program's row and Console. With it selected, the Run menu still acts on the session. */
final class ProgramProcess extends RuntimeProcess implements IDisconnect, WaveDumper {
  /** Has the Console connect the debugger's notices, for which this adapts to a stream monitor. */
  private static final String TYPE = "org.lanescope.launch.program";

  private final IStreamMonitor notices;
  private volatile boolean detached;

  private ProgramProcess(
      ILaunch launch, ProgramRun run, String name, Map<String, String> attributes) {
    // Set first, because the Platform's constructor announces the process to the Console.
    notices = run.notices();
    super(launch, run, name, attributes);
    // The Console's title then names the target too, however far its text has scrolled.
    setAttribute(ATTR_PROCESS_LABEL, name);
  }

  /** The Platform's constructor adds the process to the launch. */
  static IProcess addTo(
      ILaunch launch, ProgramRun run, String name, Map<String, String> attributes) {
    Map<String, String> typed = new HashMap<>(attributes);
    typed.put(ATTR_PROCESS_TYPE, TYPE);
    String place = run.prefix().map(prefix -> ", through " + prefix).orElse("");
    return new ProgramProcess(launch, run, name + place, typed);
  }

  /** A closing workbench disconnects what it can, and terminates the rest. */
  @Override
  public boolean canDisconnect() {
    return getSystemProcess() instanceof ProgramRun run && run.canDetach();
  }

  @Override
  public void disconnect() {
    if (getSystemProcess() instanceof ProgramRun run && run.canDetach()) {
      detached = true;
      run.detach();
    }
  }

  @Override
  public boolean isDisconnected() {
    return detached;
  }

  @Override
  public void dumpWaves(IProgressMonitor monitor) {
    if (getSystemProcess() instanceof ProgramRun run) {
      run.dumpWaves(monitor);
    }
  }

  @Override
  public String getLabel() {
    return super.getLabel() + (detached ? ", detached and left running" : "");
  }

  @Override
  public <T> T getAdapter(Class<T> type) {
    if (type == IStreamMonitor.class) {
      return type.cast(notices);
    }
    return IDebugCommandHandler.class.isAssignableFrom(type)
        ? getLaunch().getAdapter(type)
        : super.getAdapter(type);
  }
}
