package org.lanescope.crash.ui;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.cdt.debug.core.ICDTLaunchConfigurationConstants;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.debug.core.model.IProcess;
import org.eclipse.debug.core.model.IStreamMonitor;
import org.eclipse.debug.core.model.IStreamsProxy;
import org.lanescope.core.LanescopeException;
import org.lanescope.hsa.AgentOption;
import org.lanescope.hsa.ui.ConfiguredTools;
import org.lanescope.protocol.Engine;

/** What a launch has left of a crash: its output, the agent's files and its program. */
final class LaunchEvidence {
  /** File systems keep coarser times than the clock. */
  private static final long SLACK_MILLIS = 1_000;

  private static final List<String> LOOKUP =
      List.of(
          ICDTLaunchConfigurationConstants.ATTR_PROJECT_NAME,
          ILaunchConfiguration.ATTR_SOURCE_LOCATOR_MEMENTO);

  private final long started = System.currentTimeMillis() - SLACK_MILLIS;
  private final Map<IStreamMonitor, OutputSpool> spools = new LinkedHashMap<>();
  private final Map<String, String> lookup = new HashMap<>();
  private final String name;
  private final boolean hasAgent;
  private final Optional<File> program;
  private final Optional<File> output;
  private final Optional<File> codeObjects;

  /** Reads the configuration now, as it may be edited while the program runs. */
  LaunchEvidence(ConfiguredTools tools) throws CoreException {
    name = "Crash of " + tools.configuration().getName();
    hasAgent = tools.effective().usesAgent();
    program = tools.program();
    output = hasAgent ? tools.pathOf(AgentOption.OUTPUT) : Optional.empty();
    codeObjects = hasAgent ? tools.pathOf(AgentOption.SAVE_CODE_OBJECTS) : Optional.empty();
    for (String key : LOOKUP) {
      lookup.put(key, tools.configuration().getAttribute(key, ""));
    }
  }

  boolean hasAgent() {
    return hasAgent;
  }

  synchronized void listenTo(IProcess process) {
    IStreamsProxy streams = process.getStreamsProxy();
    if (streams != null) {
      Stream.of(streams.getOutputStreamMonitor(), streams.getErrorStreamMonitor())
          .filter(Objects::nonNull)
          .forEach(stream -> spools.computeIfAbsent(stream, OutputSpool::on));
    }
  }

  /** Empty if nothing tells of a fault or a wave. Reads the disk. */
  synchronized Optional<LogInput> report() {
    List<File> files = new ArrayList<>();
    output.stream()
        .flatMap(LaunchEvidence::matching)
        .filter(file -> file.isFile() && file.length() > 0 && file.lastModified() >= started)
        .forEach(files::add);
    try {
      if (files.size() != 1 || !repeatsFaultLine(files.getFirst())) {
        for (OutputSpool spool : spools.values()) {
          spool.share().ifPresent(files::add);
        }
      }
    } catch (IOException e) {
      throw new LanescopeException("The program's output could not be read: " + e.getMessage(), e);
    }
    var request =
        new Engine.LogRequest(
            files.stream().map(File::getPath).toList(),
            program.map(File::getPath).orElse(null),
            codeObjects.stream()
                .flatMap(LaunchEvidence::matching)
                .filter(File::isDirectory)
                .map(File::getPath)
                .toList());
    return files.isEmpty() ? Optional.empty() : Optional.of(new LogInput(name, request, lookup));
  }

  synchronized void close() {
    spools.values().forEach(OutputSpool::close);
  }

  /** The simulator's agent does, and with the Console's line the fault would count twice. */
  private static boolean repeatsFaultLine(File report) throws IOException {
    byte[] line = "Memory access fault by GPU".getBytes(StandardCharsets.US_ASCII);
    try (InputStream in = new FileInputStream(report)) {
      return Arrays.equals(in.readNBytes(line.length), line);
    }
  }

  /** The files that a path may have become, once the agent has replaced its % tokens. */
  private static Stream<File> matching(File path) {
    if (!path.getPath().contains("%")) {
      return Stream.of(path);
    }
    String pattern =
        Stream.of(path.getName().split("%.", -1))
            .map(Pattern::quote)
            .collect(Collectors.joining(".+"));
    return matching(path.getParentFile())
        .flatMap(folder -> Stream.ofNullable(folder.listFiles((_, name) -> name.matches(pattern))))
        .flatMap(Stream::of)
        .sorted();
  }
}
