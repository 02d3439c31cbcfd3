package org.lanescope.remote;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/**
 * One end of the protocol's streams through a command prefix. A network can fail without closing
 * anything, so both ends send beats, and give up when they hear none.
 *
 * <p>A beat is a control character, which JSON never holds, and a line's end. One also follows each
 * message, because srun passes on only whole lines.
 */
public final class Link implements AutoCloseable {
  /** The engine's first line, which ends whatever a login prints. */
  public static final String GREETING = "@lanescope-ready";

  private static final byte[] BEAT = {1, '\n'};
  private static final int BEATS_PER_PATIENCE = 6;

  private final CountDownLatch closed = new CountDownLatch(1);
  private final Incoming incoming;
  private final InputStream input;
  private final Outgoing output;
  private final Duration interval;

  private Link(InputStream input, OutputStream output, Duration patience) {
    this.incoming = new Incoming(input);
    this.input = new BufferedInputStream(incoming);
    this.output = new Outgoing(output);
    this.interval = patience.dividedBy(BEATS_PER_PATIENCE);
  }

  /** {@code onSilence} runs once, if a read has waited for longer than the patience. */
  public static Link open(
      InputStream input, OutputStream output, Duration patience, Runnable onSilence) {
    var link = new Link(input, output, patience);
    // A write to a dead network may block, so the watch has a thread of its own.
    Thread.ofPlatform().name("Lanescope link beat").daemon().start(link::beat);
    Thread.ofPlatform().name("Lanescope link watch").daemon().start(() -> link.watch(onSilence));
    return link;
  }

  public InputStream input() {
    return input;
  }

  public OutputStream output() {
    return output;
  }

  /** Stops beating and watching. The streams are left to their owner. */
  @Override
  public void close() {
    closed.countDown();
  }

  private void beat() {
    try {
      while (isOpenAfterInterval()) {
        output.flush();
      }
    } catch (IOException _) {
      // The reader meets the end of its stream, or the watch the silence.
    }
  }

  /** Counts intervals, so that a pause of this very process is not taken for the other's. */
  private void watch(Runnable onSilence) {
    int silent = 0;
    long reads = incoming.reads;
    while (isOpenAfterInterval()) {
      silent = incoming.waiting && reads == incoming.reads ? silent + 1 : 0;
      reads = incoming.reads;
      if (silent == BEATS_PER_PATIENCE) {
        onSilence.run();
        return;
      }
    }
  }

  private boolean isOpenAfterInterval() {
    try {
      return !closed.await(interval.toMillis(), TimeUnit.MILLISECONDS);
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
      return false;
    }
  }

  /** Takes the beats out. It has one reader. */
  private static final class Incoming extends InputStream {
    private final InputStream source;
    private volatile boolean waiting;
    private volatile long reads;
    private boolean inBeat;

    Incoming(InputStream source) {
      this.source = source;
    }

    @Override
    public int read() throws IOException {
      byte[] one = new byte[1];
      return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
      int kept = 0;
      while (kept == 0 && length > 0) {
        waiting = true;
        int count = source.read(bytes, offset, length);
        waiting = false;
        reads++;
        if (count < 0) {
          return -1;
        }
        kept = dropBeats(bytes, offset, count);
      }
      return kept;
    }

    private int dropBeats(byte[] bytes, int offset, int count) {
      int kept = 0;
      for (int index = offset; index < offset + count; index++) {
        byte next = bytes[index];
        if (!inBeat && next != BEAT[0]) {
          bytes[offset + kept++] = next;
        }
        inBeat = next == BEAT[0];
      }
      return kept;
    }
  }

  /** Ends each flush with a beat. */
  private static final class Outgoing extends OutputStream {
    private final OutputStream sink;

    Outgoing(OutputStream sink) {
      this.sink = new BufferedOutputStream(sink);
    }

    @Override
    public synchronized void write(int value) throws IOException {
      sink.write(value);
    }

    @Override
    public synchronized void write(byte[] bytes, int offset, int length) throws IOException {
      sink.write(bytes, offset, length);
    }

    @Override
    public synchronized void flush() throws IOException {
      sink.write(BEAT);
      sink.flush();
    }
  }
}
