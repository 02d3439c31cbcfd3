package org.lanescope.testkit;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/**
 * A machine with AMD GPUs, for tests: a process that plays the kernel driver, the GPUs and the HIP
 * runtime, so that the real ROCdbgapi can debug unchanged HIP programs. It serves any number of
 * programs and debuggers, and changes nothing outside its temporary folder.
 */
public final class DriverRig implements AutoCloseable {
  private static Path built;

  private final Path folder;
  private final Process process;
  private boolean servesThisProcess;

  private DriverRig(Path folder, Process process) {
    this.folder = folder;
    this.process = process;
  }

  /** A machine with one GPU, of an architecture that the simulator runs. */
  public static DriverRig start(String architecture) {
    return start(architecture, 1);
  }

  /** A machine with several GPUs of one architecture. */
  public static DriverRig start(String architecture, int gpus) {
    return startBehind(List.of(), architecture, gpus);
  }

  /** The same in an {@link Enclosure}, where processes have other ids. */
  public static DriverRig startBehind(List<String> prefix, String architecture, int gpus) {
    List<String> command = new ArrayList<>(prefix);
    command.addAll(javaCommand());
    try {
      // A socket's path is short, and the loader's variables cannot quote a space.
      Path folder = Files.createTempDirectory(Path.of("/tmp"), "lanescope-rig");
      Files.createSymbolicLink(folder.resolve("lib"), built().resolve("lib"));
      command.addAll(List.of(folder.toString(), architecture, String.valueOf(gpus)));
      ProcessBuilder builder =
          new ProcessBuilder(command).redirectError(folder.resolve("log").toFile());
      DriverRig rig = new DriverRig(folder, builder.start());
      try (BufferedReader greeting = rig.process.inputReader()) {
        if (greeting.readLine() == null) {
          rig.process.onExit().join();
          rig.close();
        }
      }
      return rig;
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot start the driver rig", e);
    }
  }

  /** What to add to the environment of an engine, and to that of a program, to put it here. */
  public Map<String, String> environment() {
    return Map.of(
        "LD_PRELOAD", folder.resolve("lib/libkfd.so").toString(),
        "LANESCOPE_RIG", folder.toString(),
        "LANESCOPE_DBGAPI", Rocm.dbgapi().toString(),
        "LD_LIBRARY_PATH", folder.resolve("lib").toString(),
        "LANESCOPE_HIP_SOCKET", folder.resolve("socket").toString());
  }

  /**
   * Lets ROCdbgapi and Java's file classes in this very JVM see the rig's {@code /dev/kfd}, until
   * the rig is closed or another is told the same.
   */
  public void serveThisProcess() {
    DeviceRedirection.choose(built(), folder.toString());
    servesThisProcess = true;
  }

  /** From now on {@code /dev/kfd} exists but cannot be opened, as for a user outside its group. */
  public void denyAccess() {
    try {
      Files.writeString(folder.resolve("denied"), "");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** A line for each request that the driver has refused. */
  public String log() {
    try {
      return Files.readString(folder.resolve("log"));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Ends the rig, and with it the programs that use its GPUs. Fails if the rig had crashed. */
  @Override
  public void close() {
    if (!Files.exists(folder)) {
      return;
    }
    if (servesThisProcess) {
      DeviceRedirection.forget(folder.toString());
    }
    String crash = process.isAlive() ? null : log();
    process.destroyForcibly().onExit().orTimeout(1, TimeUnit.MINUTES).join();
    // A program that loses the rig removes the socket and the folder too, so some may be gone.
    for (String name : List.of("lib", "log", "denied", "kfd", "driver", "socket", "")) {
      folder.resolve(name).toFile().delete();
    }
    if (crash != null) {
      throw new IllegalStateException("The driver rig has failed:\n" + crash);
    }
  }

  private static List<String> javaCommand() {
    return List.of(
        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
        "-XX:+UseSerialGC",
        "-XX:TieredStopAtLevel=1",
        "-XX:-UsePerfData",
        "--enable-native-access=ALL-UNNAMED",
        "--sun-misc-unsafe-memory-access=allow",
        "-cp",
        built().resolve("classes") + File.pathSeparator + built().resolve("*"),
        "org.lanescope.rig.Main");
  }

  private static synchronized Path built() {
    if (built == null) {
      built = Path.of(Command.output(Checkout.root().resolve("releng/rig")).strip());
    }
    return built;
  }
}
