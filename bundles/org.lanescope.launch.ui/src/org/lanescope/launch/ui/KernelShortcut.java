package org.lanescope.launch.ui;

import static org.eclipse.cdt.debug.core.ICDTLaunchConfigurationConstants.ATTR_PROJECT_NAME;

import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.debug.core.ILaunchConfigurationType;
import org.eclipse.debug.core.ILaunchConfigurationWorkingCopy;
import org.eclipse.debug.core.ILaunchManager;
import org.eclipse.debug.ui.DebugUITools;
import org.eclipse.debug.ui.IDebugUIConstants;
import org.eclipse.ui.PlatformUI;
import org.lanescope.launch.LaunchAttributes;

/**
 * Debug As and Run As on a file of kernels. The first time, it opens the dialog for the arguments.
 */
public final class KernelShortcut extends ResourceShortcut {
  static void setDefaults(ILaunchConfigurationWorkingCopy configuration) {
    configuration.setAttribute(LaunchAttributes.BLOCK, "64");
    configuration.setAttribute(LaunchAttributes.STOP_ON_KERNEL_ENTRY, true);
    configuration.setAttribute(LaunchAttributes.CHECKS, LaunchAttributes.CHECKS_WHEN_NEW);
  }

  @Override
  void launch(IResource file, String mode) throws CoreException {
    ILaunchManager manager = DebugPlugin.getDefault().getLaunchManager();
    ILaunchConfigurationType type =
        manager.getLaunchConfigurationType(LaunchAttributes.KERNEL_TYPE);
    String project = file.getProject().getName();
    String path = file.getProjectRelativePath().toString();
    for (ILaunchConfiguration known : manager.getLaunchConfigurations(type)) {
      if (known.getAttribute(ATTR_PROJECT_NAME, "").equals(project)
          && known.getAttribute(LaunchAttributes.KERNEL_FILE, "").equals(path)) {
        DebugUITools.launch(known, mode);
        return;
      }
    }
    ILaunchConfigurationWorkingCopy configuration =
        type.newInstance(null, manager.generateLaunchConfigurationName(file.getName()));
    configuration.setAttribute(ATTR_PROJECT_NAME, project);
    configuration.setAttribute(LaunchAttributes.KERNEL_FILE, path);
    configuration.setMappedResources(new IResource[] {file});
    setDefaults(configuration);
    DebugUITools.openLaunchConfigurationDialog(
        PlatformUI.getWorkbench().getModalDialogShellProvider().getShell(),
        configuration.doSave(),
        mode.equals(ILaunchManager.DEBUG_MODE)
            ? IDebugUIConstants.ID_DEBUG_LAUNCH_GROUP
            : IDebugUIConstants.ID_RUN_LAUNCH_GROUP,
        null);
  }
}
