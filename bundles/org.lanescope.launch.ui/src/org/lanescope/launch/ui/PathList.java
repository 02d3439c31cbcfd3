package org.lanescope.launch.ui;

import java.util.ArrayList;
import java.util.List;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.debug.core.ILaunchConfigurationWorkingCopy;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.DirectoryDialog;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.swt.widgets.Text;
import org.jspecify.annotations.Nullable;

/** A list of files and folders, one on each line of a text. */
record PathList(String key, Text text) implements Field {
  static PathList create(Form form, String key, String label) {
    Text text = form.lines(label);
    var list = new PathList(key, text);
    var buttons = new Composite(form.root(), SWT.NONE);
    GridLayoutFactory.fillDefaults().applyTo(buttons);
    GridDataFactory.fillDefaults().applyTo(buttons);
    Form.button(
        buttons, "Add File...", () -> list.add(new FileDialog(text.getShell(), SWT.OPEN).open()));
    Form.button(
        buttons, "Add Folder...", () -> list.add(new DirectoryDialog(text.getShell()).open()));
    return list;
  }

  private void add(@Nullable String path) {
    if (path != null) {
      List<String> paths = new ArrayList<>(paths());
      paths.add(path);
      text.setText(String.join("\n", paths));
    }
  }

  List<String> paths() {
    return text.getText().lines().filter(line -> !line.isBlank()).toList();
  }

  @Override
  public void show(ILaunchConfiguration configuration) throws CoreException {
    text.setText(String.join("\n", configuration.getAttribute(key, List.of())));
  }

  @Override
  public void applyTo(ILaunchConfigurationWorkingCopy configuration) {
    configuration.setAttribute(key, paths().isEmpty() ? null : paths());
  }
}
