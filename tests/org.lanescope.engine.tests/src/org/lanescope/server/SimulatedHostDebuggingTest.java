package org.lanescope.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lanescope.server.HostSession.at;
import static org.lanescope.server.HostSession.program;
import static org.lanescope.server.ServerRig.await;

import java.io.IOException;
import java.io.InputStream;
import java.net.UnixDomainSocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.SocketChannel;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.lanescope.core.BreakpointSite;
import org.lanescope.core.ProgramExit;
import org.lanescope.protocol.HostRequests;
import org.lanescope.testkit.Hip;

/** GDB beside the simulator, and what does not depend on the target. */
class SimulatedHostDebuggingTest extends HostDebuggingContract {
  @Override
  Map<String, String> rigVariables() {
    return Map.of();
  }

  private boolean gdbWants(BreakpointSite site) {
    return await(session.engine().gdbWants(new HostRequests.Site(site)));
  }

  @Test
  void gdbIsKeptFromTheLinesOfDeviceCode() throws InterruptedException {
    checkLinesOf(program());
    assertThat(gdbWants(at("shared"))).isTrue();
    assertThat(gdbWants(new BreakpointSite.AtAddress(0x1000))).isFalse();

    await(session.engine().gdbLeft());
    assertThat(session.next(ProgramExit.class).status()).isEqualTo(7);
  }

  @Test
  @Tag("full")
  void optimisedCodeIsToldApartToo() throws InterruptedException {
    checkLinesOf(Hip.of(HostSession.SOURCE).optimize(2).executable().toString());

    session.breakGpuAt("store");
    session.connect().start("continue");
    assertThat(nextLaunchLines()).containsExactly(at("first-launch").line());
  }

  private void checkLinesOf(String program) {
    session.launch(Map.of(), false, program);
    assertThat(List.of("allocate", "host-comment", "apply", "first-launch"))
        .allMatch(marker -> gdbWants(at(marker)));
    assertThat(List.of("store", "kernel-comment", "header", "unused", "lambda", "lambda-comment"))
        .noneMatch(marker -> gdbWants(at(marker)));
  }

  @Test
  @Tag("full")
  void onlyTheLatestLaunchCanBeRunning() throws InterruptedException {
    assertThat(linesOfAnEagerLaunch()).containsExactly(at("second-launch").line());
  }

  @Test
  @Timeout(120)
  void malformedPacketsAreRefusedAndHarmNothing() throws IOException, InterruptedException {
    session.launch(Map.of(), false, program());

    try (var channel = SocketChannel.open(UnixDomainSocketAddress.of(session.socket()))) {
      List<String> malformed =
          List.of("", "m", "m0,8", "mz,1", "G00", "Z9,0,1", "Z0,0,1", "vCont;x", "qXfer:auxv");
      for (String packet : malformed) {
        assertThat(ask(channel, packet)).as(packet).isEqualTo("+$E01");
      }
      assertThat(ask(channel, "vFile:open:2f,1,0")).as("opening to write").isEqualTo("+$F-1,d");
      write(channel, "$g#00");
      assertThat(ask(channel, "qAttached")).isEqualTo("-+$0");
      write(channel, "$" + "m".repeat(200_000));
      assertThat(ask(channel, "qAttached")).isEqualTo("-+$0");
    }
    assertThat(session.next(ProgramExit.class).status()).isEqualTo(7);
  }

  /** All that comes back, up to the reply's checksum. */
  private static String ask(SocketChannel channel, String packet) throws IOException {
    write(channel, "$%s#%02x".formatted(packet, packet.chars().sum() % 256));
    InputStream input = Channels.newInputStream(channel);
    StringBuilder reply = new StringBuilder();
    for (int next = input.read(); next != '#' && next >= 0; next = input.read()) {
      reply.append((char) next);
    }
    input.readNBytes(2);
    return reply.toString();
  }

  private static void write(SocketChannel channel, String text) throws IOException {
    channel.write(ByteBuffer.wrap(text.getBytes(StandardCharsets.US_ASCII)));
  }
}
