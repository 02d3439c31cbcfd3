package org.lanescope.testkit;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * OpenSSH's real server on loopback, with keys, a port and a home folder of its own. Any host name
 * leads to it, through a {@link Network} that a test can slow down or break.
 */
public final class SshServer implements AutoCloseable {
  private final Daemons daemons = new Daemons("ssh");
  private final Process server;
  private final Network network;

  private SshServer() throws IOException {
    Path folder = daemons.folder();
    for (String key : List.of("host", "user")) {
      Command.output("ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", folder.resolve(key));
    }
    // Logins on clusters print things, and not always whole lines.
    Files.writeString(Files.createDirectory(home()).resolve(".bashrc"), "printf Welcome; cd\n");
    if (System.getProperty("user.name").equals("root")) {
      // Root's sshd insists on this empty folder, which the system's service would have made.
      Files.createDirectories(Path.of("/run/sshd"));
    }
    int port = Daemons.freePort();
    server = daemons.start("/usr/sbin/sshd", "-D", "-e", "-f", serverConfiguration(port));
    daemons.await("sshd", () -> daemons.log().contains("Server listening"));
    network = new Network(port);
    writeClientConfiguration();
  }

  public static SshServer start() {
    try {
      return new SshServer();
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot start sshd. Is openssh-server installed?", e);
    }
  }

  private Path serverConfiguration(int port) throws IOException {
    return Files.writeString(
        daemons.folder().resolve("sshd_config"),
        """
        ListenAddress 127.0.0.1:%2$d
        HostKey %1$s/host
        AuthorizedKeysFile %1$s/user.pub
        AuthenticationMethods publickey
        StrictModes no
        UsePAM no
        PidFile none
        DisableForwarding yes
        SetEnv HOME=%1$s/home
        """
            .formatted(daemons.folder(), port));
  }

  private void writeClientConfiguration() throws IOException {
    Path folder = daemons.folder();
    Files.writeString(
        folder.resolve("known_hosts"), "test " + Files.readString(folder.resolve("host.pub")));
    Files.writeString(
        folder.resolve("config"),
        """
        HostName 127.0.0.1
        Port %2$d
        HostKeyAlias test
        UserKnownHostsFile %1$s/known_hosts
        IdentityFile %1$s/user
        IdentitiesOnly yes
        IdentityAgent none
        BatchMode yes
        KexAlgorithms curve25519-sha256
        """
            .formatted(folder, network.port()));
  }

  /** The words that run a command there. */
  public List<String> prefix(String host) {
    return List.of("ssh", "-F", daemons.folder().resolve("config").toString(), host);
  }

  /** The same as a launch configuration has it. */
  public String command() {
    return String.join(" ", prefix("gpu1"));
  }

  public Path home() {
    return daemons.folder().resolve("home");
  }

  public Network network() {
    return network;
  }

  /** What runs there now: the sessions, and all that they have started. */
  public List<ProcessHandle> processes() {
    return server.descendants().toList();
  }

  @Override
  public void close() {
    network.close();
    daemons.close();
  }
}
