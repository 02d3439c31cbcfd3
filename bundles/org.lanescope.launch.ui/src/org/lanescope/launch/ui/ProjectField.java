package org.lanescope.launch.ui;

import static org.eclipse.cdt.debug.core.ICDTLaunchConfigurationConstants.ATTR_PROJECT_NAME;
import static org.eclipse.swt.events.SelectionListener.widgetSelectedAdapter;

import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.debug.core.ILaunchConfigurationWorkingCopy;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;

/** The optional project, in which source files and relative paths are found. */
record ProjectField(Combo combo) implements Field {
  private static final String NONE = "(none)";

  static ProjectField create(Form form) {
    form.label("&Project:");
    var combo = new Combo(form.root(), SWT.READ_ONLY);
    combo.setToolTipText("Source files and relative paths are found in this project");
    combo.addSelectionListener(widgetSelectedAdapter(_ -> form.changed().run()));
    Form.stretch(combo, Form.COLUMNS - 1);
    return new ProjectField(combo);
  }

  @Override
  public void show(ILaunchConfiguration configuration) throws CoreException {
    combo.setItems(NONE);
    for (IProject project : ResourcesPlugin.getWorkspace().getRoot().getProjects()) {
      combo.add(project.getName());
    }
    String chosen = configuration.getAttribute(ATTR_PROJECT_NAME, "");
    if (!chosen.isEmpty() && combo.indexOf(chosen) < 0) {
      combo.add(chosen);
    }
    combo.select(Math.max(0, combo.indexOf(chosen)));
  }

  @Override
  public void applyTo(ILaunchConfigurationWorkingCopy configuration) {
    configuration.setAttribute(
        ATTR_PROJECT_NAME, combo.getSelectionIndex() <= 0 ? null : combo.getText());
  }
}
