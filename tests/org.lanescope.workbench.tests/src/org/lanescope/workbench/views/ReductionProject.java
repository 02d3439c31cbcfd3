package org.lanescope.workbench.views;

import org.eclipse.core.runtime.CoreException;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.debug.core.ILaunchManager;
import org.eclipse.debug.ui.DebugUITools;
import org.lanescope.examples.ExampleProject;
import org.lanescope.examples.ShippedExample;
import org.lanescope.ui.GpuDebugPerspective;
import org.lanescope.workbench.harness.Debuggee;
import org.lanescope.workbench.harness.Projects;
import org.lanescope.workbench.harness.Ui;

/** The reduction example, in the GPU Debug perspective. */
record ReductionProject(ExampleProject example) {
  static ReductionProject create() throws CoreException {
    Ui.showPerspective(GpuDebugPerspective.ID);
    DebugUITools.getPreferenceStore()
        .setValue("org.eclipse.debug.ui.switch_perspective_on_suspend", "never");
    return new ReductionProject(
        ExampleProject.create(ShippedExample.REDUCTION, "réduction 1", null, null));
  }

  /** Presses Debug, which builds first, and waits for the stop. */
  Debuggee debug() {
    Debuggee debuggee =
        Debuggee.startedBy(() -> DebugUITools.launch(configuration(), ILaunchManager.DEBUG_MODE));
    debuggee.awaitStop(1);
    return debuggee;
  }

  ILaunchConfiguration configuration() {
    return DebugPlugin.getDefault()
        .getLaunchManager()
        .getLaunchConfiguration(example.project().getFile("reduce.launch"));
  }

  void remove(String text) throws CoreException {
    // Files written within one tick of the file system's clock are equally new.
    long built = example.program().getLocalTimeStamp();
    Ui.waitUntil("the clock to move on", () -> System.currentTimeMillis() > built + 20);
    String source = example.source().readString();
    Projects.write(example.project(), example.source().getName(), source.replace(text, ""));
  }

  int lineOf(String text) throws CoreException {
    return (int) example.source().readString().lines().takeWhile(l -> !l.contains(text)).count()
        + 1;
  }
}
