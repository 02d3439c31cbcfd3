package org.lanescope.launch.ui;

import java.io.File;
import java.util.Optional;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.debug.core.ILaunchConfigurationWorkingCopy;
import org.eclipse.swt.widgets.Text;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.LanescopeException;
import org.lanescope.launch.ConfiguredPaths;
import org.lanescope.launch.RemoteSettings;

/**
 * The path of a file that must exist, unless it is on another machine.
 *
 * @param ifEmpty the problem with leaving it empty, or null if that is allowed
 */
record PathField(String key, Text text, @Nullable String ifEmpty) implements Field {
  static PathField required(Form form, String key, String label, String ifEmpty) {
    return create(form, key, form.text(label, ""), ifEmpty);
  }

  static PathField optional(Form form, String key, String label, String hint) {
    return create(form, key, form.text(label, hint), null);
  }

  private static PathField create(Form form, String key, Text text, @Nullable String ifEmpty) {
    form.browseButton(text);
    return new PathField(key, text, ifEmpty);
  }

  @Override
  public void show(ILaunchConfiguration configuration) throws CoreException {
    text.setText(configuration.getAttribute(key, ""));
  }

  @Override
  public void applyTo(ILaunchConfigurationWorkingCopy configuration) {
    configuration.setAttribute(key, text.getText().isBlank() ? null : text.getText());
  }

  @Override
  public Optional<String> problem(ILaunchConfiguration configuration) {
    // Expanding a variable may open a dialog, so that is left to the launch.
    if (text.getText().contains("${")) {
      return Optional.empty();
    }
    try {
      Optional<String> path = new ConfiguredPaths(configuration).one(key);
      return path.isEmpty()
          ? Optional.ofNullable(ifEmpty)
          : path.filter(
                  name -> RemoteSettings.of(configuration).isEmpty() && !new File(name).isFile())
              .map("There is no file %s."::formatted);
    } catch (CoreException | LanescopeException e) {
      return Optional.ofNullable(e.getMessage());
    }
  }
}
