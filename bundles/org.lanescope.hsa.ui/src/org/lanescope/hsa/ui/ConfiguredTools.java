package org.lanescope.hsa.ui;

import static org.eclipse.cdt.debug.core.ICDTLaunchConfigurationConstants.ATTR_PROGRAM_NAME;
import static org.eclipse.cdt.debug.core.ICDTLaunchConfigurationConstants.ATTR_PROJECT_NAME;
import static org.eclipse.cdt.debug.core.ICDTLaunchConfigurationConstants.ATTR_WORKING_DIRECTORY;
import static org.eclipse.cdt.debug.core.ICDTLaunchConfigurationConstants.ID_LAUNCH_C_APP;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IPath;
import org.eclipse.core.variables.VariablesPlugin;
import org.eclipse.debug.core.ILaunch;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.debug.core.ILaunchManager;
import org.lanescope.hsa.AgentOption;
import org.lanescope.hsa.AgentOptions;
import org.lanescope.hsa.HsaSettings;
import org.lanescope.hsa.InstalledAgent;
import org.lanescope.hsa.SettingsCheck;
import org.lanescope.launch.LaunchAttributes;
import org.lanescope.launch.RemoteSettings;

/** The HSA tool settings of a launch configuration, as they apply in one mode. */
public record ConfiguredTools(ILaunchConfiguration configuration, String mode) {
  /** Empty unless the launch is of a type that has the HSA Tools tab. */
  public static Optional<ConfiguredTools> of(ILaunch launch) {
    ILaunchConfiguration configuration = launch.getLaunchConfiguration();
    try {
      return configuration != null
              && Set.of(ID_LAUNCH_C_APP, LaunchAttributes.TYPE)
                  .contains(configuration.getType().getIdentifier())
          ? Optional.of(new ConfiguredTools(configuration, launch.getLaunchMode()))
          : Optional.empty();
    } catch (CoreException deleted) {
      return Optional.empty();
    }
  }

  /** The variables as the Environment tab shows them. */
  HsaSettings stored() throws CoreException {
    return new HsaSettings(
        configuration.getAttribute(ILaunchManager.ATTR_ENVIRONMENT_VARIABLES, Map.of()));
  }

  /** The stored variables with Eclipse's own variables replaced, where that needs no question. */
  HsaSettings expanded() throws CoreException {
    Map<String, String> variables = new HashMap<>(stored().environment());
    variables.replaceAll((_, value) -> expand(value).orElse(value));
    return new HsaSettings(variables);
  }

  /** What the program gets, less the values that are only known once the user has been asked. */
  public HsaSettings effective() throws CoreException {
    Map<String, String> variables = new HashMap<>();
    if (configuration.getAttribute(ILaunchManager.ATTR_APPEND_ENVIRONMENT_VARIABLES, true)) {
      variables.putAll(System.getenv());
    }
    stored()
        .environment()
        .forEach((name, value) -> variables.compute(name, (_, _) -> expand(value).orElse(null)));
    return new HsaSettings(variables);
  }

  boolean isCdt() throws CoreException {
    return configuration.getType().getIdentifier().equals(ID_LAUNCH_C_APP);
  }

  boolean isDebug() {
    return mode.equals(ILaunchManager.DEBUG_MODE);
  }

  SettingsCheck.Use use() throws CoreException {
    if (isCdt()) {
      return !isDebug() && SimulatorDelegate.isChosen(configuration)
          ? SettingsCheck.Use.SIMULATE
          : SettingsCheck.Use.RUN;
    }
    if (isDebug()) {
      return SettingsCheck.Use.DEBUG_GPU;
    }
    String target = configuration.getAttribute(LaunchAttributes.TARGET, "");
    boolean onGpu =
        target.equals("gpu") || !target.equals("simulator") && Files.exists(Path.of("/dev/kfd"));
    return onGpu ? SettingsCheck.Use.RUN : SettingsCheck.Use.SIMULATE;
  }

  List<SettingsCheck.Problem> problems(Optional<InstalledAgent> installed) throws CoreException {
    return new SettingsCheck(checkable(), directory().toPath(), use(), installed).problems();
  }

  /** The folders of another machine cannot be looked at from here. */
  private HsaSettings checkable() throws CoreException {
    HsaSettings settings = effective();
    return RemoteSettings.of(configuration).isEmpty() || !settings.usesAgent()
        ? settings
        : settings.with(
            settings
                .agentOptions()
                .with(AgentOption.OUTPUT, null)
                .with(AgentOption.SAVE_CODE_OBJECTS, null));
  }

  /** The folders that the agent is to write in, and that do not exist. */
  List<File> missingFolders() throws CoreException {
    HsaSettings settings = checkable();
    AgentOptions options = settings.agentOptions();
    if (!settings.usesAgent() || !options.strayWords().isEmpty()) {
      return List.of();
    }
    File directory = directory();
    return Stream.concat(
            options.valueOf(AgentOption.OUTPUT).map(file -> new File(file).getParent()).stream(),
            options.valueOf(AgentOption.SAVE_CODE_OBJECTS).stream())
        .filter(name -> !name.contains("%"))
        .map(name -> resolve(directory, name))
        .filter(folder -> !folder.exists())
        .distinct()
        .toList();
  }

  /** Where the agent is told to write what an option names; the name may hold % tokens. */
  public Optional<File> pathOf(AgentOption option) throws CoreException {
    AgentOptions options = effective().agentOptions();
    return options.has(option)
        ? Optional.of(resolve(directory(), options.valueOf(option).orElse(".")))
        : Optional.empty();
  }

  public Optional<File> program() throws CoreException {
    File base = projectFolder().orElse(new File("/"));
    return attribute(ATTR_PROGRAM_NAME).map(name -> resolve(base, name)).filter(File::isFile);
  }

  /** As in CDT, a relative working directory is a path in the workspace. */
  private File directory() throws CoreException {
    Optional<File> chosen =
        attribute(ATTR_WORKING_DIRECTORY)
            .flatMap(
                name ->
                    new File(name).isAbsolute() ? Optional.of(new File(name)) : inWorkspace(name));
    Optional<File> project = projectFolder();
    Optional<File> besideProgram =
        isCdt() && use() == SettingsCheck.Use.RUN
            ? Optional.empty()
            : program().map(File::getParentFile);
    return chosen
        .or(() -> project)
        .or(() -> besideProgram)
        .orElse(new File(System.getProperty("user.home")));
  }

  private Optional<File> projectFolder() throws CoreException {
    return attribute(ATTR_PROJECT_NAME).flatMap(ConfiguredTools::inWorkspace);
  }

  private Optional<String> attribute(String key) throws CoreException {
    return expand(configuration.getAttribute(key, "").strip()).filter(value -> !value.isEmpty());
  }

  private static Optional<File> inWorkspace(String path) {
    return Optional.ofNullable(ResourcesPlugin.getWorkspace().getRoot().findMember(path))
        .map(IResource::getLocation)
        .map(IPath::toFile);
  }

  private static File resolve(File directory, String name) {
    return new File(name).isAbsolute() ? new File(name) : new File(directory, name);
  }

  /** Empty for a variable that would open a dialog, or that has no value now. */
  private static Optional<String> expand(String text) {
    try {
      return text.matches("(?s).*\\$\\{\\w*_prompt.*")
          ? Optional.empty()
          : Optional.of(
              VariablesPlugin.getDefault()
                  .getStringVariableManager()
                  .performStringSubstitution(text));
    } catch (CoreException unresolved) {
      return Optional.empty();
    }
  }
}
