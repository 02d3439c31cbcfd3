package org.lanescope.hsa;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.lanescope.core.LanescopeException;

/** Sends SIGQUIT to processes whose agent listens for it. It would kill any other. */
public final class AgentSignal {
  private static final int SIGQUIT = 3;
  private static final String CAUGHT = "SigCgt:";

  private AgentSignal() {}

  /**
   * Signals those that listen among these processes and their descendants; refuses if none does.
   */
  public static void send(List<ProcessHandle> roots) {
    List<String> pids =
        roots.stream()
            .flatMap(root -> Stream.concat(Stream.of(root), root.descendants()))
            .filter(AgentSignal::listens)
            .map(process -> Long.toString(process.pid()))
            .distinct()
            .toList();
    if (pids.isEmpty()) {
      throw new LanescopeException(
          "SIGQUIT would kill this program, as its agent does not listen. Either it has made no HIP"
              + " call yet, or the agent failed to load: see the Console.");
    }
    signal(pids);
  }

  /** A handler alone is not enough: a launcher such as mpirun has one that ends the job. */
  private static boolean listens(ProcessHandle process) {
    try {
      boolean handles =
          read(process, "status")
              .lines()
              .filter(line -> line.startsWith(CAUGHT))
              .map(line -> new BigInteger(line.substring(CAUGHT.length()).strip(), 16))
              .anyMatch(signals -> signals.testBit(SIGQUIT - 1));
      return handles
          && (read(process, "maps").contains("librocm-debug-agent.so")
              || read(process, "environ").contains("LANESCOPE_QUIT_LISTENER=")
                  && read(process, "maps").contains("libamdhip64"));
    } catch (IOException ended) {
      return false;
    }
  }

  private static String read(ProcessHandle process, String name) throws IOException {
    return Files.readString(
        Path.of("/proc", Long.toString(process.pid()), name), StandardCharsets.ISO_8859_1);
  }

  private static void signal(List<String> pids) {
    List<String> command = new ArrayList<>(List.of("/bin/sh", "-c", "kill -QUIT \"$@\"", "sh"));
    command.addAll(pids);
    try {
      if (new ProcessBuilder(command).start().onExit().join().exitValue() != 0) {
        throw new LanescopeException("SIGQUIT could not be sent. The program may just have ended.");
      }
    } catch (IOException e) {
      throw new LanescopeException("SIGQUIT could not be sent: " + e.getMessage(), e);
    }
  }
}
