package org.lanescope.launch;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IPath;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.debug.core.ILaunchManager;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.LanescopeException;
import org.lanescope.dsf.source.SourcePaths;
import org.lanescope.remote.Destination;

/** Reads the Remote tab of a configuration whose engine runs behind a command prefix. */
public record RemoteSettings(ILaunchConfiguration configuration) {
  /** In the command, stands for the node of each rank. */
  public static final String NODE = "{node}";

  private static final Duration USUAL_PATIENCE = Duration.ofSeconds(60);

  /** Empty for a configuration that runs on this machine. */
  public static Optional<RemoteSettings> of(@Nullable ILaunchConfiguration configuration) {
    return Optional.ofNullable(configuration)
        .map(RemoteSettings::new)
        .filter(settings -> !settings.text(LaunchAttributes.REMOTE_COMMAND).isBlank());
  }

  /** The time that a text in seconds asks for; a blank one asks for the default. */
  public static Duration patience(String text) {
    if (text.isBlank()) {
      return USUAL_PATIENCE;
    }
    if (!text.strip().matches("[1-9]\\d{0,5}")) {
      throw new LanescopeException("The longest silence must be from 1 to 999999 seconds.");
    }
    return Duration.ofSeconds(Long.parseLong(text.strip()));
  }

  Destination destination() {
    List<String> prefix = List.of(DebugPlugin.parseArguments(command()));
    if (prefix.isEmpty() || prefix.stream().anyMatch(word -> word.contains(NODE))) {
      throw new LanescopeException(
          "The command on the Remote tab names no machine. Only ranks that are given as NODE:PID"
              + " fill in "
              + NODE
              + ".");
    }
    return new Destination(
        prefix,
        new EngineSettings("", text(LaunchAttributes.REMOTE_VARIABLES)).variables(),
        patience(text(LaunchAttributes.REMOTE_PATIENCE)));
  }

  /** With Eclipse's variables replaced. */
  String command() {
    return expanded(LaunchAttributes.REMOTE_COMMAND);
  }

  boolean appendsEnvironment() {
    return read(
        () -> configuration.getAttribute(ILaunchManager.ATTR_APPEND_ENVIRONMENT_VARIABLES, true));
  }

  /** A path in the local folder as the other machine has it. Any other path stays as it is. */
  public String toRemote(String path) {
    IPath given = IPath.fromOSString(path);
    return localFolder()
        .filter(local -> local.isPrefixOf(given))
        .map(local -> remoteFolder().append(given.makeRelativeTo(local)).toString())
        .orElse(path);
  }

  /** The reverse of {@link #toRemote}. */
  public String toLocal(String path) {
    IPath given = IPath.forPosix(path);
    return localFolder()
        .filter(_ -> remoteFolder().isPrefixOf(given))
        .map(local -> local.append(given.makeRelativeTo(remoteFolder())).toOSString())
        .orElse(path);
  }

  void mapSources(SourcePaths sources) {
    localFolder().ifPresent(local -> sources.map(remoteFolder().toString(), local));
  }

  /** Empty if no folder is mapped. */
  private Optional<IPath> localFolder() {
    if (text(LaunchAttributes.REMOTE_FOLDER).isBlank()) {
      return Optional.empty();
    }
    String chosen = expanded(LaunchAttributes.LOCAL_FOLDER);
    return chosen.isBlank()
        ? read(new LaunchSettings(configuration)::project).map(IProject::getLocation)
        : Optional.of(IPath.fromOSString(chosen));
  }

  private IPath remoteFolder() {
    return IPath.forPosix(expanded(LaunchAttributes.REMOTE_FOLDER));
  }

  private String text(String key) {
    return read(() -> configuration.getAttribute(key, ""));
  }

  private String expanded(String key) {
    return read(() -> new LaunchSettings(configuration).expanded(key));
  }

  private static <T> T read(Attribute<T> attribute) {
    try {
      return attribute.get();
    } catch (CoreException e) {
      throw new LanescopeException(e.getStatus().getMessage(), e);
    }
  }

  private interface Attribute<T> {
    T get() throws CoreException;
  }
}
