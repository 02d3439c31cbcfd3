package org.lanescope.launch.ui;

import java.util.Objects;
import org.eclipse.jface.dialogs.Dialog;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.preference.PreferencePage;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.IWorkbenchPreferencePage;
import org.eclipse.ui.PlatformUI;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.LanescopeException;
import org.lanescope.launch.EngineSettings;
import org.osgi.service.prefs.BackingStoreException;

/** The preference page: where ROCdbgapi is, and whether this machine can debug a GPU. */
public final class SetupPage extends PreferencePage implements IWorkbenchPreferencePage {
  private static final int ENVIRONMENT_HEIGHT = 54;

  private @Nullable Inputs inputs;

  private record Inputs(Text library, Text environment) {
    EngineSettings settings() {
      return new EngineSettings(library.getText().strip(), environment.getText().strip());
    }

    void show(EngineSettings settings) {
      library.setText(settings.library());
      environment.setText(settings.environment());
    }
  }

  @Override
  public void init(IWorkbench workbench) {}

  @Override
  protected Control createContents(Composite parent) {
    PlatformUI.getWorkbench().getHelpSystem().setHelp(parent, "org.lanescope.help.setup");
    Form form = Form.in(parent, this::validate);
    form.note("Real GPUs and core files need AMD's ROCdbgapi. The simulator does not.");
    Text library = form.text("&ROCdbgapi:", "The library or a ROCm folder; empty to search");
    form.browseButton(library);
    form.note("&Variables for the debug engine, such as ROCM_PATH=/opt/rocm, one on each line:");
    var environment = new Text(form.root(), SWT.BORDER | SWT.MULTI | SWT.V_SCROLL);
    environment.addModifyListener(_ -> validate());
    environment.addTraverseListener(event -> event.doit |= event.detail == SWT.TRAVERSE_TAB_NEXT);
    GridDataFactory.fillDefaults()
        .span(Form.COLUMNS, 1)
        .hint(Form.WIDTH_HINT, ENVIRONMENT_HEIGHT)
        .applyTo(environment);
    var created = new Inputs(library, environment);
    inputs = created;
    created.show(EngineSettings.saved());

    form.note("This machine, with these settings:");
    var report = new SetupReport(form.root());
    Form.button(form.root(), "Chec&k Again", () -> report.check(created.settings()));
    report.check(created.settings());
    Dialog.applyDialogFont(form.root());
    return form.root();
  }

  private void validate() {
    try {
      inputs().settings().variables();
      setErrorMessage(null);
    } catch (LanescopeException e) {
      setErrorMessage(e.getMessage());
    }
    setValid(getErrorMessage() == null);
  }

  @Override
  protected void performDefaults() {
    inputs().show(EngineSettings.DEFAULTS);
    super.performDefaults();
  }

  @Override
  public boolean performOk() {
    try {
      if (inputs != null) {
        inputs.settings().save();
      }
      return true;
    } catch (BackingStoreException e) {
      setErrorMessage("The preferences could not be saved: " + e.getMessage());
      return false;
    }
  }

  private Inputs inputs() {
    return Objects.requireNonNull(inputs, "The page has no widgets yet");
  }
}
