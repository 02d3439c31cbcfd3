package org.lanescope.dsf.ui.control;

import java.util.Objects;
import org.eclipse.jface.dialogs.Dialog;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.Focus;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.Whereabouts;
import org.lanescope.core.WorkItem;
import org.lanescope.dsf.GpuSession;
import org.lanescope.dsf.ui.HelpContexts;
import org.lanescope.protocol.Wire;

/**
 * Asks for coordinates, tells where that work-item is as they are typed, and goes or runs to it.
 */
final class GoToWorkItemDialog extends Dialog {
  private static final String TITLE = "Go to Work-Item";

  private static final String HELP =
      "Write X, X,Y or X,Y,Z. Without a workgroup, the work-item is counted in the whole grid.";
  private static final int RUN_ID = IDialogConstants.CLIENT_ID;
  private static final int WIDTH_CHARACTERS = 64;
  private static final int STATUS_LINES = 4;

  private final GpuSession session;
  private @Nullable Widgets widgets;
  private @Nullable WorkItem asked;
  private @Nullable Focus found;
  private boolean goesOnAnswer;

  private record Widgets(Text item, Text workgroup, Label status) {}

  GoToWorkItemDialog(Shell parent, GpuSession session) {
    super(parent);
    this.session = session;
  }

  @Override
  protected void configureShell(Shell shell) {
    super.configureShell(shell);
    shell.setText(TITLE);
    HelpContexts.attach(shell, "goToWorkItem");
  }

  @Override
  protected Control createDialogArea(Composite parent) {
    var area = new Composite((Composite) super.createDialogArea(parent), SWT.NONE);
    GridDataFactory.fillDefaults().grab(true, true).applyTo(area);
    GridLayoutFactory.fillDefaults().numColumns(2).applyTo(area);
    Text item = field(area, "Work-&item:");
    Text workgroup = field(area, "Of &workgroup:");
    workgroup.setMessage("optional");
    var status = new Label(area, SWT.WRAP);
    status.setText(HELP);
    GridDataFactory.fillDefaults()
        .span(2, 1)
        .hint(
            convertWidthInCharsToPixels(WIDTH_CHARACTERS),
            convertHeightInCharsToPixels(STATUS_LINES))
        .applyTo(status);
    widgets = new Widgets(item, workgroup, status);
    return area.getParent();
  }

  private Text field(Composite area, String label) {
    new Label(area, SWT.NONE).setText(label);
    var field = new Text(area, SWT.BORDER);
    GridDataFactory.fillDefaults().grab(true, false).applyTo(field);
    field.addListener(SWT.Modify, _ -> ask());
    return field;
  }

  @Override
  protected void createButtonsForButtonBar(Composite parent) {
    createButton(parent, RUN_ID, "&Run Until Resident", false).setEnabled(false);
    createButton(parent, IDialogConstants.OK_ID, "&Go", true).setEnabled(false);
    createButton(parent, IDialogConstants.CANCEL_ID, IDialogConstants.CANCEL_LABEL, false);
  }

  /** Go stays enabled while the answer is awaited, so that a quick Enter is not lost. */
  private void ask() {
    Widgets shown = Objects.requireNonNull(widgets);
    asked = null;
    found = null;
    goesOnAnswer = false;
    try {
      WorkItem item = WorkItem.parse(shown.item().getText(), shown.workgroup().getText());
      asked = item;
      show(shown.status().getText(), true, false);
      Display display = getShell().getDisplay();
      session
          .engine()
          .findWorkItem(item)
          .whenComplete((answer, failure) -> display.asyncExec(() -> take(item, answer, failure)));
    } catch (LanescopeException _) {
      show(HELP, false, false);
    }
  }

  private void take(WorkItem item, Whereabouts answer, @Nullable Throwable failure) {
    if (getShell() == null || !item.equals(asked)) {
      return;
    }
    if (failure != null) {
      show(Wire.messageOf(failure), false, false);
      return;
    }
    found = answer.focus();
    boolean canRun = found == null && !session.isReadOnly();
    String offer =
        " The program can run, past any breakpoints, until " + answer.status().prospect() + ".";
    show(answer.explanation() + (canRun ? offer : ""), found != null, canRun);
    if (goesOnAnswer && found != null) {
      okPressed();
    }
  }

  private void show(String status, boolean canGo, boolean canRun) {
    Objects.requireNonNull(widgets).status().setText(status);
    getButton(IDialogConstants.OK_ID).setEnabled(canGo);
    getButton(RUN_ID).setEnabled(canRun);
  }

  @Override
  protected void okPressed() {
    goesOnAnswer = true;
    if (found != null) {
      Sessions.showRefusal(session.focusOn(found));
      super.okPressed();
    }
  }

  @Override
  protected void buttonPressed(int button) {
    if (button == RUN_ID && asked != null) {
      Sessions.showRefusal(session.engine().runToWorkItem(asked));
      close();
    } else {
      super.buttonPressed(button);
    }
  }
}
