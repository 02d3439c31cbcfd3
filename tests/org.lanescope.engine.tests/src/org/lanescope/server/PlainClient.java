package org.lanescope.server;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.Gson;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.lanescope.cli.CommandLineTest;

/**
 * A client of {@code lanescope dap} without LSP4J, which sees the messages as they are on the wire.
 */
final class PlainClient implements AutoCloseable {
  private static final int PATIENCE_SECONDS = 120;

  private final Process adapter =
      new ProcessBuilder(CommandLineTest.command("dap"))
          .redirectError(ProcessBuilder.Redirect.DISCARD)
          .start();
  private final BlockingQueue<JsonObject> messages = new LinkedBlockingQueue<>();
  private final List<String> received = new CopyOnWriteArrayList<>();
  private final List<JsonObject> unclaimed = new ArrayList<>();
  private int sequence;

  PlainClient() throws IOException {
    Thread.ofPlatform().daemon().start(this::read);
  }

  /** All that the adapter has sent. */
  List<String> received() {
    return received;
  }

  /** The body of an answer that must succeed, or null if it has none. */
  JsonObject ask(String command, Map<String, ?> arguments) {
    JsonObject response = send(command, arguments);
    assertThat(response.get("success").getAsBoolean()).as(response.toString()).isTrue();
    return response.getAsJsonObject("body");
  }

  /** The whole answer. */
  JsonObject send(String command, Map<String, ?> arguments) {
    var request =
        Map.of("seq", ++sequence, "type", "request", "command", command, "arguments", arguments);
    return exchange(new Gson().toJson(request));
  }

  /** The whole answer to a request as it is written, with {@code %d} for its number. */
  JsonObject sendText(String request) {
    return exchange(request.formatted(++sequence));
  }

  private JsonObject exchange(String request) {
    byte[] json = request.getBytes(StandardCharsets.UTF_8);
    try {
      String header = "Content-Length: " + json.length + "\r\n\r\n";
      adapter.getOutputStream().write(header.getBytes(StandardCharsets.US_ASCII));
      adapter.getOutputStream().write(json);
      adapter.getOutputStream().flush();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return claim("request_seq", Integer.toString(sequence));
  }

  /** The body of the first event of this name that has not been asked for yet. */
  JsonObject event(String name) {
    return claim("event", name).getAsJsonObject("body");
  }

  private JsonObject claim(String field, String value) {
    for (int index = 0; ; index++) {
      if (index == unclaimed.size()) {
        unclaimed.add(next());
      }
      JsonObject message = unclaimed.get(index);
      if (message.has(field) && message.get(field).getAsString().equals(value)) {
        return unclaimed.remove(index);
      }
    }
  }

  private JsonObject next() {
    try {
      JsonObject message = messages.poll(PATIENCE_SECONDS, TimeUnit.SECONDS);
      assertThat(message).as("a message after %s", received).isNotNull();
      return message;
    } catch (InterruptedException e) {
      throw new AssertionError(e);
    }
  }

  private void read() {
    try (InputStream in = adapter.getInputStream()) {
      var header = new StringBuilder();
      for (int next = in.read(); next >= 0; next = in.read()) {
        if (header.append((char) next).toString().endsWith("\r\n\r\n")) {
          int length = Integer.parseInt(header.toString().replace("Content-Length:", "").strip());
          String json = new String(in.readNBytes(length), StandardCharsets.UTF_8);
          received.add(json);
          messages.add(JsonParser.parseString(json).getAsJsonObject());
          header.setLength(0);
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public void close() throws IOException, InterruptedException {
    try {
      adapter.getOutputStream().close();
      assertThat(adapter.waitFor(PATIENCE_SECONDS, TimeUnit.SECONDS))
          .as("the adapter has ended")
          .isTrue();
    } finally {
      adapter.toHandle().destroyForcibly();
    }
  }
}
