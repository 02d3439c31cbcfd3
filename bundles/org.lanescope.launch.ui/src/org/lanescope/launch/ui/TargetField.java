package org.lanescope.launch.ui;

import static org.eclipse.swt.events.SelectionListener.widgetSelectedAdapter;

import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.debug.core.ILaunchConfigurationWorkingCopy;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Button;
import org.lanescope.core.TargetChoice;
import org.lanescope.launch.LaunchAttributes;

/** Where kernels run. */
record TargetField(Map<TargetChoice, Button> buttons) implements Field {
  static TargetField create(Form form) {
    Map<TargetChoice, Button> buttons = new EnumMap<>(TargetChoice.class);
    buttons.put(TargetChoice.AUTOMATIC, radio(form, "A&utomatic"));
    buttons.put(TargetChoice.GPU, radio(form, "&GPU"));
    buttons.put(TargetChoice.SIMULATOR, radio(form, "S&imulator"));
    ((GridLayout) form.root().getLayout()).numColumns = buttons.size() + 1;
    Form.stretch(form.note("Automatic takes the GPU if the machine has one."), 1);
    return new TargetField(buttons);
  }

  private static Button radio(Form form, String label) {
    var button = new Button(form.root(), SWT.RADIO);
    button.setText(label);
    button.addSelectionListener(widgetSelectedAdapter(_ -> form.changed().run()));
    return button;
  }

  /** Empty if the configuration names a target that this version lacks. */
  private Optional<TargetChoice> choice() {
    return buttons.entrySet().stream()
        .filter(entry -> entry.getValue().getSelection())
        .map(Map.Entry::getKey)
        .findFirst();
  }

  @Override
  public void show(ILaunchConfiguration configuration) throws CoreException {
    String stored = configuration.getAttribute(LaunchAttributes.TARGET, "").strip();
    String name = stored.isEmpty() ? nameOf(TargetChoice.AUTOMATIC) : stored;
    buttons.forEach((choice, button) -> button.setSelection(nameOf(choice).equals(name)));
  }

  @Override
  public void applyTo(ILaunchConfigurationWorkingCopy configuration) {
    choice()
        .ifPresent(
            choice ->
                configuration.setAttribute(
                    LaunchAttributes.TARGET,
                    choice == TargetChoice.AUTOMATIC ? null : nameOf(choice)));
  }

  @Override
  public Optional<String> problem(ILaunchConfiguration configuration) {
    return choice().isPresent() ? Optional.empty() : Optional.of("Choose a target.");
  }

  private static String nameOf(TargetChoice choice) {
    return choice.name().toLowerCase(Locale.ROOT);
  }
}
