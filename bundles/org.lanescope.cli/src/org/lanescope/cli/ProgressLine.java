package org.lanescope.cli;

import java.io.PrintStream;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.DispatchProgress;
import org.lanescope.core.NameFolding;

/** Shows a long dispatch on standard error, if that is a terminal, and leaves no trace of it. */
final class ProgressLine implements DispatchProgress.Listener {
  private static final int STANDARD_ERROR = 2;
  private static final String ERASE_REST = "\033[K";

  /** The cursor comes back and nothing wraps, so a line that the program has begun stays whole. */
  private static final String IN_PLACE = "\0337\033[?7l%s" + ERASE_REST + "\033[?7h\0338";

  private final PrintStream terminal = System.err;

  /** Found out only when needed, as that takes longer than a small program does. */
  private @Nullable Boolean isTerminal;

  @Override
  public void progressed(DispatchProgress progress) {
    String kernel = NameFolding.fold(progress.kernel()).replaceAll("\\p{Cc}", "?");
    write(IN_PLACE.formatted("[%s: %s]".formatted(kernel, progress.describe())));
  }

  @Override
  public void progressEnded() {
    write(ERASE_REST);
  }

  private void write(String text) {
    if (isTerminal == null) {
      isTerminal =
          !"dumb".equals(System.getenv("TERM")) && Libc.call("isatty", STANDARD_ERROR) == 1;
    }
    if (isTerminal) {
      terminal.print(text);
      terminal.flush();
    }
  }
}
