package org.lanescope.testkit;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** Runs a program to its end and collects what it printed. */
public final class Command {
  private static final long LIMIT_MINUTES = 10;

  /** How a program ended. */
  public record Result(int status, String out, String err) {}

  private Command() {}

  /** The standard output of a command that has to succeed. Arguments are turned into strings. */
  public static String output(Object... command) {
    return output(Arrays.stream(command).map(String::valueOf).toList(), "");
  }

  /** The standard output of a command that has to succeed, given its standard input. */
  public static String output(List<String> command, String input) {
    Result result = run(command, input);
    if (result.status() != 0) {
      throw new IllegalStateException(
          "%s ended with status %d:%n%s"
              .formatted(String.join(" ", command), result.status(), result.err()));
    }
    return result.out();
  }

  /** Runs a command that may fail, given its standard input. */
  public static Result run(List<String> command, String input) {
    try {
      Path folder = Files.createTempDirectory("testkit-command");
      try {
        return runThroughFiles(command, input, folder);
      } finally {
        BuildCache.deleteTree(folder);
      }
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot run " + command.getFirst() + ". Is it installed?", e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IllegalStateException("Interrupted while running " + command, e);
    }
  }

  private static Result runThroughFiles(List<String> command, String input, Path folder)
      throws IOException, InterruptedException {
    Path out = folder.resolve("out");
    Path err = folder.resolve("err");
    Process process =
        new ProcessBuilder(command)
            .redirectInput(Files.writeString(folder.resolve("in"), input).toFile())
            .redirectOutput(out.toFile())
            .redirectError(err.toFile())
            .start();
    try {
      if (!process.waitFor(LIMIT_MINUTES, TimeUnit.MINUTES)) {
        throw new IllegalStateException(command + " ran for over " + LIMIT_MINUTES + " minutes");
      }
      return new Result(process.exitValue(), text(out), text(err));
    } finally {
      if (process.isAlive()) {
        process.descendants().forEach(ProcessHandle::destroyForcibly);
        process.destroyForcibly();
      }
    }
  }

  private static String text(Path file) throws IOException {
    return new String(Files.readAllBytes(file), StandardCharsets.UTF_8);
  }
}
