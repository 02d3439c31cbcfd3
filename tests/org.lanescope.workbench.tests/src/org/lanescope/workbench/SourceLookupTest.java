package org.lanescope.workbench;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import org.eclipse.cdt.debug.core.sourcelookup.MappingSourceContainer;
import org.eclipse.cdt.debug.internal.core.sourcelookup.MapEntrySourceContainer;
import org.eclipse.cdt.debug.ui.ICDebugUIConstants;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IPath;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.debug.core.ILaunchConfigurationWorkingCopy;
import org.eclipse.debug.core.sourcelookup.ISourceContainer;
import org.eclipse.debug.core.sourcelookup.ISourceLookupDirector;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.lanescope.launch.LaunchAttributes;
import org.lanescope.workbench.harness.CleanWorkbench;
import org.lanescope.workbench.harness.Debuggee;
import org.lanescope.workbench.harness.RunMenu;
import org.lanescope.workbench.harness.SourceEditor;
import org.lanescope.workbench.harness.Ui;
import org.lanescope.workbench.harness.ViewTree;

/** Finding sources whose recorded paths are not those of this machine. */
@ExtendWith(CleanWorkbench.class)
class SourceLookupTest {
  private static final String NOT_FOUND_EDITOR = ICDebugUIConstants.CSOURCENOTFOUND_EDITOR_ID;

  @BeforeAll
  static void showPerspective() {
    Probe.showPerspective();
  }

  @Test
  void mapsPathsInBothDirections(@TempDir Path folder) throws CoreException, IOException {
    Path copy = Files.copy(Probe.SOURCE, folder.resolve("renamed.hip"));
    var mapping = new MappingSourceContainer("cluster");
    mapping.addMapEntry(new MapEntrySourceContainer("/cluster/probe.hip", IPath.fromPath(copy)));
    ILaunchConfigurationWorkingCopy configuration = Debuggee.configure(recordedIn("/cluster"));
    var director =
        (ISourceLookupDirector)
            DebugPlugin.getDefault()
                .getLaunchManager()
                .newSourceLocator(configuration.getType().getSourceLocatorId());
    director.setSourceContainers(new ISourceContainer[] {mapping});
    configuration.setAttribute(
        ILaunchConfiguration.ATTR_SOURCE_LOCATOR_MEMENTO, director.getMemento());
    Debuggee.breakAt(copy, Probe.line("loaded"));

    Debuggee.debug(configuration).awaitStop(1);

    SourceEditor.awaitPointerAt("@loaded");
    assertThat(Ui.call(() -> Ui.page().getActiveEditor().getTitle())).isEqualTo("renamed.hip");
  }

  @Test
  void findsARelativePathBesideTheProgram(@TempDir Path parent) throws CoreException, IOException {
    Path folder = Files.createDirectory(parent.resolve("mes données"));
    Path source = Files.copy(Probe.SOURCE, folder.resolve("probe.hip"));
    Path program =
        Files.copy(recordedIn("."), folder.resolve("été 1"), StandardCopyOption.COPY_ATTRIBUTES);

    Debuggee.stoppedAt(program, source, "loaded");

    SourceEditor.awaitPointerAt("@loaded");
  }

  @Test
  void aMissingSourceIsSaidAndSteppingGoesOn() throws CoreException {
    Debuggee debuggee = Debuggee.stoppedAt(recordedIn("/gone"), Probe.SOURCE, "loaded");

    awaitNotFoundEditor();
    Ui.screenshot("model-missing-source");
    RunMenu.STEP_OVER.pressAndStop(debuggee);

    ViewTree.debugView().awaitSelection(Probe.place("call"));
  }

  @Test
  void stepsByInstructionWithoutDebugInformation() throws CoreException {
    ILaunchConfigurationWorkingCopy configuration =
        Debuggee.configure(Probe.BUILD.withoutDebugInfo().executable());
    configuration.setAttribute(LaunchAttributes.STOP_ON_KERNEL_ENTRY, true);
    Probe.breakAt("loaded");
    Debuggee debuggee = Debuggee.debug(configuration);
    debuggee.awaitStop(1);
    ViewTree.debugView().awaitSelection("fill at 0x");
    awaitNotFoundEditor();
    long before = Probe.location(debuggee).address();

    RunMenu.STEP_OVER.pressAndStop(debuggee);

    assertThat(Probe.location(debuggee).address() - before).isIn(4L, 8L);
    debuggee.resume();
    debuggee.awaitOutput("debug information");
  }

  private static void awaitNotFoundEditor() {
    Ui.waitUntil(
        "the source-not-found editor",
        () ->
            Ui.page().getActiveEditor() != null
                && Ui.page().getActiveEditor().getSite().getId().equals(NOT_FOUND_EDITOR));
  }

  private static Path recordedIn(String folder) {
    return Probe.BUILD
        .flags(
            "-fdebug-prefix-map=" + Probe.SOURCE.getParent() + "=" + folder,
            "-fdebug-compilation-dir=.")
        .executable();
  }
}
