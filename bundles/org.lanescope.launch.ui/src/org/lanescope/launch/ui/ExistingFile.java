package org.lanescope.launch.ui;

import java.io.File;
import java.util.Optional;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.swt.widgets.Text;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.LanescopeException;
import org.lanescope.launch.ConfiguredPaths;
import org.lanescope.launch.RemoteSettings;

/**
 * Makes a text field the path of a file that must exist, unless it is on another machine.
 *
 * @param ifEmpty the problem with leaving it empty, or null if that is allowed
 */
record ExistingFile(String key, @Nullable String ifEmpty) implements TextField.Check {
  static TextField required(Form form, String key, String label, String ifEmpty) {
    return new ExistingFile(key, ifEmpty).field(form, label, "");
  }

  static TextField optional(Form form, String key, String label, String hint) {
    return new ExistingFile(key, null).field(form, label, hint);
  }

  private TextField field(Form form, String label, String hint) {
    Text text = form.text(label, hint);
    form.browseButton(text);
    return new TextField(key, text, this);
  }

  @Override
  public void apply(String text, ILaunchConfiguration configuration) throws CoreException {
    // Expanding a variable may open a dialog, so that is left to the launch.
    if (text.contains("${")) {
      return;
    }
    Optional<String> path = new ConfiguredPaths(configuration).one(key);
    if (path.isEmpty() && ifEmpty != null) {
      throw new LanescopeException(ifEmpty);
    }
    boolean local = RemoteSettings.of(configuration).isEmpty();
    if (path.isPresent() && local && !new File(path.get()).isFile()) {
      throw new LanescopeException("There is no file " + path.get() + ".");
    }
  }
}
