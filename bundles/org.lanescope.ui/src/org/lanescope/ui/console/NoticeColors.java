package org.lanescope.ui.console;

import org.eclipse.debug.core.model.IProcess;
import org.eclipse.debug.core.model.IStreamMonitor;
import org.eclipse.debug.ui.console.ConsoleColorProvider;
import org.eclipse.debug.ui.console.IConsole;
import org.eclipse.swt.graphics.Color;
import org.lanescope.ui.widgets.Hue;

/** Adds the debugger's notices to a program's Console, in a colour that is not that of errors. */
public final class NoticeColors extends ConsoleColorProvider {
  private static final String NOTICES = "org.lanescope.ui.notices";

  @Override
  public void connect(IProcess process, IConsole console) {
    IStreamMonitor notices = process.getAdapter(IStreamMonitor.class);
    if (notices != null) {
      console.connect(notices, NOTICES);
    }
    super.connect(process, console);
  }

  @Override
  public Color getColor(String stream) {
    return NOTICES.equals(stream) ? Hue.FOCUS.color() : super.getColor(stream);
  }
}
