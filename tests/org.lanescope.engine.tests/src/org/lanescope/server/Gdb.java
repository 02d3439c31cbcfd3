package org.lanescope.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.lanescope.testkit.Command;

/** A real GDB, driven through its standard streams. */
final class Gdb implements AutoCloseable {
  private static final String DONE = "<done>";

  private final Process process;
  private final PrintStream input;
  private final BlockingQueue<String> lines = new LinkedBlockingQueue<>();

  Gdb() throws IOException {
    process =
        new ProcessBuilder("gdb", "-nx", "-q", "-ex", "set prompt", "-ex", "set confirm off")
            .redirectErrorStream(true)
            .start();
    input = new PrintStream(process.getOutputStream(), true, StandardCharsets.UTF_8);
    Thread.startVirtualThread(() -> process.inputReader().lines().forEach(lines::add));
    input.println("set debuginfod enabled off\nset remotetimeout 120\nset breakpoint pending on");
    // Reading the C library's separate debug information would take most of a test's time.
    input.println("set debug-file-directory");
  }

  /** Gives commands, and returns all that they print. */
  String run(String... commands) throws InterruptedException {
    start(commands);
    return finish();
  }

  void start(String... commands) {
    input.println(String.join("\n", commands) + "\necho \\n" + DONE + "\\n");
  }

  String finish() throws InterruptedException {
    StringBuilder text = new StringBuilder();
    while (true) {
      String line = lines.poll(2, TimeUnit.MINUTES);
      assertThat(line).as("more output of GDB, after %s", text).isNotNull();
      if (line.equals(DONE)) {
        return text.toString();
      }
      text.append(line).append('\n');
    }
  }

  /** As Ctrl-C does. */
  void interrupt() {
    Command.output(List.of("sh", "-c", "kill -INT " + process.pid()), "");
  }

  @Override
  public void close() {
    process.toHandle().destroyForcibly();
    process.onExit().join();
  }
}
