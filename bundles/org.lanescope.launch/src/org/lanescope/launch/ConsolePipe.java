package org.lanescope.launch;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import org.eclipse.core.runtime.ILog;

/** Carries one of the program's outputs to the Console, and holds up a writer that outruns it. */
final class ConsolePipe {
  private final Pipe pipe = Pipe.open();
  private final InputStream reader = Channels.newInputStream(pipe.source());

  ConsolePipe() throws IOException {}

  InputStream reader() {
    return reader;
  }

  /** Bytes are dropped once the Console has stopped reading. */
  void write(byte[] bytes) {
    try {
      ByteBuffer rest = ByteBuffer.wrap(bytes);
      while (rest.hasRemaining()) {
        pipe.sink().write(rest);
      }
    } catch (IOException consoleClosed) {
      end();
    }
  }

  /** The reader sees the end after what has been written. */
  void end() {
    close(pipe.sink());
  }

  /** For a pipe that nobody will read. */
  void discard() {
    end();
    close(pipe.source());
  }

  private static void close(Closeable channel) {
    try {
      channel.close();
    } catch (IOException e) {
      ILog.of(ConsolePipe.class).warn("Could not close the program's output.", e);
    }
  }
}
