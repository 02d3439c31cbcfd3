package org.lanescope.launch.ui;

import java.util.Optional;
import java.util.function.Consumer;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.debug.core.ILaunchConfigurationWorkingCopy;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Text;
import org.lanescope.core.LanescopeException;

/**
 * A string that is absent while it is blank.
 *
 * @param check throws {@link LanescopeException} for a text that cannot be launched
 */
record TextField(String key, Text text, Consumer<String> check) implements Field {
  static TextField create(
      Form form, String key, String label, String hint, Consumer<String> check) {
    Text text = form.text(label, hint);
    Form.stretch(text, Form.COLUMNS - 1);
    return new TextField(key, text, check);
  }

  /** One of several lines. */
  static TextField lines(Form form, String key, String label, Consumer<String> check) {
    Text text = form.lines(label);
    ((GridData) text.getLayoutData()).horizontalSpan = Form.COLUMNS - 1;
    return new TextField(key, text, check);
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
    try {
      check.accept(text.getText());
      return Optional.empty();
    } catch (LanescopeException e) {
      return Optional.ofNullable(e.getMessage());
    }
  }
}
