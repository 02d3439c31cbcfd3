package org.lanescope.simulator.host;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.lanescope.core.Architecture;
import org.lanescope.core.Program;
import org.lanescope.core.ProgramExit;
import org.lanescope.core.ProgramLaunch;
import org.lanescope.core.ProgramStreams;
import org.lanescope.core.TargetEvent;
import org.lanescope.testkit.Checkout;
import org.lanescope.testkit.Hip;

/** A program on the simulator, driven as a plain run is: every stopped wave is resumed. */
final class Run implements AutoCloseable {
  private static final Duration LIMIT = Duration.ofMinutes(5);

  private final ByteArrayOutputStream out = new ByteArrayOutputStream();
  private final ByteArrayOutputStream err = new ByteArrayOutputStream();
  private final List<String> notices = new ArrayList<>();
  private final Program program;
  private ProgramExit exit;

  /** Starts a command on an architecture, or with null on the one that it holds. */
  Run(Architecture architecture, Object... command) {
    this(architecture, 0, List.of(command));
  }

  Run(Architecture architecture, int residentWaves, List<Object> command) {
    program =
        SimulatedProgram.start(
            new ProgramLaunch(
                command.stream().map(String::valueOf).toList(),
                Checkout.root(),
                System.getenv(),
                architecture,
                residentWaves,
                new ProgramStreams.Piped(out, err)));
    program.target().resumeAll();
  }

  /** Runs a command to its end. */
  static Run finished(Architecture architecture, Object... command) {
    try (Run run = new Run(architecture, command)) {
      run.advanceUntil(() -> run.exit != null);
      return run;
    }
  }

  /** The fixture that plays the scenario named by its argument. */
  static Hip scenarios() {
    return Hip.fixture("runtime/scenarios.hip", "runtime/triple.hip").arch("gfx90a", "gfx1030");
  }

  void advanceUntil(BooleanSupplier condition) {
    Instant deadline = Instant.now().plus(LIMIT);
    while (!condition.getAsBoolean()) {
      assertThat(exit).as("an early end; output: %s%s", out, err).isNull();
      assertThat(Instant.now()).as("the time limit; output: %s%s", out, err).isBefore(deadline);
      program.target().advance().ifPresent(this::handle);
    }
  }

  Program program() {
    return program;
  }

  String out() {
    return out.toString(StandardCharsets.UTF_8);
  }

  String err() {
    return err.toString(StandardCharsets.UTF_8);
  }

  List<String> notices() {
    return notices;
  }

  /** Null while the program runs. */
  ProgramExit exit() {
    return exit;
  }

  void assertSucceededWith(String output) {
    assertThat(err()).isEmpty();
    assertThat(out()).isEqualTo(output);
    assertThat(exit).isEqualTo(new ProgramExit(0, null));
  }

  @Override
  public void close() {
    program.target().close();
  }

  private void handle(TargetEvent event) {
    switch (event) {
      case TargetEvent.Exited exited -> exit = exited.exit();
      case TargetEvent.Notice notice -> notices.add(notice.message());
      default -> program.target().resumeAll();
    }
  }
}
