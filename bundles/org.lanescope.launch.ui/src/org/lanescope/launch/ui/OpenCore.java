package org.lanescope.launch.ui;

import static org.eclipse.cdt.debug.core.ICDTLaunchConfigurationConstants.ATTR_PROJECT_NAME;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IPath;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.debug.core.ILaunchConfigurationType;
import org.eclipse.debug.core.ILaunchConfigurationWorkingCopy;
import org.eclipse.debug.core.ILaunchManager;
import org.eclipse.debug.ui.DebugUITools;
import org.eclipse.ui.IEditorLauncher;
import org.eclipse.ui.statushandlers.StatusManager;
import org.lanescope.launch.LaunchAttributes;

/** Opens a GPU core, for a double click, Open File and Debug As. It reuses a configuration. */
public final class OpenCore extends ResourceShortcut implements IEditorLauncher {
  /** The runtime names a GPU core by the pid, as the kernel does a host core. */
  private static final Pattern NAMED_BY_PID = Pattern.compile("gpu(core\\.\\d+)");

  @Override
  public void open(IPath core) {
    try {
      DebugUITools.launch(configurationFor(core), ILaunchManager.DEBUG_MODE);
    } catch (CoreException e) {
      StatusManager.getManager().handle(e.getStatus(), StatusManager.SHOW);
    }
  }

  @Override
  void launch(IResource core, String mode) {
    Optional.ofNullable(core.getLocation()).ifPresent(this::open);
  }

  private static ILaunchConfiguration configurationFor(IPath core) throws CoreException {
    ILaunchManager manager = DebugPlugin.getDefault().getLaunchManager();
    ILaunchConfigurationType type = manager.getLaunchConfigurationType(LaunchAttributes.CORE_TYPE);
    for (ILaunchConfiguration known : manager.getLaunchConfigurations(type)) {
      if (known.getAttribute(LaunchAttributes.GPU_CORE, "").equals(core.toOSString())) {
        return known;
      }
    }
    ILaunchConfigurationWorkingCopy configuration =
        type.newInstance(null, manager.generateLaunchConfigurationName(core.lastSegment()));
    configuration.setAttribute(LaunchAttributes.GPU_CORE, core.toOSString());
    hostCoreBeside(core.toPath())
        .ifPresent(host -> configuration.setAttribute(LaunchAttributes.HOST_CORE, host.toString()));
    IFile inWorkspace = ResourcesPlugin.getWorkspace().getRoot().getFileForLocation(core);
    if (inWorkspace != null) {
      configuration.setAttribute(ATTR_PROJECT_NAME, inWorkspace.getProject().getName());
      configuration.setMappedResources(new IResource[] {inWorkspace});
    }
    return configuration.doSave();
  }

  private static Optional<Path> hostCoreBeside(Path core) {
    Matcher name = NAMED_BY_PID.matcher(core.getFileName().toString());
    return name.matches()
        ? Optional.of(core.resolveSibling(name.group(1))).filter(Files::isRegularFile)
        : Optional.empty();
  }
}
