package org.lanescope.cli;

import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import org.lanescope.remote.Link;

/** {@code lanescope serve SECONDS}, which is private: the engine of an IDE on another machine. */
final class ServeCommand {
  /** Time enough to detach from a program, or to kill one. */
  private static final Duration FAREWELL = Duration.ofSeconds(20);

  private ServeCommand() {}

  static int call(Duration patience) {
    // Closing a channel, unlike a stream, ends a read that is waiting.
    FileChannel input = new FileInputStream(FileDescriptor.in).getChannel();
    OutputStream output = new FileOutputStream(FileDescriptor.out);
    try {
      output.write(("\n" + Link.GREETING + "\n").getBytes(StandardCharsets.US_ASCII));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    try (Link link =
        Link.open(Channels.newInputStream(input), output, patience, () -> giveUp(input))) {
      return DapCommand.serve(link.input(), link.output(), null);
    }
  }

  /** Ends as if the IDE had closed the stream, unless a write to the dead network is in the way. */
  private static void giveUp(FileChannel input) {
    try {
      input.close();
      Thread.sleep(FAREWELL);
    } catch (IOException | InterruptedException _) {
      // The shutdown hooks release the program too.
    }
    System.exit(1);
  }
}
