package org.lanescope.launch.ui;

import static org.eclipse.swt.events.SelectionListener.widgetSelectedAdapter;

import org.eclipse.jface.dialogs.Dialog;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Group;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;

/** The widgets of the GPU tab. */
final class GpuForm {
  private static final String AUTOMATIC = "Automatic";
  private static final int FIELD_WIDTH = 120;
  private static final int NOTE_WIDTH = 220;

  private final Composite root;
  private final Combo architecture;
  private final Text residentWaves;
  private final Button stopOnKernelEntry;

  GpuForm(Composite parent, boolean debugging, Runnable changed) {
    root = new Composite(parent, SWT.NONE);
    GridLayoutFactory.swtDefaults().applyTo(root);

    Group target = group("Target: the simulator");
    note(target, 3, "Kernels run on Lanescope's simulator, on the CPU. No GPU is used.");

    new Label(target, SWT.NONE).setText("Arc&hitecture:");
    architecture = field(new Combo(target, SWT.READ_ONLY));
    note(target, 1, "Automatic picks one that the program was compiled for.");

    new Label(target, SWT.NONE).setText("Resident &waves:");
    residentWaves = field(new Text(target, SWT.BORDER));
    residentWaves.setMessage("Default");
    note(target, 1, "The most waves that run at once. One workgroup always fits.");

    stopOnKernelEntry = new Button(group("Debugging"), SWT.CHECK);
    stopOnKernelEntry.setText("Stop on &kernel entry");
    stopOnKernelEntry.setEnabled(debugging);

    architecture.addSelectionListener(widgetSelectedAdapter(_ -> changed.run()));
    residentWaves.addModifyListener(_ -> changed.run());
    stopOnKernelEntry.addSelectionListener(widgetSelectedAdapter(_ -> changed.run()));
    Dialog.applyDialogFont(root);
  }

  Control control() {
    return root;
  }

  void show(GpuSettings settings) {
    architecture.setItems(AUTOMATIC);
    GpuSettings.ARCHITECTURES.forEach(architecture::add);
    String chosen = settings.architecture().isEmpty() ? AUTOMATIC : settings.architecture();
    // A shared configuration may name one that this version lacks: show it, and let it be refused.
    if (architecture.indexOf(chosen) < 0) {
      architecture.add(chosen);
    }
    architecture.select(architecture.indexOf(chosen));
    stopOnKernelEntry.setSelection(settings.stopOnKernelEntry());
    residentWaves.setText(settings.residentWaves());
  }

  GpuSettings settings() {
    return new GpuSettings(
        architecture.getSelectionIndex() <= 0 ? "" : architecture.getText(),
        stopOnKernelEntry.getSelection(),
        residentWaves.getText().strip());
  }

  private Group group(String title) {
    var group = new Group(root, SWT.NONE);
    group.setText(title);
    GridLayoutFactory.swtDefaults().numColumns(3).spacing(10, 8).applyTo(group);
    GridDataFactory.fillDefaults().grab(true, false).applyTo(group);
    return group;
  }

  private static <T extends Control> T field(T control) {
    GridDataFactory.fillDefaults()
        .align(SWT.FILL, SWT.CENTER)
        .hint(FIELD_WIDTH, SWT.DEFAULT)
        .applyTo(control);
    return control;
  }

  private static void note(Composite parent, int columns, String text) {
    var label = new Label(parent, SWT.WRAP);
    label.setText(text);
    GridDataFactory.fillDefaults()
        .align(SWT.FILL, SWT.CENTER)
        .grab(true, false)
        .span(columns, 1)
        .hint(NOTE_WIDTH, SWT.DEFAULT)
        .applyTo(label);
  }
}
