package org.lanescope.launch;

import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IPath;
import org.eclipse.core.variables.VariablesPlugin;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.lanescope.core.LanescopeException;

/**
 * Reads paths from a configuration, and gives them as its engine's machine has them. They may hold
 * variables, and be relative to its project.
 */
public record ConfiguredPaths(ILaunchConfiguration configuration) {
  /** The full path in a string attribute, unless that is blank. */
  public Optional<String> one(String key) throws CoreException {
    String path = configuration.getAttribute(key, "");
    return path.isBlank() ? Optional.empty() : Optional.of(resolve(path));
  }

  /** The full paths in a list attribute. */
  public List<String> all(String key) throws CoreException {
    List<String> paths = new ArrayList<>();
    for (String path : configuration.getAttribute(key, List.of())) {
      paths.add(resolve(path));
    }
    return paths;
  }

  private String resolve(String written) throws CoreException {
    String path = absolute(written);
    return RemoteSettings.of(configuration).map(remote -> remote.toRemote(path)).orElse(path);
  }

  private String absolute(String written) throws CoreException {
    String path =
        VariablesPlugin.getDefault().getStringVariableManager().performStringSubstitution(written);
    if (path.startsWith("/") || new File(path).isAbsolute()) {
      return path;
    }
    Optional<IPath> folder = new LaunchSettings(configuration).project().map(IProject::getLocation);
    if (folder.isEmpty()) {
      throw new LanescopeException(
          "The path %s is relative, but no open project is chosen. Choose one, or give the full path."
              .formatted(path));
    }
    return folder.get().append(path).toOSString();
  }
}
