package org.lanescope.testkit;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.LongFunction;
import java.util.stream.Stream;
import org.opentest4j.TestAbortedException;

/**
 * A place whose processes see only each other, and end with it. Where none can be made, as for a
 * user other than root, the test is skipped.
 */
public final class Enclosure implements AutoCloseable {
  private static final String CONTAINER =
      """
      {
        "ociVersion": "1.0.0",
        "root": {"path": "root"},
        "process": {"args": ["cat"], "cwd": "/", "env": ["PATH=/usr/bin", "HOME=/home"]},
        "mounts": [
          {"destination": "/proc", "type": "proc", "source": "proc"},
          {"destination": "/dev", "type": "tmpfs", "source": "tmpfs"},
          {"destination": "/tmp", "type": "tmpfs", "source": "tmpfs"},
          {"destination": "/home", "type": "tmpfs", "source": "tmpfs"},
          {"destination": "/usr", "source": "/usr", "options": ["bind", "ro"]},
          {"destination": "/usr/lib/jvm", "type": "tmpfs", "source": "tmpfs"}
        ],
        "linux": {
          "namespaces": [{"type": "pid"}, {"type": "mount"}, {"type": "network"}, {"type": "ipc"}]
        }
      }
      """;

  private final Process keeper;
  private final List<String> prefix;

  /** The keeper runs {@code cat} inside, whose echo shows that the place is ready. */
  private Enclosure(List<String> command, LongFunction<List<String>> prefixOfKeeper)
      throws IOException {
    try {
      keeper = new ProcessBuilder(command).redirectErrorStream(true).start();
    } catch (IOException e) {
      throw new TestAbortedException("Skipped: " + command.getFirst() + " is not installed.", e);
    }
    String answer = echo("ready");
    if (!"ready".equals(answer)) {
      keeper.destroyForcibly();
      throw new TestAbortedException("Skipped: " + command.getFirst() + " refuses: " + answer);
    }
    prefix = prefixOfKeeper.apply(keeper.pid());
  }

  /**
   * A container of runc, with no network, no capabilities and no Java. It borrows this machine's
   * {@code /usr}; the rest of its files are those in {@code root} under the folder.
   */
  public static Enclosure container(Path folder) throws IOException {
    Path root = Files.createDirectories(folder.resolve("root"));
    for (String name : List.of("bin", "lib", "lib64")) {
      Files.createSymbolicLink(root.resolve(name), Path.of("usr", name));
    }
    Files.writeString(folder.resolve("config.json"), CONTAINER);
    String state = "--root=" + folder.resolve("state");
    String name = "lanescope-" + ProcessHandle.current().pid();
    return new Enclosure(
        List.of("runc", state, "run", "--bundle=" + folder, name),
        _ -> List.of("runc", state, "exec", name));
  }

  /** This machine, with none of its processes. */
  public static Enclosure ofProcesses() throws IOException {
    return new Enclosure(
        List.of("unshare", "--pid", "--fork", "--mount-proc", "cat"),
        pid ->
            List.of(
                "nsenter",
                "--pid=/proc/%d/ns/pid_for_children".formatted(pid),
                "--mount=/proc/%d/ns/mnt".formatted(pid)));
  }

  private String echo(String line) throws IOException {
    try {
      keeper.outputWriter().append(line).append('\n').flush();
    } catch (IOException _) {
      // It has ended, and its output says why.
    }
    return keeper.inputReader().readLine();
  }

  /** The words that run a command inside. */
  public List<String> command(String... words) {
    return Stream.concat(prefix.stream(), Stream.of(words)).toList();
  }

  @Override
  public void close() throws IOException {
    keeper.getOutputStream().close();
    keeper.onExit().join();
  }
}
