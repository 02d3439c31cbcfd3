package org.lanescope.remote;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.lanescope.remote.RemoteSession.await;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.lanescope.testkit.SshServer;

/** Copying and starting the engine, through a real sshd and through prefixes without a shell. */
@Timeout(value = 300, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class SshTest {
  private static SshServer ssh;

  @TempDir Path folder;

  @BeforeAll
  static void startServer() {
    ssh = SshServer.start();
  }

  @AfterAll
  static void stopServer() {
    ssh.close();
  }

  @Test
  void theEngineIsCopiedOnlyWhenAbsentOrOfAnotherVersion() throws IOException {
    String text = "it's $(echo run) `echo run` \\n \"é\" !x *\nsecond line; }";
    Path cache = folder.resolve("l'été $HOME");
    Destination overSsh = Engines.behind(ssh.prefix("gpu1"), cache, Map.of("TEXT", text));
    // Like a container's exec, env passes its words on as they are.
    Destination direct = Engines.behind(List.of("env", "WORD=a b"), cache, Map.of("TEXT", text));

    try (var session = new RemoteSession(overSsh, "one")) {
      assertThat(session.wasCopied()).isTrue();
      assertThat(await(session.engine().environment()))
          .containsEntry("TEXT", text)
          .containsKey("SSH_CONNECTION");
      assertEngineHasNoNetworkSocket();
    }
    try (var session = new RemoteSession(direct, "one")) {
      assertThat(session.wasCopied()).isFalse();
      assertThat(await(session.engine().environment()))
          .containsEntry("TEXT", text)
          .containsEntry("WORD", "a b");
    }
    try (var session = new RemoteSession(overSsh, "two")) {
      assertThat(session.wasCopied()).isTrue();
    }
    assertThat(cache.resolve("lanescope/remote").toFile().list())
        .containsExactlyInAnyOrder("one", "two");
  }

  private static void assertEngineHasNoNetworkSocket() throws IOException {
    ProcessHandle engine =
        ssh.processes().stream()
            .filter(process -> process.info().command().orElse("").endsWith("/java"))
            .findFirst()
            .orElseThrow();
    var tables = new StringBuilder();
    for (String table : List.of("tcp", "tcp6", "udp", "udp6")) {
      Path file = Path.of("/proc/net", table);
      tables.append(Files.exists(file) ? Files.readString(file) : "");
    }
    for (var descriptor : Path.of("/proc/" + engine.pid() + "/fd").toFile().listFiles()) {
      String target = targetOf(descriptor.toPath());
      if (target.startsWith("socket:")) {
        assertThat(tables).doesNotContain(" " + target.replaceAll("\\D", "") + " ");
      }
    }
  }

  private static String targetOf(Path descriptor) {
    try {
      return Files.readSymbolicLink(descriptor).toString();
    } catch (IOException closedMeanwhile) {
      return "";
    }
  }

  @Test
  void aBrokenCopyLeavesNothing() throws IOException {
    byte[] whole = Files.readAllBytes(Engines.archive());
    Path half = folder.resolve("half");
    try (var out = Files.newOutputStream(half)) {
      out.write(whole, 0, whole.length / 2);
    }

    assertRefused(
        Engines.behind(ssh.prefix("gpu1"), folder, Map.of()), () -> half, "not be unpacked");

    assertThat(folder.resolve("lanescope/remote")).isEmptyDirectory();
  }

  @Test
  void whatCannotWorkIsRefusedWithItsCure() throws IOException {
    List<String> withTerminal = new ArrayList<>(ssh.prefix("gpu1"));
    withTerminal.add(1, "-tt");
    Path file = Files.createFile(folder.resolve("file"));

    assertRefused(withTerminal, Map.of(), "Leave out -t");
    assertRefused(List.of("env"), Map.of("XDG_CACHE_HOME", file.toString()), "Set XDG_CACHE_HOME");
    assertRefused(List.of("env"), Map.of("JAVA_HOME", "/absent"), "Java 25 or newer");
    assertRefused(List.of("true"), Map.of(), "\"true sh\" must give a shell");
    assertRefused(List.of("yes"), Map.of(), "over 1 MiB");
    assertThatThrownBy(() -> RemoteProcess.start(behind(List.of("/no/ssh"), Map.of()), _ -> {}))
        .hasMessageContaining("\"/no/ssh\" cannot be run");
    assertThatThrownBy(() -> behind(List.of("env"), Map.of("A;B", "")))
        .hasMessageContaining("\"A;B\"");
  }

  private Destination behind(List<String> prefix, Map<String, String> variables) {
    return Engines.behind(prefix, folder, variables);
  }

  private void assertRefused(List<String> prefix, Map<String, String> variables, String words) {
    assertRefused(behind(prefix, variables), Engines::archive, words);
  }

  static void assertRefused(Destination destination, RemoteProcess.Archive archive, String words) {
    try (RemoteProcess process = RemoteProcess.start(destination, _ -> {})) {
      assertThatThrownBy(() -> process.connect("one", archive)).hasMessageContaining(words);
    }
  }
}
