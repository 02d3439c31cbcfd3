package org.lanescope.remote;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.lanescope.core.LanescopeException;

/** The user's command prefix as a process, and the engine behind it. It opens no port. */
public final class RemoteProcess implements AutoCloseable {
  private static final String ABSENT = "@lanescope-absent";
  private static final int MOST_LOGIN_BYTES = 1 << 20;
  private static final int KEPT_CHARACTERS = 4_000;
  private static final int COPY_BYTES = 1 << 20;
  private static final Duration DEATH = Duration.ofSeconds(2);

  private final Destination destination;
  private final Process prefix;
  private final Consumer<String> progress;
  private final StringBuilder said = new StringBuilder();
  private final CompletableFuture<Void> errorsEnded = new CompletableFuture<>();
  private final CompletableFuture<Link> link = new CompletableFuture<>();
  private volatile boolean silent;
  private int loginBytes;

  /** Gives the archive of the engine, which it may have to make first. */
  @FunctionalInterface
  public interface Archive {
    Path get() throws IOException;
  }

  private RemoteProcess(Destination destination, Process prefix, Consumer<String> progress) {
    this.destination = destination;
    this.prefix = prefix;
    this.progress = progress;
  }

  /** Runs the prefix. {@code progress} hears what it says, such as that a job is queued. */
  public static RemoteProcess start(Destination destination, Consumer<String> progress) {
    try {
      Process prefix = new ProcessBuilder(destination.command()).start();
      var remote = new RemoteProcess(destination, prefix, progress);
      Thread.ofPlatform().name("Lanescope remote errors").daemon().start(remote::readErrors);
      return remote;
    } catch (IOException e) {
      throw new LanescopeException(
          "\"%s\" cannot be run. Check that it is installed and on the PATH."
              .formatted(destination.prefix().getFirst()),
          e);
    }
  }

  /**
   * Starts the engine of this version, and copies it first if the machine lacks it. Blocks for as
   * long as that takes, or until {@link #close}.
   */
  public Link connect(String version, Archive archive) {
    try {
      prefix.getOutputStream().write(destination.script(version).getBytes(StandardCharsets.UTF_8));
      prefix.getOutputStream().flush();
      while (nextMarker().equals(ABSENT)) {
        send(pack(archive));
      }
    } catch (IOException e) {
      throw new LanescopeException(explainFailedStart(), e);
    }
    link.complete(
        Link.open(
            prefix.getInputStream(),
            prefix.getOutputStream(),
            destination.patience(),
            this::giveUp));
    return link.join();
  }

  private Path pack(Archive archive) {
    progress.accept("Packing the debug engine");
    try {
      return archive.get();
    } catch (IOException e) {
      throw new LanescopeException("The debug engine could not be packed: " + e.getMessage(), e);
    }
  }

  private void send(Path archive) throws IOException {
    long size = Files.size(archive);
    OutputStream out = prefix.getOutputStream();
    out.write((size + "\n").getBytes(StandardCharsets.US_ASCII));
    try (InputStream in = Files.newInputStream(archive)) {
      for (long sent = 0; sent < size; sent += COPY_BYTES) {
        progress.accept("Copying the debug engine: %d of %d MB".formatted(sent >> 20, size >> 20));
        out.write(in.readNBytes(COPY_BYTES));
      }
    }
    out.flush();
    progress.accept("Starting the debug engine");
  }

  /** Passes over what a login prints. */
  private String nextMarker() throws IOException {
    while (true) {
      String line = nextLine();
      if (line.equals(ABSENT) || line.equals(Link.GREETING)) {
        return line;
      }
      if (line.contains(ABSENT) || line.contains(Link.GREETING)) {
        throw new LanescopeException(
            "\"%s\" changes the lines that pass through it. Leave out options such as --label."
                .formatted(destination.describe()));
      }
      hear(line);
    }
  }

  private String nextLine() throws IOException {
    var line = new ByteArrayOutputStream();
    InputStream in = prefix.getInputStream();
    for (int next = in.read(); next != '\n'; next = in.read()) {
      if (next < 0) {
        hear(line.toString(StandardCharsets.UTF_8));
        throw new IOException("The command has ended.");
      }
      countLoginByte();
      line.write(next);
    }
    countLoginByte();
    return line.toString(StandardCharsets.UTF_8);
  }

  private void countLoginByte() {
    if (++loginBytes > MOST_LOGIN_BYTES) {
      throw new LanescopeException(
          "\"%s\" printed over 1 MiB and started no engine. It must run the word that follows it."
              .formatted(destination.describe()));
    }
  }

  private void readErrors() {
    byte[] bytes = new byte[KEPT_CHARACTERS];
    try (InputStream errors = prefix.getErrorStream()) {
      for (int count = errors.read(bytes); count >= 0; count = errors.read(bytes)) {
        new String(bytes, 0, count, StandardCharsets.UTF_8).lines().forEach(this::hear);
      }
    } catch (IOException _) {
      // Killing a process closes its streams.
    }
    errorsEnded.complete(null);
  }

  private void hear(String line) {
    if (!line.isBlank()) {
      progress.accept(line.strip());
      synchronized (said) {
        said.append(line.strip()).append('\n');
        said.delete(0, Math.max(0, said.length() - KEPT_CHARACTERS));
      }
    }
  }

  /** The last that the prefix and the engine have said, once they have ended. */
  public String lastWords() {
    errorsEnded.copy().completeOnTimeout(null, DEATH.toMillis(), TimeUnit.MILLISECONDS).join();
    synchronized (said) {
      return said.toString().strip();
    }
  }

  private String explainFailedStart() {
    return ("The debug engine could not be started through \"%1$s\". In a terminal, \"%1$s sh\""
            + " must give a shell that reads its input, without asking for a password.\n%2$s")
        .formatted(destination.describe(), lastWords())
        .strip();
  }

  private void giveUp() {
    silent = true;
    close();
  }

  /** For a connection that has ended by itself: a sentence on why. */
  public String explainLoss() {
    return silent
        ? "Nothing came through \"%s\" for %d s, so the connection counts as lost."
            .formatted(destination.describe(), destination.patience().toSeconds())
        : "The connection through \"%s\" was lost, or the debug engine behind it ended."
            .formatted(destination.describe());
  }

  /**
   * Closes the engine's input, at which it kills a program that it launched and detaches from any
   * other, and waits for it. A signal would not do: srun turns it into SIGKILL.
   */
  public void letExit(Duration patience) {
    Thread.ofPlatform().name("Lanescope remote closer").daemon().start(this::closeInput);
    awaitExit(patience);
  }

  private void closeInput() {
    try {
      prefix.getOutputStream().close();
    } catch (IOException _) {
      // The prefix has ended already.
    }
  }

  /**
   * Ends the prefix and its helpers, such as a jump host's ssh. SIGTERM comes first, at which srun
   * gives up its place in the queue.
   */
  @Override
  public void close() {
    link.thenAccept(Link::close);
    List<ProcessHandle> helpers = prefix.descendants().toList();
    prefix.toHandle().destroy();
    awaitExit(DEATH);
    prefix.toHandle().destroyForcibly();
    helpers.forEach(ProcessHandle::destroyForcibly);
    letExit(DEATH);
  }

  private void awaitExit(Duration patience) {
    prefix.onExit().completeOnTimeout(prefix, patience.toMillis(), TimeUnit.MILLISECONDS).join();
  }
}
