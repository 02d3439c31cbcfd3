package org.lanescope.launch.ui;

import org.eclipse.cdt.launch.ui.CArgumentsTab;
import org.eclipse.cdt.launch.ui.CMainTab2;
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
        new CMainTab2(),
        new CArgumentsTab(),
        new EnvironmentTab(),
        GpuTab.forAnyTarget(ILaunchManager.DEBUG_MODE.equals(mode)),
        new SourceLookupTab(),
        new CommonTab());
  }
}
