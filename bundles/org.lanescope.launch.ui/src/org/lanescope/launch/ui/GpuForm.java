package org.lanescope.launch.ui;

import static org.eclipse.swt.events.SelectionListener.widgetSelectedAdapter;

import java.util.ArrayList;
import java.util.List;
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
  private final List<Field> fields = new ArrayList<>();
  private final Combo architecture;
  private final Text residentWaves;
  private final Button stopOnKernelEntry;

  GpuForm(Composite parent, boolean debugging, boolean offersGpu, Runnable changed) {
    root = new Composite(parent, SWT.NONE);
    GridLayoutFactory.swtDefaults().numColumns(2).equalWidth(true).applyTo(root);

    if (offersGpu) {
      fields.add(TargetField.create(new Form(group("Target", 2), changed)));
    }

    Group stops = group("Debugging", offersGpu ? 1 : 2);
    stopOnKernelEntry = new Button(stops, SWT.CHECK);
    stopOnKernelEntry.setText("Stop on &kernel entry");
    stopOnKernelEntry.setEnabled(debugging);
    Form.stretch(stopOnKernelEntry, Form.COLUMNS);
    if (offersGpu) {
      fields.add(CheckField.hostCode(new Form(stops, changed), debugging));
      fields.addAll(CheckField.preciseModes(new Form(group("On a GPU", 1), changed)));
    }
    Group checks = group("Checks, while debugging on the simulator", 2);
    fields.add(ChecksField.create(new Form(checks, changed), debugging));

    Group simulator = group("On the simulator", 2);
    new Label(simulator, SWT.NONE).setText("Arc&hitecture:");
    architecture = field(new Combo(simulator, SWT.READ_ONLY));
    note(simulator, "Automatic picks one that the program was compiled for.");

    new Label(simulator, SWT.NONE).setText("Resident &waves:");
    residentWaves = field(new Text(simulator, SWT.BORDER));
    residentWaves.setMessage("Default");
    note(simulator, "The most waves that run at once. One workgroup always fits.");

    architecture.addSelectionListener(widgetSelectedAdapter(_ -> changed.run()));
    residentWaves.addModifyListener(_ -> changed.run());
    stopOnKernelEntry.addSelectionListener(widgetSelectedAdapter(_ -> changed.run()));
    Dialog.applyDialogFont(root);
  }

  Control control() {
    return root;
  }

  /** The target, its modes and the checks, which keep themselves in a configuration. */
  List<Field> fields() {
    return fields;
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

  private Group group(String title, int columns) {
    var group = new Group(root, SWT.NONE);
    group.setText(title);
    GridLayoutFactory.swtDefaults().numColumns(3).spacing(10, 8).applyTo(group);
    GridDataFactory.fillDefaults().grab(true, false).span(columns, 1).applyTo(group);
    return group;
  }

  private static <T extends Control> T field(T control) {
    GridDataFactory.fillDefaults()
        .align(SWT.FILL, SWT.CENTER)
        .hint(FIELD_WIDTH, SWT.DEFAULT)
        .applyTo(control);
    return control;
  }

  private static void note(Composite parent, String text) {
    var label = new Label(parent, SWT.WRAP);
    label.setText(text);
    GridDataFactory.fillDefaults()
        .align(SWT.FILL, SWT.CENTER)
        .grab(true, false)
        .hint(NOTE_WIDTH, SWT.DEFAULT)
        .applyTo(label);
  }
}
