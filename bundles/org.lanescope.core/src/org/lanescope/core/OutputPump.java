package org.lanescope.core;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.Duration;

/** Copies one of a program's output streams, on a thread of its own. */
public final class OutputPump {
  private static final Duration STEP = Duration.ofMillis(20);
  private static final int PATIENT_STEPS = 25;

  private final Thread thread;
  private volatile boolean writing;
  private int idleSteps;

  private OutputPump(InputStream from, OutputStream to) {
    thread = Thread.ofPlatform().daemon().name("Program output").unstarted(() -> copy(from, to));
  }

  public static OutputPump start(InputStream from, OutputStream to) {
    OutputPump pump = new OutputPump(from, to);
    pump.thread.start();
    return pump;
  }

  /**
   * Waits a moment, after the program's end, for the rest of its output. A background process may
   * hold the stream open for ever, so half a second of silence also counts as the end.
   */
  public boolean awaitDrained() throws InterruptedException {
    if (idleSteps >= PATIENT_STEPS || thread.join(STEP)) {
      return true;
    }
    idleSteps = writing ? 0 : idleSteps + 1;
    return false;
  }

  private void copy(InputStream from, OutputStream to) {
    byte[] buffer = new byte[8192];
    try (from) {
      for (int count = from.read(buffer); count >= 0; count = from.read(buffer)) {
        writing = true;
        to.write(buffer, 0, count);
        to.flush();
        writing = false;
      }
    } catch (IOException e) {
      // The reader has gone. The program now finds its pipe closed, as it would in a shell.
      writing = false;
    }
  }
}
