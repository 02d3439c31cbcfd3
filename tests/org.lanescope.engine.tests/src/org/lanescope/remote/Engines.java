package org.lanescope.remote;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Packs the engine under test, and names places to start it in. */
final class Engines {
  private static Path withoutRuntime;

  private Engines() {}

  static List<Path> classPath() {
    return Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
        .map(Path::of)
        .filter(Files::exists)
        .filter(
            entry ->
                !entry
                    .getFileName()
                    .toString()
                    .matches("(junit|assertj|byte-buddy|jqwik|opentest4j|surefire|test-classes).*"))
        .toList();
  }

  /** As an IDE that cannot link a runtime packs it, which is also the quick way. */
  static synchronized Path archive() {
    if (withoutRuntime == null) {
      try {
        Path file = Files.createTempFile("lanescope-engine", ".tar.gz");
        file.toFile().deleteOnExit();
        new EnginePackage(classPath(), null, List.of()).writeTo(file);
        withoutRuntime = file;
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    return withoutRuntime;
  }

  /** A machine that has this Java, and keeps its copies of the engine in the cache folder. */
  static Destination behind(List<String> prefix, Path cache, Map<String, String> more) {
    Map<String, String> variables = new HashMap<>();
    variables.put("JAVA_HOME", System.getProperty("java.home"));
    variables.put("XDG_CACHE_HOME", cache.toString());
    variables.putAll(more);
    return new Destination(prefix, variables, Duration.ofMinutes(5));
  }
}
