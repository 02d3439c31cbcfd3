package org.lanescope.cli;

import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import org.lanescope.core.CheckKind;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.Recording;
import org.lanescope.core.TargetOptions;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code lanescope debug}. */
@Command(
    name = "debug",
    description =
        "Debug a HIP program's kernels, with commands spelled as in GDB. Type \"help\" at the"
            + " prompt.",
    footer = {
      "",
      "Example:",
      "  lanescope debug --batch -ex 'break reduce.hip:12' -ex run -ex 'info waves' ./reduce",
      "  lanescope debug --attach 4711",
      "  lanescope debug --core gpucore.4711 --core core.4711 ./reduce"
    })
final class DebugCommand implements Callable<Integer> {
  private static final long MAX_SCRIPT_BYTES = 16 << 20;

  @Mixin private ProgramOptions program = new ProgramOptions();
  @Mixin private RecordingOptions recorded = new RecordingOptions();
  @Mixin private LibraryOption library = new LibraryOption();

  @Mixin private GpuOptions gpu = new GpuOptions();
  @Mixin private CheckOption checks = new CheckOption();

  @Option(
      names = {"--batch", "-batch"},
      description = "Run the commands and exit; the status is 1 if any failed.")
  private boolean batch;

  @Option(
      names = "--json",
      description =
          "Answer each command with one line of JSON. The program's output goes to standard error.")
  private boolean json;

  /** What each -ex and -x gives, in their order. */
  private final List<Supplier<List<String>>> sources = new ArrayList<>();

  /** Picocli passes all the values so far; only the last is new. */
  @Option(names = "-ex", paramLabel = "COMMAND", description = "Run a command. May be repeated.")
  void addCommand(List<String> all) {
    if (!all.isEmpty()) {
      String command = all.getLast();
      sources.add(() -> List.of(command));
    }
  }

  @Option(
      names = "-x",
      paramLabel = "FILE",
      description = "Run the commands in a file, one a line; # starts a comment line.")
  void addScript(List<Path> all) {
    if (!all.isEmpty()) {
      Path script = all.getLast();
      sources.add(() -> read(script));
    }
  }

  @Override
  public Integer call() throws IOException {
    Set<CheckKind> kinds = checks.kinds();
    TargetOptions target = gpu.toOptions(program, !kinds.isEmpty());
    List<String> commands = sources.stream().flatMap(source -> source.get().stream()).toList();
    Optional<Recording> recording = recorded.recording(program.path());
    if (recording.isPresent() && gpu.pid().isPresent()) {
      throw new LanescopeException(
          "--attach is for a process that runs. Leave out the files to open.");
    }
    if (recording.isPresent() && !kinds.isEmpty()) {
      throw new LanescopeException(
          "--check needs a program that runs. Leave out the files to open.");
    }
    if (recording.isEmpty() && gpu.pid().isEmpty()) {
      program.requireProgram();
    }
    try (DebugSession session =
        new DebugSession(Backends.standard(library.path()), program, target, json)) {
      kinds.forEach(session::check);
      recording.ifPresent(session::open);
      gpu.pid().ifPresent(session::attach);
      if (!batch && !json && System.console() != null && System.console().isTerminal()) {
        new Prompt(session).interact(commands);
        return 0;
      }
      commands.forEach(session::execute);
      if (!batch) {
        session.executeAll(System.in);
      }
      return session.hasFailed() ? 1 : 0;
    }
  }

  private static List<String> read(Path script) {
    try {
      if (Files.size(script) > MAX_SCRIPT_BYTES) {
        throw new LanescopeException(
            script + " is over the limit of 16 MiB for a file of commands.");
      }
      return Files.readString(script).replaceFirst("^\\uFEFF", "").lines().toList();
    } catch (NoSuchFileException e) {
      throw new LanescopeException(
          "There is no file of commands " + script + ". Check the path after -x.", e);
    } catch (CharacterCodingException e) {
      throw new LanescopeException(script + " is not UTF-8 text. Save the commands as UTF-8.", e);
    } catch (IOException e) {
      throw new LanescopeException(
          "Cannot read the commands in " + script + ": " + e.getMessage() + ".", e);
    }
  }
}
