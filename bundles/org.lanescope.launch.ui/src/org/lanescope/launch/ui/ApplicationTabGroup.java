package org.lanescope.launch.ui;

import org.eclipse.debug.core.ILaunchManager;
import org.eclipse.debug.ui.AbstractLaunchConfigurationTabGroup;
import org.eclipse.debug.ui.CommonTab;
import org.eclipse.debug.ui.EnvironmentTab;
import org.eclipse.debug.ui.ILaunchConfigurationDialog;
import org.eclipse.debug.ui.sourcelookup.SourceLookupTab;

/** The tabs of a C/C++ Application, with the GPU tab where that has its Debugger tab. */
public final class ApplicationTabGroup extends AbstractLaunchConfigurationTabGroup {
  @Override
  public void createTabs(ILaunchConfigurationDialog dialog, String mode) {
    setTabs(
        new ProgramTabs.Main(),
        new ProgramTabs.Arguments(),
        new EnvironmentTab(),
        GpuTab.forAnyTarget(ILaunchManager.DEBUG_MODE.equals(mode)),
        new RemoteTab(),
        new SourceLookupTab(),
        new CommonTab());
  }
}
