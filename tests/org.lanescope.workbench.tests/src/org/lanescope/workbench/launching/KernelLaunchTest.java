package org.lanescope.workbench.launching;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.debug.core.ILaunchManager;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.Text;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.lanescope.launch.ui.KernelShortcut;
import org.lanescope.testkit.Checkout;
import org.lanescope.ui.GpuDebugPerspective;
import org.lanescope.workbench.harness.CleanWorkbench;
import org.lanescope.workbench.harness.Debuggee;
import org.lanescope.workbench.harness.Projects;
import org.lanescope.workbench.harness.SourceEditor;
import org.lanescope.workbench.harness.Ui;
import org.lanescope.workbench.harness.ViewTree;

/** A kernel with no host program, from Debug As to its saved result. */
@ExtendWith(CleanWorkbench.class)
class KernelLaunchTest {
  /** In any other, a stop would ask whether to switch, and leave that dialog open. */
  @BeforeAll
  static void showPerspective() {
    Ui.showPerspective(GpuDebugPerspective.ID);
  }

  @AfterEach
  void removeProjects() throws CoreException {
    Projects.removeAll();
  }

  @Test
  void anOpenClKernelIsChosenInTheDialogAndDebugged() throws CoreException, IOException {
    IFile file =
        Projects.copy(Checkout.fixture("alone/kernels.cl"), Projects.cpp("alone"), "kernels.cl");
    Path source = file.getLocation().toPath();
    Debuggee.breakAt(source, Checkout.line(source, "update"));
    Shell dialog =
        Dialogs.open(
            "Edit Configuration",
            () ->
                new KernelShortcut()
                    .launch(new StructuredSelection(file), ILaunchManager.DEBUG_MODE));
    Table table =
        Ui.waitFor("the table", () -> Ui.widgets(dialog, Table.class), tables -> !tables.isEmpty())
            .getFirst();

    Ui.waitUntil("saxpy's parameters", () -> table.getItemCount() == 4);
    assertThat(Ui.call(() -> table.getItem(2).getText(0))).isEqualTo("3  float* x");
    type(table, 0, 1, "3");
    type(table, 3, 1, "[4]=10");
    type(table, 3, 2, "-");
    Ui.screenshot("kernel-tab");
    Debuggee debuggee =
        Debuggee.startedBy(
            () -> Dialogs.button(dialog, "Debug").notifyListeners(SWT.Selection, new Event()));

    debuggee.awaitStop(1);
    ViewTree.debugView().awaitRow("kernels.cl (kernel alone) on the simulator");
    debuggee.resume();
    debuggee.awaitStop(2);
    SourceEditor.awaitPointerAt("@update");
    Ui.screenshot("kernel-stop");
    debuggee.resume();
    debuggee.awaitOutput("10.0\n11.5\n13.0\n10.0\n");
    assertThat(debuggee.awaitExit()).isZero();
  }

  /** Clicks a cell, types into it and presses Enter. */
  private static void type(Table table, int row, int column, String text) {
    Ui.run(
        () -> {
          Rectangle cell = table.getItem(row).getBounds(column);
          var click = new Event();
          click.x = cell.x + cell.width / 2;
          click.y = cell.y + cell.height / 2;
          click.button = 1;
          click.count = 1;
          table.setSelection(row);
          table.notifyListeners(SWT.MouseDown, click);
          Text editor = Ui.widgets(table, Text.class).get(column - 1);
          editor.setText(text);
          editor.notifyListeners(SWT.DefaultSelection, new Event());
        });
  }
}
