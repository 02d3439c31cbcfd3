package org.lanescope.cli;

import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.lang.foreign.ValueLayout;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.lanescope.console.Sources;
import org.lanescope.console.report.AgentFormat;
import org.lanescope.core.Fault;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.LoadedCodeObject;
import org.lanescope.core.Program;
import org.lanescope.core.ProgramLaunch;
import org.lanescope.core.ProgramStreams;
import org.lanescope.core.TargetEvent;
import org.lanescope.core.WaveId;
import org.lanescope.dbgapi.live.TracerThread;
import org.lanescope.debugger.Inspector;
import org.lanescope.hsa.AgentOption;
import org.lanescope.hsa.AgentOptions;
import org.lanescope.hsa.HsaSettings;
import org.lanescope.hsa.SettingsCheck;
import org.lanescope.isa.IsaDisassembler;
import org.lanescope.simulator.SimulatedTarget;
import org.lanescope.simulator.host.QuitSignal;
import org.lanescope.simulator.host.SimulatedProgram;

/**
 * Does on the simulator what ROCdebug-agent does on a GPU, for a program whose environment asks for
 * the agent: it prints waves at a fault and at SIGQUIT.
 */
final class SimulatedAgent {
  private static final int NODE = 1;

  private final AgentOptions options;
  private final ProgramLaunch launch;
  private final long pid;
  private final SimulatedTarget target;
  private final Inspector inspector;
  private final PrintWriter errors;
  private final @Nullable Path file;
  private boolean reportedFault;

  private SimulatedAgent(
      AgentOptions options, ProgramLaunch launch, long pid, SimulatedTarget target) {
    this.options = options;
    this.launch = launch;
    this.pid = pid;
    this.target = target;
    inspector = Inspector.of(target, IsaDisassembler::of);
    errors =
        new PrintWriter(
            launch.streams() instanceof ProgramStreams.Piped piped ? piped.error() : System.err,
            false,
            StandardCharsets.UTF_8);
    file = options.valueOf(AgentOption.OUTPUT).map(this::expand).orElse(null);
  }

  /** Starts a program on the simulator, with the agent if it asks for it. */
  static Program start(ProgramLaunch launch) {
    HsaSettings settings = new HsaSettings(launch.environment());
    if (!settings.usesAgent()) {
      return simulate(launch);
    }
    new SettingsCheck(settings, launch.directory(), SettingsCheck.Use.SIMULATE, Optional.empty())
        .problems().stream()
            .filter(SettingsCheck.Problem::fatal)
            .findFirst()
            .ifPresent(
                problem -> {
                  throw new LanescopeException(problem.message());
                });
    AgentOptions options = settings.agentOptions();
    boolean listens = !options.has(AgentOption.DISABLE_LINUX_SIGNALS);
    SimulatedProgram program = simulate(listens ? QuitSignal.listenTo(launch) : launch);
    SimulatedAgent agent = new SimulatedAgent(options, launch, program.pid(), program.target());
    agent.emptyFile();
    program.target().observe(event -> agent.advanced(event, listens && QuitSignal.take()));
    return program;
  }

  private static SimulatedProgram simulate(ProgramLaunch launch) {
    return launch.debugsHost()
        ? SimulatedProgram.startTraced(launch, TracerThread::start)
        : SimulatedProgram.start(launch);
  }

  private void advanced(Optional<TargetEvent> event, boolean quit) {
    if (!reportedFault
        && event.orElse(null) instanceof TargetEvent.WaveStopped(WaveId id)
        && inspector.wave(id).hasFaulted()) {
      reportedFault = true;
      // As on a GPU, the other waves run on for a moment, and may fault too.
      target.suspendAll();
      Fault fault = inspector.wave(id).fault();
      Long address = fault == null ? null : fault.address();
      report(
          address == null ? null : AgentFormat.faultLine(NODE, address),
          options.has(AgentOption.ALL));
    } else if (quit) {
      report("", true);
      // Ctrl-\ signals both the engine and the program, and means one report.
      QuitSignal.take();
    }
  }

  /**
   * A report's own file gets the runtime's line too, as no lane can be tested without the address.
   */
  private void report(@Nullable String firstLine, boolean all) {
    inspector.code().update();
    if (firstLine != null) {
      errors.println(firstLine);
    }
    try {
      if (file == null) {
        write(errors, all);
      } else {
        try (PrintWriter out =
            new PrintWriter(
                Files.newBufferedWriter(
                    file, StandardOpenOption.CREATE, StandardOpenOption.APPEND))) {
          Optional.ofNullable(firstLine).ifPresent(out::println);
          write(out, all);
          if (out.checkError()) {
            throw new IOException(file + " is incomplete");
          }
        }
      }
    } catch (IOException e) {
      complain(e);
    }
    errors.flush();
  }

  private void write(PrintWriter out, boolean all) throws IOException {
    AgentFormat format =
        new AgentFormat(
            inspector,
            new Sources(Sources.directoriesFor(launch.directory(), launch.command().getFirst())),
            pid,
            out);
    format.write(target.waves().stream().filter(wave -> all || !wave.reasons().isEmpty()).toList());
    if (options.has(AgentOption.SAVE_CODE_OBJECTS)) {
      Path folder =
          Files.createDirectories(
              expand(options.valueOf(AgentOption.SAVE_CODE_OBJECTS).orElse(".")));
      for (LoadedCodeObject code : target.codeObjects()) {
        Files.write(
            folder.resolve(format.uriOf(code).replaceAll("[:/#?&=]", "_")),
            code.image().toArray(ValueLayout.JAVA_BYTE));
      }
    }
  }

  private void emptyFile() {
    try {
      if (file != null) {
        Files.write(file, new byte[0]);
      }
    } catch (IOException e) {
      complain(e);
    }
  }

  private void complain(IOException failure) {
    if (!options.valueOf(AgentOption.LOG_LEVEL).equals(Optional.of("none"))) {
      errors.println("rocm-debug-agent: error: cannot write the report: " + failure.getMessage());
      errors.flush();
    }
  }

  private Path expand(String name) {
    return launch
        .directory()
        .resolve(
            Pattern.compile("%[phteug%]")
                .matcher(name)
                .replaceAll(
                    token ->
                        Matcher.quoteReplacement(
                            switch (token.group().charAt(1)) {
                              case 'p' -> Long.toString(pid);
                              case 'h' -> Libc.hostName();
                              case 't' -> Long.toString(Instant.now().getEpochSecond());
                              case 'e' -> new File(launch.command().getFirst()).getName();
                              case 'u' -> Integer.toUnsignedString(Libc.call("getuid"));
                              case 'g' -> Integer.toUnsignedString(Libc.call("getgid"));
                              default -> "%";
                            })));
  }
}
