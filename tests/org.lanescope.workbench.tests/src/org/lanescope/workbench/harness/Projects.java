package org.lanescope.workbench.harness;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import org.eclipse.cdt.core.CCProjectNature;
import org.eclipse.cdt.core.CCorePlugin;
import org.eclipse.cdt.core.CProjectNature;
import org.eclipse.cdt.core.model.CoreModel;
import org.eclipse.cdt.core.settings.model.ICProjectDescription;
import org.eclipse.cdt.core.settings.model.extension.impl.CDataFactory;
import org.eclipse.cdt.core.settings.model.extension.impl.CDefaultConfigurationData;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.debug.core.IBreakpointManager;
import org.eclipse.debug.core.ILaunch;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.debug.core.ILaunchManager;

/** Makes projects and their files, and empties the workspace again. */
public final class Projects {
  private Projects() {}

  public static IProject plain(String name) throws CoreException {
    IProject project = ResourcesPlugin.getWorkspace().getRoot().getProject(name);
    project.create(null);
    project.open(null);
    return project;
  }

  public static IProject cpp(String name) throws CoreException {
    IProject project = plain(name);
    CProjectNature.addCNature(project, null);
    CCProjectNature.addCCNature(project, null);
    var data = new CDefaultConfigurationData("default", "Default", null);
    data.initEmptyData();
    CDataFactory.getDefault().setModified(data, false);
    ICProjectDescription settings = CoreModel.getDefault().createProjectDescription(project, false);
    settings.createConfiguration(CCorePlugin.DEFAULT_PROVIDER_ID, data);
    CoreModel.getDefault().setProjectDescription(project, settings);
    return project;
  }

  public static IFile write(IProject project, String name, String text) throws CoreException {
    IFile file = project.getFile(name);
    file.write(text.getBytes(StandardCharsets.UTF_8), true, false, false, null);
    return file;
  }

  /** Copies a file with its permissions. */
  public static IFile copy(Path original, IProject project, String name)
      throws CoreException, IOException {
    IFile file = project.getFile(name);
    Files.copy(original, file.getLocation().toPath(), StandardCopyOption.COPY_ATTRIBUTES);
    file.refreshLocal(IResource.DEPTH_ZERO, null);
    return file;
  }

  /** Removes every launch, breakpoint, editor, launch configuration and project. */
  public static void removeAll() throws CoreException {
    ILaunchManager launches = DebugPlugin.getDefault().getLaunchManager();
    for (ILaunch launch : launches.getLaunches()) {
      new Debuggee(launch).close();
    }
    IBreakpointManager breakpoints = DebugPlugin.getDefault().getBreakpointManager();
    breakpoints.removeBreakpoints(breakpoints.getBreakpoints(), true);
    Ui.run(() -> Ui.page().closeAllEditors(false));
    for (ILaunchConfiguration configuration : launches.getLaunchConfigurations()) {
      configuration.delete();
    }
    for (IProject project : ResourcesPlugin.getWorkspace().getRoot().getProjects()) {
      project.delete(true, true, null);
    }
  }
}
