package org.lanescope.launch.ui;

import static org.eclipse.swt.events.SelectionListener.widgetSelectedAdapter;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.debug.core.ILaunchConfigurationWorkingCopy;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Button;
import org.lanescope.core.CheckKind;
import org.lanescope.launch.LaunchAttributes;

/**
 * A box for each of the simulator's checks.
 *
 * @param chosen the labels in their stored order, with any that this version does not know
 */
record ChecksField(Map<String, Button> boxes, Set<String> chosen) implements Field {
  private static final int COLUMNS = 4;

  static ChecksField create(Form form, boolean debugging) {
    ((GridLayout) form.root().getLayout()).numColumns = COLUMNS;
    var field = new ChecksField(new LinkedHashMap<>(), new LinkedHashSet<>());
    for (CheckKind kind : CheckKind.values()) {
      var box = new Button(form.root(), SWT.CHECK);
      box.setText(kind.label());
      box.setToolTipText("Stops at " + kind.description());
      box.setEnabled(debugging);
      box.addSelectionListener(widgetSelectedAdapter(_ -> form.changed().run()));
      field.boxes().put(kind.label(), box);
    }
    return field;
  }

  @Override
  public void show(ILaunchConfiguration configuration) throws CoreException {
    chosen.clear();
    chosen.addAll(configuration.getAttribute(LaunchAttributes.CHECKS, List.of()));
    boxes.forEach((label, box) -> box.setSelection(chosen.contains(label)));
  }

  @Override
  public void applyTo(ILaunchConfigurationWorkingCopy configuration) {
    boxes.forEach(
        (label, box) -> {
          if (box.getSelection()) {
            chosen.add(label);
          } else {
            chosen.remove(label);
          }
        });
    configuration.setAttribute(
        LaunchAttributes.CHECKS, chosen.isEmpty() ? null : List.copyOf(chosen));
  }
}
