package org.lanescope.launch;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.core.runtime.ILog;
import org.eclipse.core.runtime.Platform;
import org.lanescope.core.Program;
import org.lanescope.core.ProgramExit;
import org.lanescope.dsf.EngineConnection;
import org.lanescope.dsf.GpuSession.Control;
import org.lanescope.protocol.Engine;
import org.lanescope.remote.EnginePackage;
import org.osgi.framework.FrameworkUtil;

/** An engine's JVM on this machine, with a temporary folder of its own. */
final class LocalEngine implements EngineProcess {
  private static final String ERRORS = "engine-errors.txt";
  private static final int SHOWN_ERROR_BYTES = 4_000;
  private static final Duration DEATH = Duration.ofSeconds(2);
  private static final Duration DETACH = Duration.ofSeconds(10);

  private final Process jvm;
  private final Path folder;
  private final Control control;
  private final Set<ProcessHandle> programs = ConcurrentHashMap.newKeySet();
  private final Thread atShutdown = new Thread(this::sweep, "Lanescope engine clean-up");

  private LocalEngine(Process jvm, Path folder, Control control) {
    this.jvm = jvm;
    this.folder = folder;
    this.control = control;
  }

  static LocalEngine start(EngineSettings settings, Control control) throws IOException {
    Map<String, String> variables = settings.variables();
    List<Path> classPath = EngineClassPath.entries();
    Path folder = Files.createTempDirectory("lanescope-");
    var builder =
        new ProcessBuilder(command(classPath, folder))
            .directory(folder.toFile())
            .redirectError(folder.resolve(ERRORS).toFile());
    Map<String, String> environment = builder.environment();
    // Options meant for the IDE's JVM, such as an agent, must not reach a second one.
    environment
        .keySet()
        .removeAll(Set.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"));
    environment.putAll(variables);
    environment.put("LC_ALL", "C.UTF-8");
    try {
      var engine = new LocalEngine(builder.start(), folder, control);
      Runtime.getRuntime().addShutdownHook(engine.atShutdown);
      return engine;
    } catch (IOException e) {
      delete(folder);
      throw e;
    }
  }

  private static List<String> command(List<Path> classPath, Path folder) {
    Path state = Platform.getStateLocation(FrameworkUtil.getBundle(LocalEngine.class)).toPath();
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(EnginePackage.jvmOptions());
    command.add("-XX:ErrorFile=" + state.resolve("engine-crash.log"));
    if (EngineClassPath.isPackaged()) {
      command.add("-XX:+AutoCreateSharedArchive");
      command.add("-XX:SharedArchiveFile=" + state.resolve("engine.jsa"));
    }
    command.add("-Djava.io.tmpdir=" + folder);
    command.add("-cp");
    command.add(
        classPath.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator)));
    command.addAll(List.of("org.lanescope.cli.Main", "dap"));
    return command;
  }

  @Override
  public void connect(EngineConnection connection) {
    connection.open(jvm.getInputStream(), jvm.getOutputStream());
  }

  @Override
  public Optional<String> preparation() {
    return Optional.empty();
  }

  @Override
  public Optional<String> prefix() {
    return Optional.empty();
  }

  /** Remembers the program, which has no parent to find it by if the engine dies. */
  @Override
  public CompletableFuture<Engine.Launched> launch(Engine engine, Engine.LaunchRequest request) {
    return engine
        .launch(request)
        .thenApply(
            launched -> {
              if (launched.pid() != Program.NO_PROCESS) {
                ProcessHandle.of(launched.pid()).ifPresent(programs::add);
              }
              return launched;
            });
  }

  @Override
  public void letExit(Duration patience) {
    Thread.startVirtualThread(this::closeInput);
    awaitExit(jvm.toHandle(), patience);
  }

  private void closeInput() {
    try {
      jvm.getOutputStream().close();
    } catch (IOException engineGone) {
      jvm.destroyForcibly();
    }
  }

  /** An engine that has attached detaches at SIGTERM. */
  @Override
  public void kill() {
    if (control == Control.ATTACHED && jvm.toHandle().destroy()) {
      awaitExit(jvm.toHandle(), DETACH);
    }
    List<ProcessHandle> doomed =
        Stream.concat(Stream.of(jvm.toHandle()), programs.stream())
            .filter(ProcessHandle::isAlive)
            .flatMap(parent -> Stream.concat(Stream.of(parent), parent.descendants()))
            .toList();
    doomed.forEach(ProcessHandle::destroyForcibly);
    awaitExit(jvm.toHandle(), DEATH);
  }

  @Override
  public ProgramExit describeDeath() {
    int status = jvm.onExit().join().exitValue();
    String consequence =
        switch (control) {
          case LAUNCHED -> ", so the program was ended too. Start it again.";
          case ATTACHED ->
              ". The program was left alive, but traps may remain in it and end it later.";
          case READ_ONLY -> ".";
        };
    String text = "The debug engine ended unexpectedly, with status " + status + consequence;
    return new ProgramExit(status, (text + "\n" + lastErrors()).strip());
  }

  private String lastErrors() {
    try (InputStream errors = Files.newInputStream(folder.resolve(ERRORS))) {
      errors.skipNBytes(Math.max(0, Files.size(folder.resolve(ERRORS)) - SHOWN_ERROR_BYTES));
      return new String(errors.readAllBytes(), StandardCharsets.UTF_8);
    } catch (IOException e) {
      return "";
    }
  }

  @Override
  public void close() {
    sweep();
    try {
      Runtime.getRuntime().removeShutdownHook(atShutdown);
    } catch (IllegalStateException shuttingDown) {
      // The hook runs, and finds nothing left to do.
      return;
    }
  }

  private synchronized void sweep() {
    kill();
    delete(folder);
  }

  private static void awaitExit(ProcessHandle process, Duration patience) {
    process.onExit().completeOnTimeout(process, patience.toMillis(), TimeUnit.MILLISECONDS).join();
  }

  private static void delete(Path folder) {
    if (!Files.exists(folder)) {
      return;
    }
    try (Stream<Path> files = Files.walk(folder)) {
      for (Path file : files.toList().reversed()) {
        Files.deleteIfExists(file);
      }
    } catch (IOException | UncheckedIOException e) {
      ILog.of(LocalEngine.class).warn("Could not delete " + folder + ".", e);
    }
  }
}
