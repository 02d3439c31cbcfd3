package org.lanescope.crash.ui;

import java.util.Optional;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.ui.console.IHyperlink;
import org.eclipse.ui.console.IPatternMatchListenerDelegate;
import org.eclipse.ui.console.PatternMatchEvent;
import org.eclipse.ui.console.TextConsole;
import org.jspecify.annotations.Nullable;

/** Makes the fault lines in a program's Console links to their report. */
public final class FaultLinks implements IPatternMatchListenerDelegate {
  private volatile @Nullable TextConsole console;

  @Override
  public void connect(TextConsole connected) {
    console = connected;
  }

  @Override
  public void disconnect() {
    console = null;
  }

  @Override
  public void matchFound(PatternMatchEvent event) {
    TextConsole shown = console;
    if (shown != null) {
      try {
        shown.addHyperlink(new ReportLink(shown), event.getOffset(), event.getLength());
      } catch (BadLocationException trimmed) {
        // The Console has dropped the line meanwhile, so there is nothing to link.
        return;
      }
    }
  }

  private record ReportLink(TextConsole console) implements IHyperlink {
    /** Of a launch that nobody has followed, there is only what the Console still shows. */
    @Override
    public void linkActivated() {
      Optional<LaunchEvidence> evidence =
          console instanceof org.eclipse.debug.ui.console.IConsole ofProcess
              ? CrashWatch.evidenceOf(ofProcess.getProcess().getLaunch())
              : Optional.empty();
      evidence.ifPresentOrElse(
          CrashWatch::showReport,
          () -> PasteLogHandler.open("Console log", console.getDocument().get()));
    }

    @Override
    public void linkEntered() {}

    @Override
    public void linkExited() {}
  }
}
