package org.lanescope.dbgapi.live;

import static java.lang.foreign.ValueLayout.JAVA_INT;

import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.List;
import org.lanescope.core.OutputPump;
import org.lanescope.core.ProgramStreams;

/**
 * The engine's ends of a program's standard streams.
 *
 * @param pumps none if the program has streams of its own
 */
record Pipes(OutputStream input, List<OutputPump> pumps) {
  static final int CLOEXEC = 0x8_0000;

  static Pipes none() {
    return new Pipes(OutputStream.nullOutputStream(), List.of());
  }

  /** Adds the program's ends to the list, in the order of their standard numbers. */
  static Pipes open(ProgramStreams.Piped streams, List<Integer> programEnds) throws IOException {
    OutputStream input = pipe(0, programEnds, FileOutputStream::new);
    InputStream output = pipe(1, programEnds, FileInputStream::new);
    InputStream error = pipe(1, programEnds, FileInputStream::new);
    return new Pipes(
        input,
        List.of(
            OutputPump.start(output, streams.output()), OutputPump.start(error, streams.error())));
  }

  private interface Opener<T> {
    T open(String path) throws IOException;
  }

  /** Java makes no stream of a bare descriptor, but it can open the same pipe again. */
  private static <T> T pipe(int programSide, List<Integer> programEnds, Opener<T> opener)
      throws IOException {
    try (Arena arena = Arena.ofConfined()) {
      MemorySegment ends = arena.allocate(JAVA_INT, 2);
      int result = Libc.call("pipe2", ends.address(), CLOEXEC);
      if (result != 0) {
        throw new IOException(Libc.describeError(-result));
      }
      programEnds.add(ends.getAtIndex(JAVA_INT, programSide));
      int ours = ends.getAtIndex(JAVA_INT, 1 - programSide);
      try {
        return opener.open("/proc/self/fd/" + ours);
      } finally {
        Libc.call("close", ours);
      }
    }
  }

  boolean areUsed() {
    return !pumps.isEmpty();
  }

  /** Waits a moment, and returns whether the ended program's output has all been passed on. */
  boolean awaitDrained() {
    try {
      for (OutputPump pump : pumps) {
        if (!pump.awaitDrained()) {
          return false;
        }
      }
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
    }
    return true;
  }

  void closeInput() {
    try {
      input.close();
    } catch (IOException _) {
      // The program has closed it already.
    }
  }
}
