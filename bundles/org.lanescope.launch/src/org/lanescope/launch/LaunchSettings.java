package org.lanescope.launch;

import static org.eclipse.cdt.debug.core.ICDTLaunchConfigurationConstants.ATTR_PROGRAM_ARGUMENTS;
import static org.eclipse.cdt.debug.core.ICDTLaunchConfigurationConstants.ATTR_PROGRAM_NAME;
import static org.eclipse.cdt.debug.core.ICDTLaunchConfigurationConstants.ATTR_PROJECT_NAME;
import static org.eclipse.cdt.debug.core.ICDTLaunchConfigurationConstants.ATTR_WORKING_DIRECTORY;

import java.io.File;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IPath;
import org.eclipse.core.variables.VariablesPlugin;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.debug.core.ILaunchManager;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.Architecture;
import org.lanescope.core.KernelRun;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.TargetChoice;
import org.lanescope.core.TargetOptions;
import org.lanescope.protocol.Engine;

/** Reads a launch configuration, expands its variables, and refuses one that cannot start. */
record LaunchSettings(ILaunchConfiguration configuration) {
  Engine.LaunchRequest request(boolean noDebug) throws CoreException {
    boolean alone = configuration.getType().getIdentifier().equals(LaunchAttributes.KERNEL_TYPE);
    KernelRun kernel = alone ? new KernelSettings(configuration).run() : null;
    String program = kernel == null ? program() : kernel.source().file();
    List<String> command = new ArrayList<>(List.of(program));
    command.addAll(
        kernel == null
            ? List.of(DebugPlugin.parseArguments(expanded(ATTR_PROGRAM_ARGUMENTS)))
            : kernel.arguments());
    return new Engine.LaunchRequest(
        command,
        isRemote() ? remoteDirectory(program) : directory(new File(program)).getPath(),
        environment(),
        architecture(),
        configuration.getAttribute(LaunchAttributes.RESIDENT_WAVES, 0),
        noDebug,
        target(),
        kernel);
  }

  @Nullable Architecture architecture() throws CoreException {
    String name = configuration.getAttribute(LaunchAttributes.ARCHITECTURE, "").strip();
    return name.isEmpty() ? null : new Architecture(name);
  }

  /** The engine learns of the library from its environment. */
  TargetOptions target() throws CoreException {
    String choice = configuration.getAttribute(LaunchAttributes.TARGET, "").strip();
    return new TargetOptions(
        choice.isEmpty() ? TargetChoice.AUTOMATIC : TargetChoice.named(choice),
        null,
        configuration.getAttribute(LaunchAttributes.PRECISE_MEMORY, false),
        configuration.getAttribute(LaunchAttributes.PRECISE_ALU, false));
  }

  boolean stopsOnKernelEntry() throws CoreException {
    return configuration.getAttribute(
        LaunchAttributes.STOP_ON_KERNEL_ENTRY, LaunchAttributes.STOP_ON_KERNEL_ENTRY_DEFAULT);
  }

  private boolean isRemote() {
    return RemoteSettings.of(configuration).isPresent();
  }

  private String program() throws CoreException {
    String name = expanded(ATTR_PROGRAM_NAME);
    if (name.isBlank()) {
      throw new LanescopeException("No program is chosen. Choose one on the Main tab.");
    }
    File program =
        name.startsWith("/") || new File(name).isAbsolute() ? new File(name) : inProject(name);
    if (isRemote()) {
      return new RemoteSettings(configuration).toRemote(IPath.fromFile(program).toString());
    }
    if (!program.isFile()) {
      throw new LanescopeException(
          "The program "
              + program
              + " does not exist. Build it, or choose another on the Main tab.");
    }
    return program.getPath();
  }

  private File inProject(String name) throws CoreException {
    return project()
        .map(project -> project.getFile(name).getLocation())
        .map(IPath::toFile)
        .orElseThrow(
            () ->
                new LanescopeException(
                    "The path "
                        + name
                        + " is relative, but no open project is chosen. Choose one on the Main tab,"
                        + " or give the program's full path."));
  }

  /** As in CDT, a relative directory is a path in the workspace. */
  private File directory(File program) throws CoreException {
    String name = expanded(ATTR_WORKING_DIRECTORY);
    if (name.isBlank()) {
      return project()
          .map(IProject::getLocation)
          .map(IPath::toFile)
          .orElse(program.getParentFile());
    }
    var directory = new File(name);
    if (!directory.isAbsolute()) {
      IResource member = ResourcesPlugin.getWorkspace().getRoot().findMember(name);
      if (member != null && member.getLocation() != null) {
        directory = member.getLocation().toFile();
      }
    }
    if (!directory.isAbsolute() || !directory.isDirectory()) {
      throw new LanescopeException(
          "The working directory "
              + name
              + " does not exist. Choose another on the Arguments tab.");
    }
    return directory;
  }

  /**
   * The engine checks that it exists. The project's is the default only if the program is in it.
   */
  private String remoteDirectory(String program) throws CoreException {
    var remote = new RemoteSettings(configuration);
    String name = expanded(ATTR_WORKING_DIRECTORY);
    if (!name.isBlank()) {
      return remote.toRemote(name.startsWith("/") ? name : directory(new File(program)).getPath());
    }
    return project()
        .map(IProject::getLocation)
        .map(location -> remote.toRemote(location.toOSString()))
        .filter(folder -> program.startsWith(folder + "/"))
        .orElse(IPath.forPosix(program).removeLastSegments(1).toString());
  }

  Optional<IProject> project() throws CoreException {
    String name = configuration.getAttribute(ATTR_PROJECT_NAME, "").strip();
    return Arrays.stream(ResourcesPlugin.getWorkspace().getRoot().getProjects())
        .filter(project -> project.getName().equals(name) && project.isOpen())
        .findFirst();
  }

  private Map<String, String> environment() throws CoreException {
    if (isRemote()) {
      return ownVariables();
    }
    String[] entries = DebugPlugin.getDefault().getLaunchManager().getEnvironment(configuration);
    if (entries == null) {
      boolean inherits =
          configuration.getAttribute(ILaunchManager.ATTR_APPEND_ENVIRONMENT_VARIABLES, true);
      return inherits ? new HashMap<>(System.getenv()) : Map.of();
    }
    Map<String, String> environment = new HashMap<>();
    for (String entry : entries) {
      String[] parts = entry.split("=", 2);
      environment.put(parts[0], parts[1]);
    }
    return environment;
  }

  /** Nothing of this machine's environment goes to another. */
  private Map<String, String> ownVariables() throws CoreException {
    Map<String, String> variables =
        new HashMap<>(
            configuration.getAttribute(ILaunchManager.ATTR_ENVIRONMENT_VARIABLES, Map.of()));
    for (Map.Entry<String, String> variable : variables.entrySet()) {
      variable.setValue(expand(variable.getValue()));
    }
    return variables;
  }

  String expanded(String key) throws CoreException {
    return expand(configuration.getAttribute(key, ""));
  }

  private static String expand(String text) throws CoreException {
    return VariablesPlugin.getDefault().getStringVariableManager().performStringSubstitution(text);
  }
}
