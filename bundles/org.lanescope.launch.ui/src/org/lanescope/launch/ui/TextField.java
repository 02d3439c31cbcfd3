package org.lanescope.launch.ui;

import java.util.Optional;
import java.util.function.Consumer;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.debug.core.ILaunchConfigurationWorkingCopy;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Text;
import org.lanescope.core.LanescopeException;

/** A string that is absent while it is blank. */
record TextField(String key, Text text, Check check) implements Field {
  /** Throws {@link LanescopeException} for a text that cannot be launched. */
  interface Check {
    void apply(String text, ILaunchConfiguration configuration) throws CoreException;
  }

  static TextField create(
      Form form, String key, String label, String hint, Consumer<String> check) {
    Text text = form.text(label, hint);
    Form.stretch(text, Form.COLUMNS - 1);
    return new TextField(key, text, (typed, _) -> check.accept(typed));
  }

  /** One of several lines. */
  static TextField lines(Form form, String key, String label, Consumer<String> check) {
    Text text = form.lines(label);
    ((GridData) text.getLayoutData()).horizontalSpan = Form.COLUMNS - 1;
    return new TextField(key, text, (typed, _) -> check.accept(typed));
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
      check.apply(text.getText(), configuration);
      return Optional.empty();
    } catch (CoreException | LanescopeException e) {
      return Optional.ofNullable(e.getMessage());
    }
  }
}
