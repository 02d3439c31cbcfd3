package org.lanescope.crash.ui;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.util.Optional;
import org.eclipse.core.runtime.ILog;
import org.eclipse.debug.core.IStreamListener;
import org.eclipse.debug.core.model.IStreamMonitor;
import org.jspecify.annotations.Nullable;

/**
 * Keeps one output of a program, whatever the Console's size limit. Until a fault shows, it holds
 * only the last lines, in memory; from then on it writes everything to a file.
 */
final class OutputSpool implements IStreamListener {
  private static final int PRELUDE_CHARACTERS = 256 << 10;
  private static final long MAX_BYTES = 4L << 30;

  private final StringBuilder prelude = new StringBuilder();
  private @Nullable File file;
  private boolean closed;

  static OutputSpool on(IStreamMonitor stream) {
    var spool = new OutputSpool();
    synchronized (stream) {
      spool.streamAppended(stream.getContents(), stream);
      stream.addListener(spool);
    }
    return spool;
  }

  @Override
  public synchronized void streamAppended(String text, IStreamMonitor stream) {
    if (closed) {
      return;
    }
    try {
      if (file == null) {
        watch(text);
      } else {
        append(file, text);
      }
    } catch (IOException e) {
      closed = true;
      ILog.of(OutputSpool.class)
          .warn("The program's output could not be kept, so its crash report is cut short.", e);
    }
  }

  private void watch(String text) throws IOException {
    int unseen = Math.max(0, prelude.length() - FaultWords.LONGEST);
    prelude.append(text);
    if (FaultWords.occurIn(prelude.substring(unseen))) {
      File created = Scratch.newFile("console");
      append(created, prelude);
      file = created;
      prelude.setLength(0);
    } else if (prelude.length() > 2 * PRELUDE_CHARACTERS) {
      int cut = prelude.length() - PRELUDE_CHARACTERS;
      prelude.delete(0, Math.max(cut, prelude.indexOf("\n", cut) + 1));
    }
  }

  private static void append(File file, CharSequence text) throws IOException {
    if (file.length() > MAX_BYTES) {
      throw new IOException("It is longer than 4 GiB.");
    }
    Files.write(
        file.toPath(),
        text.toString().getBytes(StandardCharsets.UTF_8),
        StandardOpenOption.CREATE,
        StandardOpenOption.APPEND);
  }

  /** The output so far, if it shows a fault or a wave, in a file that the caller must discard. */
  synchronized Optional<File> share() throws IOException {
    return file == null ? Optional.empty() : Optional.of(Scratch.share(file));
  }

  synchronized void close() {
    closed = true;
    if (file != null) {
      Scratch.discard(file);
      file = null;
    }
  }
}
