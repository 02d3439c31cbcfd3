package org.lanescope.dbgapi.live;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import org.lanescope.cli.CommandLineTest;
import org.lanescope.core.OutputPump;
import org.lanescope.debugger.Await;

/** A process of a test's own, whose output can be waited for. */
final class Child implements AutoCloseable {
  private final Process process;
  private final ByteArrayOutputStream out = new ByteArrayOutputStream();
  private final ByteArrayOutputStream err = new ByteArrayOutputStream();
  private final List<OutputPump> pumps;

  Child(Map<String, String> environment, List<String> command) throws IOException {
    ProcessBuilder builder = new ProcessBuilder(command);
    builder.environment().putAll(environment);
    process = builder.start();
    pumps =
        List.of(
            OutputPump.start(process.getInputStream(), out),
            OutputPump.start(process.getErrorStream(), err));
  }

  static Child lanescope(Map<String, String> environment, Object... arguments) throws IOException {
    return new Child(environment, CommandLineTest.command(arguments));
  }

  long pid() {
    return process.pid();
  }

  /** For signals, as {@link Process#destroy} would also close the streams. */
  ProcessHandle handle() {
    return process.toHandle();
  }

  String out() {
    return out.toString(StandardCharsets.UTF_8);
  }

  String err() {
    return err.toString(StandardCharsets.UTF_8);
  }

  void type(String text) throws IOException {
    process.getOutputStream().write(text.getBytes(StandardCharsets.UTF_8));
    process.getOutputStream().flush();
  }

  /** Sends a request in the framing of the Debug Adapter Protocol. */
  void request(String command, String arguments) throws IOException {
    String body =
        "{\"seq\":1,\"type\":\"request\",\"command\":\"%s\",\"arguments\":%s}"
            .formatted(command, arguments);
    type("Content-Length: " + body.getBytes(StandardCharsets.UTF_8).length + "\r\n\r\n" + body);
  }

  void awaitOutput(String text) {
    Await.until(() -> out().contains(text) || !process.isAlive());
    assertThat(out()).as(err()).contains(text);
  }

  int awaitStatus() throws InterruptedException {
    Await.until(() -> !process.isAlive());
    for (OutputPump pump : pumps) {
      while (!pump.awaitDrained()) {
        Thread.onSpinWait();
      }
    }
    return process.exitValue();
  }

  @Override
  public void close() {
    process.destroyForcibly();
  }
}
