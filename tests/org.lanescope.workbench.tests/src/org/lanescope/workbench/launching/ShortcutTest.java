package org.lanescope.workbench.launching;

import static org.assertj.core.api.Assertions.assertThat;
import static org.eclipse.cdt.debug.core.ICDTLaunchConfigurationConstants.ATTR_PROGRAM_NAME;
import static org.eclipse.debug.core.ILaunchManager.RUN_MODE;

import java.nio.file.Path;
import java.util.List;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.debug.core.ILaunch;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.debug.core.ILaunchManager;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Table;
import org.eclipse.ui.ide.IDE;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.lanescope.launch.LaunchAttributes;
import org.lanescope.launch.ui.ApplicationShortcut;
import org.lanescope.launch.ui.LaunchableTester;
import org.lanescope.testkit.Checkout;
import org.lanescope.testkit.Hip;
import org.lanescope.workbench.harness.CleanWorkbench;
import org.lanescope.workbench.harness.Debuggee;
import org.lanescope.workbench.harness.Projects;
import org.lanescope.workbench.harness.Ui;

/** Run As and Debug As, in a project that is not one of CDT's. */
@ExtendWith(CleanWorkbench.class)
class ShortcutTest {
  private static final String TITLE = "AMD GPU Application";
  private static final Path SOURCE =
      Checkout.root().resolve("bundles/org.lanescope.examples/example/pairs.hip");

  private final ApplicationShortcut shortcut = new ApplicationShortcut();
  private final ILaunchManager manager = DebugPlugin.getDefault().getLaunchManager();
  private IProject project;
  private IFile source;

  @BeforeEach
  void createProject() throws Exception {
    project = Projects.plain("mes noyaux é");
    source = Projects.copy(SOURCE, project, "pairs.hip");
    Projects.copy(Path.of("/bin/sh").toRealPath(), project, "no-kernels");
  }

  @AfterEach
  void removeProject() throws CoreException {
    Projects.removeAll();
  }

  @Test
  void aBinaryAnEditorAndAProjectShareOneConfiguration() throws Exception {
    IFile program = addProgram("my pairs");
    ILaunchConfiguration first = runs(() -> runAs(program));
    assertThat(runs(() -> runAs(program))).isEqualTo(first);
    assertThat(runs(() -> runAs(project))).isEqualTo(first);
    assertThat(runs(() -> shortcut.launch(IDE.openEditor(Ui.page(), source), RUN_MODE)))
        .isEqualTo(first);
    assertThat(manager.getLaunchConfigurations()).containsOnly(first);
    assertThat(first.getAttribute(LaunchAttributes.CHECKS, List.of()))
        .contains("race")
        .doesNotContain("nan");
  }

  @Test
  void aProjectStartsItsOnlyProgramWithKernels() throws Exception {
    addProgram("pairs");
    assertThat(runs(() -> runAs(project)).getAttribute(ATTR_PROGRAM_NAME, "")).isEqualTo("pairs");
  }

  @Test
  void severalProgramsAreOfferedAndCancellingLeavesNothing() throws Exception {
    addProgram("first");
    addProgram("second");
    Shell dialog = Dialogs.open(TITLE, () -> runAs(project));
    Ui.waitUntil(
        "two programs", () -> Ui.widgets(dialog, Table.class).getFirst().getItemCount() == 2);
    Dialogs.press(dialog, "Cancel");
    assertThat(manager.getLaunchConfigurations()).isEmpty();
  }

  @Test
  void aProjectWithNoProgramSaysWhatToDo() throws CoreException {
    IProject empty = Projects.cpp("empty");
    Shell dialog = Dialogs.open(TITLE, () -> runAs(empty));
    assertThat(Ui.call(() -> Ui.widgets(dialog, Label.class).stream().map(Label::getText).toList()))
        .anyMatch(text -> text.contains("holds no program. Build it"));
    Dialogs.press(dialog, "OK");
  }

  @Test
  void itIsOfferedOnlyWhereItCanWork() throws Exception {
    assertThat(isOffered(addProgram("pairs"))).isTrue();
    assertThat(isOffered(source)).isTrue();
    assertThat(isOffered(Projects.cpp("cpp"))).isTrue();
    assertThat(isOffered(Projects.write(project, "notes.txt", ""))).isFalse();
    assertThat(isOffered(Projects.plain("documents"))).isFalse();
  }

  private static boolean isOffered(IResource resource) {
    return new LaunchableTester().test(resource, "isLaunchable", new Object[0], true);
  }

  private IFile addProgram(String name) throws Exception {
    return Projects.copy(Hip.of(SOURCE).executable(), project, name);
  }

  private void runAs(IResource resource) {
    shortcut.launch(new StructuredSelection(resource), RUN_MODE);
  }

  /** Checks that the action runs the program to its end, and gives the configuration it used. */
  private ILaunchConfiguration runs(Ui.Action action) throws CoreException {
    Ui.run(action);
    ILaunch launch =
        Ui.waitFor(
            "a process",
            manager::getLaunches,
            launches -> launches.length > 0 && launches[0].getProcesses().length > 0)[0];
    try (var run = new Debuggee(launch)) {
      run.awaitOutput("passed");
      return launch.getLaunchConfiguration();
    }
  }
}
