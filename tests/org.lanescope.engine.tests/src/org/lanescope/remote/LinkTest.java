package org.lanescope.remote;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Beats, and their absence. */
@Timeout(120)
class LinkTest {
  private static final Duration SHORT = Duration.ofMillis(60);
  private static final Duration LONG = Duration.ofHours(1);

  @Test
  void beatsEndEveryLineAndVanishEvenWhenSplit() throws IOException {
    var wire = new ByteArrayOutputStream();
    try (Link sender = Link.open(InputStream.nullInputStream(), wire, LONG, () -> {})) {
      for (String part : new String[] {"Length: 2\r\n\r", "", "\né"}) {
        sender.output().write(part.getBytes(StandardCharsets.UTF_8));
        sender.output().flush();
        assertThat(wire.toString(StandardCharsets.UTF_8)).endsWith("\n");
      }
    }
    InputStream byteByByte =
        new ByteArrayInputStream(wire.toByteArray()) {
          @Override
          public synchronized int read(byte[] bytes, int offset, int length) {
            return super.read(bytes, offset, 1);
          }
        };
    try (Link receiver = Link.open(byteByByte, OutputStream.nullOutputStream(), LONG, () -> {})) {
      assertThat(receiver.input())
          .hasBinaryContent("Length: 2\r\n\r\né".getBytes(StandardCharsets.UTF_8));
    }
  }

  @Test
  void anIdleLinkBeats() throws IOException {
    Pipe pipe = Pipe.open();
    try (InputStream heard = Channels.newInputStream(pipe.source());
        OutputStream sent = Channels.newOutputStream(pipe.sink());
        Link _ = Link.open(InputStream.nullInputStream(), sent, SHORT, () -> {})) {
      assertThat(heard.readNBytes(4)).containsExactly(1, '\n', 1, '\n');
    }
  }

  @Test
  void silenceIsNoticedWhileAReadWaits() throws IOException {
    Pipe pipe = Pipe.open();
    var silence = new CompletableFuture<Void>();
    try (OutputStream other = Channels.newOutputStream(pipe.sink());
        InputStream heard = Channels.newInputStream(pipe.source());
        Link link =
            Link.open(
                heard, OutputStream.nullOutputStream(), SHORT, () -> silence.complete(null))) {
      silence.thenRun(() -> write(other, 'x'));

      assertThat(link.input().read()).isEqualTo('x');
    }
  }

  private static void write(OutputStream out, char letter) {
    try {
      out.write(letter);
    } catch (IOException e) {
      throw new AssertionError(e);
    }
  }
}
