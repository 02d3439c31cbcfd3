package org.lanescope.console;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.GsonBuilder;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.stream.Stream;
import org.lanescope.core.Architecture;
import org.lanescope.core.Breakpoint;
import org.lanescope.core.Program;
import org.lanescope.core.ProgramExit;
import org.lanescope.core.ProgramLaunch;
import org.lanescope.core.ProgramStreams;
import org.lanescope.core.Recording;
import org.lanescope.core.Stop;
import org.lanescope.core.WaveId;
import org.lanescope.dbgapi.live.LiveGpus;
import org.lanescope.dbgapi.postmortem.CoreOpener;
import org.lanescope.debugger.Backend;
import org.lanescope.debugger.Debugger;
import org.lanescope.debugger.DebuggerListener;
import org.lanescope.isa.IsaDisassembler;
import org.lanescope.report.read.LogReader;
import org.lanescope.simulator.host.SimulatedProgram;
import org.lanescope.testkit.Checkout;
import org.lanescope.testkit.Hip;
import org.lanescope.testkit.Rocm;

/**
 * Types commands into a console that debugs a program in this process, by default on the simulator.
 */
public final class ConsoleDriver implements ConsoleHost, DebuggerListener, AutoCloseable {
  public static final Backend SIMULATOR =
      new Backend(
          SimulatedProgram::start,
          (_, _) -> List.of(),
          (recording, progress) ->
              recording instanceof Recording.Log log
                  ? LogReader.open(log, IsaDisassembler::of, progress)
                  : CoreOpener.open((Recording.Core) recording, Rocm.dbgapi()),
          IsaDisassembler::of,
          new LiveGpus(null));

  private static final Duration PATIENCE = Duration.ofMinutes(2);

  private final Path program;
  private final Architecture architecture;
  private final Function<ProgramLaunch, Program> starter;
  private final Debugger debugger = new Debugger(SIMULATOR.disassemblers(), this);
  private final Console console =
      new Console(debugger, this, new Sources(List.of(Checkout.root())));
  private final ByteArrayOutputStream output = new ByteArrayOutputStream();
  private final List<String> notices = new ArrayList<>();
  private BooleanSupplier suspendWhen = () -> false;

  public ConsoleDriver(Path program, String architecture) {
    this(program, architecture, SIMULATOR.starter());
  }

  public ConsoleDriver(
      Path program, String architecture, Function<ProgramLaunch, Program> starter) {
    this.starter = starter;
    this.program = program;
    this.architecture = new Architecture(architecture);
  }

  /** A fixture of the debugger's, built for both architectures. */
  public static Hip fixture(String name) {
    return Hip.fixture("debugger/" + name).arch("gfx90a", "gfx1030");
  }

  /** The line with a marker, in a fixture of the debugger's. */
  public static int line(String fixture, String marker) {
    return Checkout.line(Checkout.fixture("debugger/" + fixture), marker);
  }

  public Debugger debugger() {
    return debugger;
  }

  public Console console() {
    return console;
  }

  public String text(String command) {
    return console.execute(command).text();
  }

  public JsonObject json(String command) {
    return new GsonBuilder()
        .serializeNulls()
        .create()
        .toJsonTree(console.execute(command).fields())
        .getAsJsonObject();
  }

  /** The stop that a command leads to. */
  public JsonObject stop(String command) {
    JsonObject answer = json(command);
    assertThat(answer.has("stop")).as("%s gave %s", command, answer).isTrue();
    return answer.getAsJsonObject("stop");
  }

  public int lineAfter(String command) {
    return stop(command).get("line").getAsInt();
  }

  public String value(String command) {
    return json(command).get("value").getAsString();
  }

  /** The objects in the list that a command answers with. */
  public List<JsonObject> list(String command, String field) {
    return json(command).getAsJsonArray(field).asList().stream()
        .map(JsonElement::getAsJsonObject)
        .toList();
  }

  /** One field of each object in such a list, as text. */
  public List<String> column(String command, String field, String column) {
    return list(command, field).stream()
        .map(row -> row.get(column))
        .map(value -> value.isJsonPrimitive() ? value.getAsString() : value.toString())
        .toList();
  }

  /** Presses Ctrl-C once the condition holds while the program runs. */
  public void suspendWhen(BooleanSupplier condition) {
    suspendWhen = condition;
  }

  /** Lets the waves run that go on during a stop, until the condition holds. */
  public void advanceUntil(BooleanSupplier condition) {
    long deadline = System.nanoTime() + PATIENCE.toNanos();
    while (!condition.getAsBoolean()) {
      assertThat(System.nanoTime()).as("the time waited").isLessThan(deadline);
      debugger.advance();
    }
  }

  public String output() {
    return output.toString(StandardCharsets.UTF_8);
  }

  public List<String> notices() {
    return notices;
  }

  @Override
  public void startProgram(List<String> arguments) {
    List<String> command =
        Stream.concat(Stream.of(program.toString()), arguments.stream()).toList();
    debugger.attach(
        starter
            .apply(
                new ProgramLaunch(
                    command,
                    Checkout.root(),
                    System.getenv(),
                    architecture,
                    0,
                    new ProgramStreams.Piped(output, output)))
            .target(),
        true);
  }

  @Override
  public void awaitStop() {
    long deadline = System.nanoTime() + PATIENCE.toNanos();
    while (debugger.isRunning()) {
      if (System.nanoTime() > deadline) {
        throw new AssertionError("The program never stopped.");
      }
      if (suspendWhen.getAsBoolean()) {
        suspendWhen = () -> false;
        debugger.execution().suspend();
      } else {
        debugger.advance();
      }
    }
  }

  @Override
  public void quit() {
    close();
  }

  @Override
  public void running(WaveId stepping) {
    // Commands answer only once the program has stopped.
  }

  @Override
  public void stopped(Stop stop) {
    console.stopped(stop);
  }

  @Override
  public void breakpointChanged(Breakpoint breakpoint) {
    notices.add(Console.describe(breakpoint));
  }

  @Override
  public void notice(String message) {
    notices.add(message);
  }

  @Override
  public void exited(ProgramExit exit) {
    console.exited(exit);
  }

  @Override
  public void close() {
    debugger.close();
  }
}
