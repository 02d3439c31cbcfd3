package org.lanescope.crash.ui;

import java.io.File;
import java.util.List;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.ui.handlers.HandlerUtil;
import org.jspecify.annotations.Nullable;

/** The commands that read several files, or a folder, as one report. */
public abstract class OpenLogsHandler extends AbstractHandler {
  abstract List<File> files(ExecutionEvent event);

  @Override
  public @Nullable Object execute(ExecutionEvent event) {
    List<File> files = files(event);
    if (!files.isEmpty()) {
      LogInput.of(files).open();
    }
    return null;
  }

  /** Asks for files. */
  public static final class Chosen extends OpenLogsHandler {
    @Override
    List<File> files(ExecutionEvent event) {
      return Choosers.files(HandlerUtil.getActiveShell(event), "Open Crash Logs");
    }
  }

  /** Asks for a folder. */
  public static final class Folder extends OpenLogsHandler {
    @Override
    List<File> files(ExecutionEvent event) {
      return Choosers.folder(HandlerUtil.getActiveShell(event), "Open Crash Log Folder").stream()
          .toList();
    }
  }

  /** Takes what is selected. */
  public static final class Selected extends OpenLogsHandler {
    @Override
    List<File> files(ExecutionEvent event) {
      return Choosers.selected(event);
    }
  }
}
