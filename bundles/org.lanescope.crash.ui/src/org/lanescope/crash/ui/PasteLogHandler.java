package org.lanescope.crash.ui;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.LanescopeException;
import org.lanescope.hsa.ui.Clipboards;
import org.lanescope.hsa.ui.Refusals;
import org.lanescope.protocol.Engine;

/** The Paste Crash Log command. */
public final class PasteLogHandler extends AbstractHandler {
  private static final String TITLE = "Paste Crash Log";

  @Override
  public @Nullable Object execute(ExecutionEvent event) {
    String text = Clipboards.paste();
    if (text.isBlank()) {
      Refusals.show(TITLE, "The clipboard holds no text. Copy the log first.");
    } else {
      open("Pasted log", text);
    }
    return null;
  }

  static void open(String name, String text) {
    Refusals.inJob(
        TITLE,
        _ ->
            new LogInput(
                    name,
                    new Engine.LogRequest(List.of(save(text).getPath()), null, List.of()),
                    Map.of())
                .open());
  }

  private static File save(String text) {
    try {
      File file = Scratch.newFile("pasted");
      Files.write(file.toPath(), text.getBytes(StandardCharsets.UTF_8));
      return file;
    } catch (IOException e) {
      throw new LanescopeException(
          "The text could not be kept in a temporary file: " + e.getMessage(), e);
    }
  }
}
