package org.lanescope.launch.ui;

import static org.eclipse.swt.events.SelectionListener.widgetSelectedAdapter;

import java.util.List;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.debug.core.ILaunchConfigurationWorkingCopy;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.lanescope.launch.LaunchAttributes;

/** A boolean that is false unless it is set. */
record CheckField(String key, Button box) implements Field {
  /** The modes in which a GPU stops at the very instruction that went wrong. */
  static List<Field> preciseModes(Form form) {
    return List.of(
        precise(form, LaunchAttributes.PRECISE_MEMORY, "Precise &memory faults and watchpoints"),
        precise(form, LaunchAttributes.PRECISE_ALU, "Precise A&LU exceptions"));
  }

  static CheckField hostCode(Form form, boolean debugging) {
    CheckField field =
        create(
            form,
            LaunchAttributes.DEBUG_HOST,
            "Debug the host c&ode too, with GDB",
            "Uses the settings of Preferences > C/C++ > Debug > GDB, such as the stop in main");
    field.box().setEnabled(debugging);
    return field;
  }

  private static CheckField precise(Form form, String key, String label) {
    return create(form, key, label, "Stops at the very instruction, and slows kernels down");
  }

  private static CheckField create(Form form, String key, String label, String tip) {
    var box = new Button(form.root(), SWT.CHECK);
    box.setText(label);
    box.setToolTipText(tip);
    box.addSelectionListener(widgetSelectedAdapter(_ -> form.changed().run()));
    Form.stretch(box, Form.COLUMNS);
    return new CheckField(key, box);
  }

  @Override
  public void show(ILaunchConfiguration configuration) throws CoreException {
    box.setSelection(configuration.getAttribute(key, false));
  }

  @Override
  public void applyTo(ILaunchConfigurationWorkingCopy configuration) {
    if (box.getSelection()) {
      configuration.setAttribute(key, true);
    } else {
      configuration.removeAttribute(key);
    }
  }
}
