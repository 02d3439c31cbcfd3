package org.lanescope.remote;

import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.jspecify.annotations.Nullable;

/**
 * The engine as a tar archive for Linux x86-64: the command line that is handed out, and what is
 * copied to a remote machine.
 *
 * @param classPath the engine's jars and class folders
 * @param jdk the JDK to link a runtime from; with null, the machine needs Java of its own
 * @param documents files for the top folder, such as the licence
 */
public record EnginePackage(List<Path> classPath, @Nullable Path jdk, List<Path> documents) {
  /** The modules of the runtime. */
  private static final List<String> MODULES =
      List.of("java.logging", "java.xml", "jdk.management", "jdk.net", "jdk.unsupported");

  private static final String TOP = "lanescope";
  private static final String OPTIONS = "jvm.options";
  private static final int VERSION_BYTES = 8;

  /** What every engine's JVM is started with. */
  public static List<String> jvmOptions() {
    return Resources.text(OPTIONS)
        .lines()
        .filter(line -> !line.isBlank() && !line.startsWith("#"))
        .toList();
  }

  /** The Java that runs this code, if a runtime for Linux x86-64 can be linked from it. */
  public static Optional<Path> runningJdk() throws IOException {
    Path home = Path.of(System.getProperty("java.home"));
    boolean links =
        System.getProperty("os.name").equals("Linux")
            && System.getProperty("os.arch").equals("amd64")
            && Files.isExecutable(jlink(home))
            && (Files.isDirectory(home.resolve("jmods"))
                || run(jlink(home), "-J-Duser.language=en", "--help").contains("image enabled"));
    return links ? Optional.of(home) : Optional.empty();
  }

  /** A hash of what goes in, so that a rebuilt engine is another version too. */
  public String version() throws IOException {
    MessageDigest digest;
    try {
      digest = MessageDigest.getInstance("SHA-256");
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("Every JDK has SHA-256", e);
    }
    try (var hashed = new DigestOutputStream(OutputStream.nullOutputStream(), digest)) {
      for (Path entry : classPath) {
        for (Path file : filesIn(entry)) {
          Files.copy(file, hashed);
        }
      }
      if (jdk != null) {
        Files.copy(jdk.resolve("release"), hashed);
      }
    }
    return HexFormat.of().formatHex(digest.digest(), 0, VERSION_BYTES);
  }

  /** Writes the archive, whole or not at all. It unpacks to a folder called "lanescope". */
  public void writeTo(Path archive) throws IOException {
    Path scratch = Files.createTempDirectory(archive.toAbsolutePath().getParent(), "packing");
    try {
      layOut(Files.createDirectory(scratch.resolve(TOP)));
      Path packed = scratch.resolve("packed");
      run("tar", "-czf", packed, "-C", scratch, TOP);
      Files.move(packed, archive, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      try (Stream<Path> files = Files.walk(scratch)) {
        files.toList().reversed().stream().map(Path::toFile).forEach(File::delete);
      }
    }
  }

  private void layOut(Path top) throws IOException {
    Path launcher = Files.createDirectory(top.resolve("bin")).resolve("lanescope");
    Files.writeString(launcher, Resources.text("launcher.sh")).toFile().setExecutable(true, false);
    Path lib = Files.createDirectory(top.resolve("lib"));
    Files.writeString(lib.resolve(OPTIONS), Resources.text(OPTIONS));
    for (int index = 0; index < classPath.size(); index++) {
      Path entry = classPath.get(index);
      if (Files.isDirectory(entry)) {
        zip(entry, lib.resolve(entry.getFileName() + "-" + index + ".jar"));
      } else {
        Files.copy(entry, lib.resolve(entry.getFileName().toString()));
      }
    }
    for (Path document : documents) {
      Files.copy(document, top.resolve(document.getFileName().toString()));
    }
    if (jdk != null) {
      link(jdk, top.resolve("runtime"));
    }
  }

  private static void link(Path jdk, Path runtime) throws IOException {
    run(
        jlink(jdk),
        "-J-XX:+UseSerialGC",
        "-J-XX:TieredStopAtLevel=1",
        "--add-modules=" + String.join(",", MODULES),
        "--no-header-files",
        "--no-man-pages",
        "--output=" + runtime);
  }

  private static Path jlink(Path jdk) {
    return jdk.resolve("bin").resolve("jlink");
  }

  private static void zip(Path folder, Path jar) throws IOException {
    try (var out = new ZipOutputStream(Files.newOutputStream(jar))) {
      for (Path file : filesIn(folder)) {
        String name = folder.relativize(file).toString().replace(File.separatorChar, '/');
        out.putNextEntry(new ZipEntry(name));
        Files.copy(file, out);
      }
    }
  }

  /** A file gives itself. */
  private static List<Path> filesIn(Path entry) throws IOException {
    try (Stream<Path> files = Files.walk(entry, FileVisitOption.FOLLOW_LINKS)) {
      return files.filter(Files::isRegularFile).sorted().toList();
    }
  }

  private static String run(Object... words) throws IOException {
    List<String> command = Stream.of(words).map(String::valueOf).toList();
    Process tool = new ProcessBuilder(command).redirectErrorStream(true).start();
    String output = new String(tool.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    if (tool.onExit().join().exitValue() != 0) {
      throw new IOException(command.getFirst() + " failed: " + output.strip());
    }
    return output;
  }
}
