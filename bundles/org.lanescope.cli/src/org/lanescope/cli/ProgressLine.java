package org.lanescope.cli;

import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.lanescope.core.DispatchProgress;
import org.lanescope.core.NameFolding;

/** Shows a long dispatch on standard error, if that is a terminal, and leaves no trace of it. */
final class ProgressLine implements DispatchProgress.Listener {
  private static final String ERASE_REST = "\033[K";

  /** The cursor comes back and nothing wraps, so a line that the program has begun stays whole. */
  private static final String IN_PLACE = "\0337\033[?7l%s" + ERASE_REST + "\033[?7h\0338";

  private final PrintStream terminal = System.err;

  @Override
  public void progressed(DispatchProgress progress) {
    if (isTerminal()) {
      String kernel = NameFolding.fold(progress.kernel()).replaceAll("\\p{Cc}", "?");
      write(IN_PLACE.formatted("[%s: %s]".formatted(kernel, progress.describe())));
    }
  }

  @Override
  public void progressEnded() {
    if (isTerminal()) {
      write(ERASE_REST);
    }
  }

  private void write(String text) {
    terminal.print(text);
    terminal.flush();
  }

  /** Goes by the file's name, as linking isatty would hold up the dispatch for 60 ms. */
  private static boolean isTerminal() {
    try {
      String file = Files.readSymbolicLink(Path.of("/proc/self/fd/2")).toString();
      return (file.startsWith("/dev/pts/") || file.startsWith("/dev/tty"))
          && !"dumb".equals(System.getenv("TERM"));
    } catch (IOException _) {
      return false;
    }
  }
}
