package org.lanescope.help;

import java.io.IOException;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.Path;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.commands.ExecutionException;
import org.eclipse.core.runtime.FileLocator;
import org.eclipse.core.runtime.URIUtil;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.program.Program;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.help.IWorkbenchHelpSystem;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.Bundle;
import org.osgi.framework.FrameworkUtil;

/** Opens the manual in Eclipse Help, or in the web browser if this Eclipse has no help viewer. */
public final class OpenManual extends AbstractHandler {
  @Override
  public @Nullable Object execute(ExecutionEvent event) throws ExecutionException {
    Bundle bundle = FrameworkUtil.getBundle(OpenManual.class);
    IWorkbenchHelpSystem help = PlatformUI.getWorkbench().getHelpSystem();
    if (help.hasHelpUI()) {
      help.displayHelpResource("/" + bundle.getSymbolicName() + "/manual/index.html");
    } else {
      openInBrowser(bundle.getEntry("manual/"));
    }
    return null;
  }

  private static void openInBrowser(URL folder) throws ExecutionException {
    try {
      Path index = Path.of(URIUtil.toURI(FileLocator.toFileURL(folder))).resolve("index.html");
      if (!Program.launch(index.toString())) {
        MessageDialog.openInformation(
            null, "Lanescope Manual", "No web browser was found. Open this file in one:\n" + index);
      }
    } catch (IOException | URISyntaxException e) {
      throw new ExecutionException("The manual could not be unpacked.", e);
    }
  }
}
