package org.lanescope.remote;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** For the build: packs its own class path. It takes the archive's path, then the documents'. */
public final class Archiver {
  private Archiver() {}

  public static void main(String[] arguments) throws IOException {
    List<Path> files = Stream.of(arguments).map(Path::of).toList();
    List<Path> classPath =
        Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
            .map(Path::of)
            .toList();
    Optional<Path> jdk = EnginePackage.runningJdk();
    if (jdk.isEmpty()) {
      System.err.println(
          "error: this JDK cannot link a runtime for Linux x86-64. Install its jmods, or set"
              + " JAVA_HOME to Eclipse Temurin 25.");
      System.exit(1);
    } else {
      new EnginePackage(classPath, jdk.get(), files.subList(1, files.size()))
          .writeTo(files.getFirst());
    }
  }
}
