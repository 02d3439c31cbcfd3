package org.lanescope.crash.ui;

import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.ui.handlers.HandlerUtil;
import org.jspecify.annotations.Nullable;

/** The Open Remote Crash Log command. */
public final class OpenRemoteLogsHandler extends AbstractHandler {
  @Override
  public @Nullable Object execute(ExecutionEvent event) {
    new RemoteLogsDialog(HandlerUtil.getActiveShell(event)).ask().ifPresent(LogInput::open);
    return null;
  }
}
