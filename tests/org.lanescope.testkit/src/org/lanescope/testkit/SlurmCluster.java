package org.lanescope.testkit;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.security.SecureRandom;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A real Slurm of one node, this machine, with a MUNGE key, ports and folders of its own. */
public final class SlurmCluster implements AutoCloseable {
  private static final int KEY_BYTES = 128;

  private final Daemons daemons = new Daemons("slurm");
  private final Path configuration = daemons.folder().resolve("slurm.conf");

  private SlurmCluster() throws IOException {
    startMunge();
    Files.createDirectory(daemons.folder().resolve("state"));
    Files.createDirectory(daemons.folder().resolve("spool"));
    Files.writeString(configuration, settings());
    daemons.start("/usr/sbin/slurmctld", "-D", "-f", configuration);
    daemons.await("slurmctld", () -> daemons.log().contains("Running as primary controller"));
    daemons.start("/usr/sbin/slurmd", "-D", "-N", "node1", "-f", configuration);
    daemons.await(
        "an idle node",
        () -> Command.run(command("sinfo", "-h", "-o%T"), "").out().strip().equals("idle"));
  }

  public static SlurmCluster start() {
    try {
      return new SlurmCluster();
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot start Slurm. Are slurmctld and slurmd installed?", e);
    }
  }

  private void startMunge() throws IOException {
    Path folder = daemons.folder();
    Path key = Files.write(folder.resolve("key"), new SecureRandom().generateSeed(KEY_BYTES));
    Files.setPosixFilePermissions(key, PosixFilePermissions.fromString("rw-------"));
    // Without --force it refuses a socket in a folder that other users cannot enter.
    daemons.start(
        "/usr/sbin/munged",
        "--foreground",
        "--force",
        "--key-file=" + key,
        "--socket=" + folder.resolve("munge"),
        "--pid-file=" + folder.resolve("munge.pid"),
        "--seed-file=" + folder.resolve("munge.seed"));
    daemons.await("munged", () -> Files.exists(folder.resolve("munge")));
  }

  /**
   * Slurm can listen on every address, or on that of the machine's name; it has no other choice.
   */
  private static Optional<String> loopbackOfOwnName() {
    try {
      return Optional.of(InetAddress.getLocalHost())
          .filter(address -> address instanceof Inet4Address && address.isLoopbackAddress())
          .map(InetAddress::getHostAddress);
    } catch (UnknownHostException _) {
      return Optional.empty();
    }
  }

  private String settings() throws IOException {
    Optional<String> loopback = loopbackOfOwnName();
    return """
    ClusterName=test
    SlurmctldHost=localhost(%5$s)
    SlurmctldPort=%2$d
    SlurmdPort=%3$d
    SlurmUser=%4$s
    SlurmdUser=%4$s
    AuthInfo=socket=%1$s/munge
    StateSaveLocation=%1$s/state
    SlurmdSpoolDir=%1$s/spool
    SlurmctldPidFile=%1$s/slurmctld.pid
    SlurmdPidFile=%1$s/slurmd.pid
    MailProg=/bin/true
    ProctrackType=proctrack/pgid
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    SlurmdParameters=config_overrides
    MessageTimeout=60
    NodeName=node1 NodeHostname=localhost NodeAddr=%5$s CPUs=4
    PartitionName=all Nodes=node1 Default=YES
    %6$s
    """
        .formatted(
            daemons.folder(),
            Daemons.freePort(),
            Daemons.freePort(),
            System.getProperty("user.name"),
            loopback.orElse("127.0.0.1"),
            loopback.isPresent() ? "CommunicationParameters=NoInAddrAny,NoCtldInAddrAny" : "");
  }

  /** One of Slurm's commands, for this cluster. */
  public List<String> command(String... words) {
    return Stream.concat(Stream.of("env", "SLURM_CONF=" + configuration), Stream.of(words))
        .toList();
  }

  /** A line for each job that runs or waits, with its id and its state. */
  public List<String> queue() {
    return Command.output(command("squeue", "-h", "-o%i %T"), "").lines().toList();
  }

  /** Slurm's step daemons are nobody's children, so the jobs must end first. */
  public void cancelJobs() {
    Command.output(command("scancel", "--partition=all"), "");
    awaitEmptyQueue();
  }

  public void awaitEmptyQueue() {
    daemons.await("an empty queue", () -> queue().isEmpty());
  }

  @Override
  public void close() {
    try (daemons) {
      cancelJobs();
    }
  }
}
