package org.lanescope.launch.ui;

import static org.eclipse.cdt.debug.core.ICDTLaunchConfigurationConstants.ATTR_PROGRAM_NAME;
import static org.eclipse.cdt.debug.core.ICDTLaunchConfigurationConstants.ATTR_PROJECT_NAME;

import java.util.ArrayList;
import java.util.List;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ILog;
import org.eclipse.core.runtime.IPath;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.debug.core.ILaunchConfigurationType;
import org.eclipse.debug.core.ILaunchConfigurationWorkingCopy;
import org.eclipse.debug.core.ILaunchManager;
import org.lanescope.launch.LaunchAttributes;

/** Finds and makes the "AMD GPU Application" configurations of a resource. */
final class Configurations {
  private Configurations() {}

  /** For a binary, those that start it; for any other resource, those of its project. */
  static List<ILaunchConfiguration> of(IResource resource) {
    boolean binary = Programs.isBinary(resource);
    List<ILaunchConfiguration> found = new ArrayList<>();
    try {
      for (ILaunchConfiguration candidate : manager().getLaunchConfigurations(type())) {
        if (binary ? starts(candidate, resource) : isInProjectOf(candidate, resource)) {
          found.add(candidate);
        }
      }
    } catch (CoreException e) {
      ILog.of(Configurations.class).log(e.getStatus());
    }
    return found;
  }

  static ILaunchConfiguration create(IFile program) throws CoreException {
    ILaunchConfigurationWorkingCopy configuration =
        type().newInstance(null, manager().generateLaunchConfigurationName(program.getName()));
    configuration.setAttribute(ATTR_PROJECT_NAME, program.getProject().getName());
    configuration.setAttribute(ATTR_PROGRAM_NAME, program.getProjectRelativePath().toString());
    configuration.setAttribute(LaunchAttributes.CHECKS, LaunchAttributes.CHECKS_WHEN_NEW);
    configuration.setMappedResources(new IResource[] {program.getProject()});
    return configuration.doSave();
  }

  private static boolean starts(ILaunchConfiguration configuration, IResource binary)
      throws CoreException {
    IPath program = IPath.fromOSString(configuration.getAttribute(ATTR_PROGRAM_NAME, "").strip());
    return program.isAbsolute()
        ? program.equals(binary.getLocation())
        : program.equals(binary.getProjectRelativePath()) && isInProjectOf(configuration, binary);
  }

  private static boolean isInProjectOf(ILaunchConfiguration configuration, IResource resource)
      throws CoreException {
    return configuration
        .getAttribute(ATTR_PROJECT_NAME, "")
        .equals(resource.getProject().getName());
  }

  private static ILaunchConfigurationType type() {
    return manager().getLaunchConfigurationType(LaunchAttributes.TYPE);
  }

  private static ILaunchManager manager() {
    return DebugPlugin.getDefault().getLaunchManager();
  }
}
