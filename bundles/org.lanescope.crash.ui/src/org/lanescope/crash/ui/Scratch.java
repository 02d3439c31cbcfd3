package org.lanescope.crash.ui;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.util.concurrent.atomic.AtomicInteger;
import org.eclipse.core.runtime.ILog;
import org.jspecify.annotations.Nullable;

/** Private files for pasted and captured text. They go at the latest when the IDE exits. */
final class Scratch {
  private static final AtomicInteger COUNT = new AtomicInteger();
  private static @Nullable File folder;

  private Scratch() {}

  /** A new name; the file is not created. */
  static File newFile(String stem) throws IOException {
    return named(stem + "-" + COUNT.incrementAndGet() + ".log");
  }

  /** Another name for the file as it is now, which stays when the first is discarded. */
  static File share(File file) throws IOException {
    File link = named(file.length() + "-" + file.getName());
    if (!link.exists()) {
      Files.createLink(link.toPath(), file.toPath());
    }
    return link;
  }

  /** Deletes the file only if it is one of these. */
  static synchronized void discard(File file) {
    if (folder != null && folder.equals(file.getParentFile()) && file.exists() && !file.delete()) {
      ILog.of(Scratch.class).warn("Could not delete " + file + ".");
    }
  }

  private static synchronized File named(String name) throws IOException {
    if (folder == null || !folder.isDirectory()) {
      folder = Files.createTempDirectory("gpu-crash-logs-").toFile();
      folder.deleteOnExit();
    }
    var file = new File(folder, name);
    file.deleteOnExit();
    return file;
  }
}
