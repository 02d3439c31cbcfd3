package org.lanescope.launch;

import java.util.Map;
import org.eclipse.debug.core.ILaunch;
import org.eclipse.debug.core.commands.IDebugCommandHandler;
import org.eclipse.debug.core.model.IProcess;
import org.eclipse.debug.core.model.RuntimeProcess;

/** The program's row and Console. With it selected, the Run menu still acts on the session. */
final class ProgramProcess extends RuntimeProcess {
  private ProgramProcess(ILaunch launch, Process run, String name, Map<String, String> attributes) {
    super(launch, run, name, attributes);
  }

  /** The Platform's constructor adds the process to the launch. */
  static IProcess addTo(ILaunch launch, Process run, String name, Map<String, String> attributes) {
    return new ProgramProcess(launch, run, name, attributes);
  }

  @Override
  public <T> T getAdapter(Class<T> type) {
    return IDebugCommandHandler.class.isAssignableFrom(type)
        ? getLaunch().getAdapter(type)
        : super.getAdapter(type);
  }
}
