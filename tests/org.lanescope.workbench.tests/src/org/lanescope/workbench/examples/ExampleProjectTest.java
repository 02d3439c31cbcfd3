package org.lanescope.workbench.examples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.eclipse.cdt.core.model.CoreModel;
import org.eclipse.cdt.core.model.IBinary;
import org.eclipse.cdt.core.model.ICModelMarker;
import org.eclipse.cdt.debug.core.model.ICLineBreakpoint;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.IncrementalProjectBuilder;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.debug.core.ILaunchManager;
import org.eclipse.debug.ui.IDebugUIConstants;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.lanescope.examples.ExampleProject;
import org.lanescope.examples.ReadyExample;
import org.lanescope.examples.ShippedExample;
import org.lanescope.workbench.harness.CleanWorkbench;
import org.lanescope.workbench.harness.Debuggee;
import org.lanescope.workbench.harness.Projects;
import org.lanescope.workbench.harness.Ui;

/** Making the example, and building it with and without a compiler. */
@ExtendWith(CleanWorkbench.class)
class ExampleProjectTest {
  private ExampleProject example;
  private IProject project;

  @BeforeEach
  void createExample() throws CoreException {
    example = ExampleProject.create(ShippedExample.PAIRS, "mon exemple é", null, null);
    project = example.project();
  }

  @AfterEach
  void removeProjects() throws CoreException {
    Projects.removeAll();
  }

  @Test
  void itIsACppProjectWithAProgramAFavouriteAndABreakpoint() throws CoreException {
    assertThat(CoreModel.hasCCNature(project)).isTrue();
    assertThat(example.program().getLocation().toPath()).isExecutable();
    assertThat(CoreModel.getDefault().create(example.program())).isInstanceOf(IBinary.class);
    assertThat(configuration().getAttribute(IDebugUIConstants.ATTR_FAVORITE_GROUPS, List.of()))
        .contains(IDebugUIConstants.ID_DEBUG_LAUNCH_GROUP);
    var breakpoint =
        (ICLineBreakpoint) DebugPlugin.getDefault().getBreakpointManager().getBreakpoints()[0];
    assertThat(breakpoint.getLineNumber()).isEqualTo(lineOf("} else {") + 1);
  }

  @Test
  void itNeverTakesAUsersProjectOrFolder(@TempDir Path folder) throws CoreException, IOException {
    Path work = Files.writeString(folder.resolve("pairs.hip"), "mine");
    assertThatThrownBy(
            () -> ExampleProject.create(ShippedExample.PAIRS, "other", folder.toUri(), null))
        .hasMessageContaining("is in use");
    assertThat(work).hasContent("mine");

    IProject taken = Projects.plain("hip-example");
    assertThatThrownBy(() -> ExampleProject.create(ShippedExample.PAIRS, "hip-example", null, null))
        .hasMessageContaining("exists already");
    taken.delete(false, true, null);
    assertThat(ExampleProject.freeName(ShippedExample.PAIRS))
        .as("its folder is left")
        .isEqualTo("hip-example-2");
    taken.create(null);
  }

  @Test
  void anUnchangedExampleIsNotBuilt() throws CoreException {
    long stamp = example.program().getModificationStamp();
    build();
    assertThat(example.program().getModificationStamp()).isEqualTo(stamp);
    assertThat(errors()).isEmpty();
  }

  @Test
  void launchingBuildsAnEditFirst() throws CoreException {
    edit("passed: all", "passed, says my edit: all");
    try (var run = new Debuggee(configuration().launch(ILaunchManager.RUN_MODE, null, true))) {
      run.awaitOutput("passed, says my edit");
      assertThat(run.awaitExit()).isZero();
    }
  }

  @Test
  void aCompilerErrorIsMarkedOnItsLineUntilItIsFixed() throws CoreException {
    edit("value / 2", "valeu / 2");
    build();
    assertThat(errors())
        .anySatisfy(
            error -> {
              assertThat(error.getResource()).isEqualTo(example.source());
              assertThat(error.getAttribute(IMarker.LINE_NUMBER, 0)).isEqualTo(lineOf("valeu"));
              assertThat(error.getAttribute(IMarker.MESSAGE, "")).contains("'valeu'");
            });
    edit("valeu / 2", "value / 2");
    build();
    assertThat(errors()).isEmpty();
  }

  @Test
  void anEditWithNoCompilerIsAnErrorUntilItIsUndone() throws CoreException {
    hideCompilers();
    edit("value / 2", "value >> 1");
    build();
    assertThat(errors())
        .extracting(error -> error.getAttribute(IMarker.MESSAGE, ""))
        .anyMatch(message -> message.contains("lacks your changes"))
        .anyMatch(message -> message.contains("apt install clang-19"));
    edit("value >> 1", "value / 2");
    build();
    assertThat(errors()).isEmpty();
  }

  @Test
  void cleaningWithNoCompilerLosesNothing() throws CoreException {
    hideCompilers();
    byte[] shipped = example.program().readAllBytes();
    project.build(IncrementalProjectBuilder.CLEAN_BUILD, null);
    assertThat(example.program().exists()).isFalse();
    build();
    assertThat(example.program().getLocation().toPath()).isExecutable().hasBinaryContent(shipped);
    assertThat(errors()).isEmpty();
  }

  @Test
  void startUpShowsTheExampleThatIsThereAndMakesNoSecond() throws CoreException {
    edit("value / 2", "value >> 1");
    ReadyExample.prepare();
    Ui.waitUntil("the source", () -> Ui.page().getActiveEditor() != null);
    assertThat(Ui.call(() -> Ui.page().getActiveEditor().getTitle())).isEqualTo("pairs.hip");
    assertThat(Ui.call(() -> Ui.page().getPerspective().getLabel())).isEqualTo("GPU Debug");
    assertThat(ResourcesPlugin.getWorkspace().getRoot().getProjects()).containsOnly(project);
    assertThat(example.source().readString()).contains("value >> 1");
  }

  private ILaunchConfiguration configuration() {
    return DebugPlugin.getDefault()
        .getLaunchManager()
        .getLaunchConfiguration(project.getFile("pairs.launch"));
  }

  /** Make reads a GNUmakefile in preference to the Makefile, which so stays as it was shipped. */
  private void hideCompilers() throws CoreException {
    Projects.write(project, "GNUmakefile", "override COMPILERS = absent\ninclude Makefile\n");
  }

  private void edit(String before, String after) throws CoreException {
    String text = example.source().readString();
    assertThat(text).contains(before);
    // Files written within one tick of the file system's clock are equally new.
    long built = example.program().getLocalTimeStamp();
    Ui.waitUntil("the clock to move on", () -> System.currentTimeMillis() > built + 20);
    Projects.write(project, example.source().getName(), text.replace(before, after));
  }

  private int lineOf(String text) throws CoreException {
    return (int) example.source().readString().lines().takeWhile(l -> !l.contains(text)).count()
        + 1;
  }

  private void build() throws CoreException {
    project.build(IncrementalProjectBuilder.INCREMENTAL_BUILD, null);
  }

  private List<IMarker> errors() throws CoreException {
    return List.of(
            project.findMarkers(
                ICModelMarker.C_MODEL_PROBLEM_MARKER, true, IResource.DEPTH_INFINITE))
        .stream()
        .filter(marker -> marker.getAttribute(IMarker.SEVERITY, 0) == IMarker.SEVERITY_ERROR)
        .toList();
  }
}
