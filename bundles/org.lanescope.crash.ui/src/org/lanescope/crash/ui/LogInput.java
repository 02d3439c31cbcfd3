package org.lanescope.crash.ui;

import java.io.File;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.eclipse.cdt.debug.core.ICDTLaunchConfigurationConstants;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.ResourcesPlugin;
import org.lanescope.launch.LaunchAttributes;
import org.lanescope.protocol.Engine;

/**
 * Logs, folders of logs or a snapshot, with what gives them source lines.
 *
 * @param lookup attributes of a launch configuration that name the machine, and steer the search
 *     for source files
 */
record LogInput(String name, Engine.LogRequest request, Map<String, String> lookup)
    implements ReportInput {
  /** Source files are sought in the project that holds the first file, if one does. */
  static LogInput of(List<File> files) {
    File first = files.getFirst();
    Map<String, String> lookup =
        Stream.of(
                ResourcesPlugin.getWorkspace()
                    .getRoot()
                    .findContainersForLocationURI(first.toURI()))
            .map(IResource::getProject)
            .filter(Objects::nonNull)
            .findFirst()
            .map(
                project ->
                    Map.of(ICDTLaunchConfigurationConstants.ATTR_PROJECT_NAME, project.getName()))
            .orElse(Map.of());
    return new LogInput(
        first.getName() + (files.size() == 1 ? "" : " and " + (files.size() - 1) + " more"),
        new Engine.LogRequest(files.stream().map(File::getPath).toList(), null, List.of()),
        lookup);
  }

  /** Whether the files are on this machine. */
  boolean isLocal() {
    return !lookup.containsKey(LaunchAttributes.REMOTE_COMMAND);
  }

  LogInput withProgram(String program) {
    return new LogInput(
        name, new Engine.LogRequest(request.files(), program, request.codeObjects()), lookup);
  }

  LogInput withCodeObjects(String path) {
    List<String> all = Stream.concat(request.codeObjects().stream(), Stream.of(path)).toList();
    return new LogInput(
        name, new Engine.LogRequest(request.files(), request.program(), all), lookup);
  }

  @Override
  public String getName() {
    return name;
  }
}
