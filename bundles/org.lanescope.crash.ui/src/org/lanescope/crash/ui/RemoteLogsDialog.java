package org.lanescope.crash.ui;

import static org.eclipse.cdt.debug.core.ICDTLaunchConfigurationConstants.ATTR_PROGRAM_NAME;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.eclipse.core.runtime.IPath;
import org.eclipse.jface.dialogs.Dialog;
import org.eclipse.jface.dialogs.DialogSettings;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.dialogs.IDialogSettings;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.PlatformUI;
import org.lanescope.launch.LaunchAttributes;
import org.lanescope.protocol.Engine;
import org.osgi.framework.FrameworkUtil;

/** Asks for logs on another machine, which are read where they lie. It keeps the last answers. */
final class RemoteLogsDialog extends Dialog {
  private static final String LOGS = "logs";
  private static final int WIDTH = 520;

  private final Map<String, Text> fields = new LinkedHashMap<>();
  private final IDialogSettings answers =
      DialogSettings.getOrCreateSection(
          PlatformUI.getDialogSettingsProvider(FrameworkUtil.getBundle(RemoteLogsDialog.class))
              .getDialogSettings(),
          "remoteLogs");

  RemoteLogsDialog(Shell parent) {
    super(parent);
  }

  /** Empty if the user cancels. */
  Optional<LogInput> ask() {
    if (open() != OK) {
      return Optional.empty();
    }
    Map<String, String> lookup = new HashMap<>();
    for (String key :
        List.of(
            LaunchAttributes.REMOTE_COMMAND,
            LaunchAttributes.REMOTE_FOLDER,
            LaunchAttributes.LOCAL_FOLDER)) {
      lookup.put(key, answer(key));
    }
    String program = answer(ATTR_PROGRAM_NAME);
    String codeObjects = answer(LaunchAttributes.CODE_OBJECTS);
    var request =
        new Engine.LogRequest(
            List.of(answer(LOGS)),
            program.isEmpty() ? null : program,
            codeObjects.isEmpty() ? List.of() : List.of(codeObjects));
    String name = Objects.requireNonNullElse(IPath.forPosix(answer(LOGS)).lastSegment(), "Logs");
    return Optional.of(new LogInput(name, request, lookup));
  }

  private String answer(String key) {
    return Objects.requireNonNullElse(answers.get(key), "");
  }

  @Override
  protected void configureShell(Shell shell) {
    super.configureShell(shell);
    shell.setText("Open Remote Crash Log");
  }

  @Override
  protected boolean isResizable() {
    return true;
  }

  @Override
  protected Control createDialogArea(Composite parent) {
    var area = (Composite) super.createDialogArea(parent);
    ((GridLayout) area.getLayout()).numColumns = 2;
    add(area, LaunchAttributes.REMOTE_COMMAND, "Co&mmand, such as ssh login:", "");
    add(area, LOGS, "&Log:", "A log, a folder of logs or a snapshot on that machine");
    add(area, ATTR_PROGRAM_NAME, "&Executable:", "Optional: for source lines");
    add(area, LaunchAttributes.CODE_OBJECTS, "Code o&bjects:", "Optional: a file or a folder");
    add(area, LaunchAttributes.REMOTE_FOLDER, "Folder &there:", "Optional: where it was compiled");
    add(area, LaunchAttributes.LOCAL_FOLDER, "Folder &here:", "Optional: your copy of that folder");
    applyDialogFont(area);
    return area;
  }

  private void add(Composite area, String key, String label, String hint) {
    new Label(area, SWT.NONE).setText(label);
    var text = new Text(area, SWT.BORDER);
    text.setMessage(hint);
    text.setText(answer(key));
    text.addModifyListener(_ -> enableOpen());
    GridDataFactory.fillDefaults().grab(true, false).hint(WIDTH, SWT.DEFAULT).applyTo(text);
    fields.put(key, text);
  }

  @Override
  protected void createButtonsForButtonBar(Composite parent) {
    createButton(parent, OK, "&Open", true);
    createButton(parent, CANCEL, IDialogConstants.CANCEL_LABEL, false);
    enableOpen();
  }

  private void enableOpen() {
    Button open = getButton(OK);
    open.setEnabled(isGiven(LaunchAttributes.REMOTE_COMMAND) && isGiven(LOGS));
  }

  private boolean isGiven(String key) {
    return !Objects.requireNonNull(fields.get(key)).getText().isBlank();
  }

  @Override
  protected void okPressed() {
    fields.forEach((key, text) -> answers.put(key, text.getText().strip()));
    super.okPressed();
  }
}
