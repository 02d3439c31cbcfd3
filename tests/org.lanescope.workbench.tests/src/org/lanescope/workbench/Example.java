package org.lanescope.workbench;

import org.eclipse.core.resources.IProject;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.debug.core.ILaunch;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.debug.ui.DebugUITools;
import org.lanescope.examples.ExampleProject;
import org.lanescope.examples.ReadyExample;
import org.lanescope.ui.GpuDebugPerspective;
import org.lanescope.workbench.harness.Debuggee;
import org.lanescope.workbench.harness.Ui;

/** The example project, as a new user finds it. */
record Example(IProject project) implements AutoCloseable {
  static Example open() throws CoreException {
    ReadyExample.prepare();
    Ui.showPerspective(GpuDebugPerspective.ID);
    return new Example(ExampleProject.find().orElseThrow().project());
  }

  /** Launches as the Debug and Run buttons do: in a job, and with a build first. */
  Debuggee press(String mode) {
    return Debuggee.startedBy(() -> DebugUITools.launch(configuration(), mode));
  }

  ILaunchConfiguration configuration() {
    return DebugPlugin.getDefault()
        .getLaunchManager()
        .getLaunchConfiguration(project.getFile("pairs.launch"));
  }

  @Override
  public void close() throws CoreException {
    for (ILaunch launch : DebugPlugin.getDefault().getLaunchManager().getLaunches()) {
      new Debuggee(launch).close();
    }
    Ui.run(() -> Ui.page().closeAllEditors(false));
    project.delete(true, true, null);
  }
}
