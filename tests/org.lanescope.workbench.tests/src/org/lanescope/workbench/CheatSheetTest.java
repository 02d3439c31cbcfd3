package org.lanescope.workbench;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.stream.Stream;
import org.eclipse.core.commands.common.CommandException;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.commands.ICommandService;
import org.eclipse.ui.forms.widgets.ImageHyperlink;
import org.eclipse.ui.handlers.IHandlerService;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.lanescope.examples.ExampleProject;
import org.lanescope.examples.ShippedExample;
import org.lanescope.ui.GpuDebugPerspective;
import org.lanescope.workbench.harness.CleanWorkbench;
import org.lanescope.workbench.harness.Debuggee;
import org.lanescope.workbench.harness.Projects;
import org.lanescope.workbench.harness.RunMenu;
import org.lanescope.workbench.harness.SourceEditor;
import org.lanescope.workbench.harness.Ui;
import org.lanescope.workbench.launching.Dialogs;

/**
 * The guided tour, by its own links. A click on one makes the Cheat Sheets view the active part.
 */
@ExtendWith(CleanWorkbench.class)
class CheatSheetTest {
  private static final String VIEW = "org.eclipse.ui.cheatsheets.views.CheatSheetView";
  private static final String OPEN =
      "org.eclipse.ui.cheatsheets.openCheatSheet(cheatSheetId=org.lanescope.help.divergence)";
  private static final String PERFORM = "Click to perform";

  @AfterEach
  void cleanUp() throws CoreException {
    Ui.run(() -> Ui.page().hideView(Ui.page().findView(VIEW)));
    Projects.removeAll();
  }

  @Test
  void itsLinksDebugTheExampleToItsEnd() {
    Ui.showPerspective(GpuDebugPerspective.ID);
    Ui.run(() -> execute(OPEN));
    // Eclipse remembers how far an earlier run came.
    Ui.run(() -> activate(links("Click to (Begin|Restart)").findFirst().orElseThrow()));

    Control create = reach(PERFORM);
    Shell wizard = Dialogs.open("New HIP Example Project", () -> activate(create));
    Dialogs.press(wizard, "Finish");
    Ui.waitUntil(
        "the example's editor", () -> wizard.isDisposed() && Ui.page().getActiveEditor() != null);
    Control debug = reach(PERFORM);
    Debuggee debuggee = Debuggee.startedBy(() -> activate(debug));
    debuggee.awaitStop(1);
    SourceEditor.awaitPointerAt("even lanes only");

    click(PERFORM);
    click(PERFORM);
    Ui.await(debuggee.session().focusOn(debuggee.focus().focus().withLane(1)));
    click("Click when complete");
    Ui.waitUntil("Step Over to be enabled", RunMenu.STEP_OVER::isEnabled);
    click(PERFORM);
    SourceEditor.awaitPointerAt("Odd lanes only");
    click(PERFORM);
    Ui.screenshot("cheat-sheet");
    Ui.waitUntil("Resume to be enabled", RunMenu.RESUME::isEnabled);
    click(PERFORM);
    debuggee.awaitOutput("passed");
  }

  @Test
  void anotherExampleIsNotDebuggedInItsPlace() throws CoreException {
    ExampleProject.create(ShippedExample.REDUCTION, "other", null, null);

    Ui.run(
        () ->
            assertThatThrownBy(() -> execute("org.lanescope.examples.debug"))
                .hasMessageContaining("The example is not open.")
                .hasMessageContaining("HIP Example Project"));
  }

  private static void click(String label) {
    Control link = reach(label);
    Ui.run(() -> activate(link));
  }

  /** The link of the step that is open. */
  private static Control reach(String label) {
    Ui.showView(VIEW);
    return Ui.waitFor(label, () -> visibleLinks(label), links -> links.size() == 1).getFirst();
  }

  private static List<ImageHyperlink> visibleLinks(String label) {
    return links(label).filter(Control::isVisible).toList();
  }

  private static Stream<ImageHyperlink> links(String pattern) {
    return Ui.widgets(Ui.window().getShell(), ImageHyperlink.class).stream()
        .filter(link -> link.getText() != null && link.getText().matches(pattern));
  }

  private static void activate(Control link) {
    var enter = new Event();
    enter.character = SWT.CR;
    link.notifyListeners(SWT.KeyDown, enter);
  }

  private static void execute(String serialization) throws CommandException {
    var command = Ui.window().getService(ICommandService.class).deserialize(serialization);
    Ui.window().getService(IHandlerService.class).executeCommand(command, null);
  }
}
