package org.lanescope.launch.ui;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.eclipse.jface.dialogs.Dialog;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableColumn;
import org.eclipse.swt.widgets.TableItem;
import org.eclipse.swt.widgets.Text;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.CandidateProcess;

/** The user's processes in the engine's order, with a filter. */
final class ProcessPicker extends Dialog {
  private static final int WIDTH = 760;
  private static final int HEIGHT = 320;

  private final List<CandidateProcess> processes;
  private @Nullable CandidateProcess chosen;

  ProcessPicker(Shell parent, List<CandidateProcess> processes) {
    super(parent);
    this.processes = processes;
  }

  /** The pid, unless the user cancels. */
  Optional<Long> choose() {
    return open() == OK ? Optional.ofNullable(chosen).map(CandidateProcess::pid) : Optional.empty();
  }

  @Override
  protected void configureShell(Shell shell) {
    super.configureShell(shell);
    shell.setText("Attach to Process");
  }

  @Override
  protected boolean isResizable() {
    return true;
  }

  @Override
  protected Control createDialogArea(Composite parent) {
    var area = (Composite) super.createDialogArea(parent);
    new Label(area, SWT.NONE).setText("&Filter by command or process id:");
    var filter = new Text(area, SWT.SEARCH | SWT.ICON_CANCEL);
    GridDataFactory.fillDefaults().grab(true, false).applyTo(filter);
    var table = new Table(area, SWT.BORDER | SWT.SINGLE | SWT.FULL_SELECTION);
    table.setHeaderVisible(true);
    GridDataFactory.fillDefaults().grab(true, true).hint(WIDTH, HEIGHT).applyTo(table);
    for (String title : List.of("Process", "State", "Command")) {
      new TableColumn(table, SWT.NONE).setText(title);
    }
    fill(table, "");
    Arrays.stream(table.getColumns()).forEach(TableColumn::pack);
    filter.addModifyListener(_ -> fill(table, filter.getText().strip()));
    table.addListener(SWT.Selection, _ -> followSelection(table));
    table.addListener(SWT.DefaultSelection, _ -> okPressed());
    applyDialogFont(area);
    return area;
  }

  @Override
  protected void createButtonsForButtonBar(Composite parent) {
    createButton(parent, OK, "&Attach", true).setEnabled(chosen != null);
    createButton(parent, CANCEL, IDialogConstants.CANCEL_LABEL, false);
  }

  private void fill(Table table, String filter) {
    table.removeAll();
    for (CandidateProcess process : processes) {
      String text = process.pid() + " " + process.command();
      if (text.toLowerCase(Locale.ROOT).contains(filter.toLowerCase(Locale.ROOT))) {
        var item = new TableItem(table, SWT.NONE);
        item.setText(
            new String[] {Long.toString(process.pid()), stateOf(process), process.command()});
        item.setData(process);
      }
    }
    // Enter must not suspend a process that merely heads the list.
    if (table.getItemCount() == 1) {
      table.select(0);
    }
    followSelection(table);
  }

  private void followSelection(Table table) {
    TableItem[] selection = table.getSelection();
    chosen = selection.length == 0 ? null : (CandidateProcess) selection[0].getData();
    Button attach = getButton(OK);
    if (attach != null) {
      attach.setEnabled(chosen != null);
    }
  }

  private static String stateOf(CandidateProcess process) {
    if (process.tracer() != 0) {
      return "debugged by process " + process.tracer();
    }
    if (process.hasDebugAgent()) {
      return "has ROCdebug-agent";
    }
    if (!process.usesGpu()) {
      return "";
    }
    return process.rank() == null ? "uses the GPU" : "uses the GPU, as rank " + process.rank();
  }
}
