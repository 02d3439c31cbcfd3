package org.lanescope.workbench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.eclipse.cdt.debug.core.ICDTLaunchConfigurationConstants.ATTR_PROGRAM_ARGUMENTS;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.core.commands.Command;
import org.eclipse.core.commands.ParameterizedCommand;
import org.eclipse.core.filesystem.EFS;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.debug.core.ILaunchConfigurationWorkingCopy;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.MenuItem;
import org.eclipse.ui.commands.ICommandService;
import org.eclipse.ui.handlers.IHandlerService;
import org.eclipse.ui.ide.IDE;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.lanescope.core.Focus;
import org.lanescope.core.Stop;
import org.lanescope.launch.EngineSettings;
import org.lanescope.launch.LaunchAttributes;
import org.lanescope.protocol.Engine;
import org.lanescope.protocol.WaveRow;
import org.lanescope.testkit.Hip;
import org.lanescope.testkit.Rocm;
import org.lanescope.ui.GpuDebugPerspective;
import org.lanescope.ui.presentation.Notice;
import org.lanescope.ui.presentation.grid.CellPosition;
import org.lanescope.ui.presentation.grid.Grid;
import org.lanescope.ui.presentation.lanes.LaneGrid;
import org.lanescope.ui.presentation.mask.MaskBoard;
import org.lanescope.ui.presentation.memory.MemoryGrid;
import org.lanescope.ui.presentation.waves.WaveTable;
import org.lanescope.ui.views.GpuView;
import org.lanescope.ui.widgets.GridCanvas;
import org.lanescope.workbench.harness.CleanWorkbench;
import org.lanescope.workbench.harness.Debuggee;
import org.lanescope.workbench.harness.Projects;
import org.lanescope.workbench.harness.RunMenu;
import org.lanescope.workbench.harness.SourceEditor;
import org.lanescope.workbench.harness.Ui;
import org.lanescope.workbench.harness.ViewTree;
import org.osgi.service.prefs.BackingStoreException;

/** A kernel faults on the simulator, which writes a core; the real ROCdbgapi reads it back. */
@ExtendWith(CleanWorkbench.class)
class CoreFileTest {
  private static final String SAVE_CORE = "org.lanescope.dsf.ui.saveCore";
  private static final int WAVES = 6;

  /** What the four views show of one wave. */
  private record Sight(List<String> waves, String mask, List<String> registers, List<String> lds) {}

  @BeforeEach
  void chooseTheLibrary() throws BackingStoreException {
    Ui.showPerspective(GpuDebugPerspective.ID);
    new EngineSettings(Rocm.dbgapi().toString(), "").save();
  }

  @AfterEach
  void forgetTheLibrary() throws BackingStoreException, CoreException {
    EngineSettings.DEFAULTS.save();
    Projects.removeAll();
  }

  @Test
  void aCoreShowsWhatTheSimulatorShowed() throws CoreException, IOException {
    IFile core = Projects.plain("crashes é").getFile("gpucore.4711");
    List<Sight> before;
    try (Debuggee simulated = fault()) {
      before = lookAtEveryWave(simulated);
      save(core);
    }
    assertThat(before.getFirst().lds()).startsWith("1000", "1001");
    assertThat(before.getLast().lds()).startsWith("2000", "2001");
    assertThat(before).anyMatch(sight -> sight.mask().contains("5555555555555555"));

    try (Debuggee opened = Debuggee.startedBy(() -> IDE.openEditor(Ui.page(), core))) {
      opened.awaitStop(1);
      SourceEditor.awaitPointerAt("@fault");
      ViewTree.debugView().awaitRow("gpucore.4711 (a core file");
      assertThat(ViewTree.debugView().awaitRow("GPU 1")).contains("Read-only", "memory violation");
      Ui.screenshot("core");
      assertThat(lookAtEveryWave(opened)).isEqualTo(before);
      assertNothingCanChange();
    }
    refuseItCutShort(core.getLocation().toPath());
  }

  @Test
  void openFileTakesACoreFromOutsideTheWorkspace(@TempDir Path folder) throws CoreException {
    Path core = folder.resolve("my run.gpu");
    try (Debuggee simulated = fault()) {
      Ui.await(simulated.session().engine().writeCore(new Engine.FileRef(core.toString())));
    }

    Debuggee opened =
        Debuggee.startedBy(
            () ->
                IDE.openEditorOnFileStore(
                    Ui.page(), EFS.getLocalFileSystem().fromLocalFile(core.toFile())));

    assertThat(opened.awaitStop(1).cause()).isEqualTo(Stop.Cause.EXCEPTION);
    RunMenu.TERMINATE.press();
    assertThat(opened.awaitExit()).isZero();
    var lanes = (GpuView<?>) Ui.call(() -> Ui.page().findView(GpuDebugPerspective.LANES_VIEW));
    Ui.waitFor("a notice", lanes::notice, Optional.of(Notice.CLOSED)::equals);
  }

  private static Debuggee fault() throws CoreException {
    ILaunchConfigurationWorkingCopy configuration =
        Debuggee.configure(Hip.fixture("workbench/gpu.hip").executable());
    configuration.setAttribute(ATTR_PROGRAM_ARGUMENTS, "fault");
    configuration.setAttribute(LaunchAttributes.TARGET, "simulator");
    Debuggee debuggee = Debuggee.debug(configuration);
    assertThat(debuggee.awaitStop(1).cause()).isEqualTo(Stop.Cause.EXCEPTION);
    ViewTree.debugView().awaitSelection("scatter at");
    return debuggee;
  }

  private static void save(IFile core) {
    Ui.waitUntil("Save GPU Core to be enabled", () -> saveCommand().isEnabled());
    Ui.waitFor(
        "the Run menu",
        CoreFileTest::runMenu,
        items -> items.containsAll(List.of("Resume", "Step Over", "Save GPU Core...")));
    Map<String, String> parameters = Map.of("file", core.getLocation().toOSString());
    Ui.run(
        () ->
            Ui.window()
                .getService(IHandlerService.class)
                .executeCommand(
                    ParameterizedCommand.generateCommand(saveCommand(), parameters), null));
    Ui.waitUntil("the core to appear in its project", core::exists);
  }

  /** The labels of its enabled items. */
  private static List<String> runMenu() {
    Menu menu =
        Arrays.stream(Ui.window().getShell().getMenuBar().getItems())
            .filter(item -> item.getText().equals("&Run"))
            .findFirst()
            .orElseThrow()
            .getMenu();
    menu.notifyListeners(SWT.Show, null);
    List<String> enabled =
        Arrays.stream(menu.getItems())
            .filter(MenuItem::getEnabled)
            .map(item -> item.getText().replaceAll("&|\t.*", ""))
            .toList();
    menu.notifyListeners(SWT.Hide, null);
    return enabled;
  }

  private static Command saveCommand() {
    return Ui.window().getService(ICommandService.class).getCommand(SAVE_CORE);
  }

  private static void assertNothingCanChange() {
    Ui.waitFor(
        "a Run menu that can only terminate",
        CoreFileTest::runMenu,
        items ->
            items.contains("Terminate")
                && items.stream()
                    .noneMatch(
                        item ->
                            item.matches(
                                "Resume|Suspend|Disconnect|Step (Into|Over|Return)|Save GPU.*")));
    assertThat(
            Ui.call(
                () ->
                    Ui.widgets(Ui.window().getShell(), GridCanvas.class).stream()
                        .map(GridCanvas::isEditable)
                        .toList()))
        .containsExactly(false, false);
  }

  private static void refuseItCutShort(Path core) throws CoreException, IOException {
    Path cut =
        Files.write(
            core.resolveSibling("cut.gpucore"), Arrays.copyOf(Files.readAllBytes(core), 300));
    ILaunchConfigurationWorkingCopy configuration = Debuggee.configure(LaunchAttributes.CORE_TYPE);
    configuration.setAttribute(LaunchAttributes.GPU_CORE, cut.toString());

    assertThatThrownBy(() -> Debuggee.debug(configuration))
        .hasMessageContainingAll("cut.gpucore", "cut short");
    assertThat(Footprint.engines()).isEmpty();
  }

  private static List<Sight> lookAtEveryWave(Debuggee debuggee) {
    WaveTable table =
        shown(GpuDebugPerspective.WAVEFRONTS_VIEW, WaveTable.class, debuggee.focus().focus());
    assertThat(table.rows()).isEqualTo(WAVES);
    List<Sight> sights = new ArrayList<>();
    for (WaveRow row : table.page().rows()) {
      var focus = new Focus(row.wave().id(), 0, 0);
      Ui.await(debuggee.session().focusOn(focus));
      sights.add(
          new Sight(
              WaveTable.describe(row),
              shown(GpuDebugPerspective.MASK_VIEW, MaskBoard.class, focus).value(),
              cells(shown(GpuDebugPerspective.LANES_VIEW, LaneGrid.class, focus)),
              cells(shown(GpuDebugPerspective.LDS_VIEW, MemoryGrid.class, focus))));
    }
    return sights;
  }

  private static <T> T shown(String viewId, Class<T> type, Focus focus) {
    var view = (GpuView<?>) Ui.call(() -> Ui.page().findView(viewId));
    Ui.waitUntil(
        viewId + " to show " + focus,
        () -> view.painted().filter(painted -> focus.equals(painted.focus())).isPresent());
    return type.cast(view.content().orElseThrow());
  }

  private static List<String> cells(Grid grid) {
    List<String> cells = new ArrayList<>();
    for (long row = 0; row < grid.rows(); row++) {
      for (int column = 0; column < grid.columns(); column++) {
        grid.value(new CellPosition(row, column))
            .ifPresent(value -> cells.add(Long.decode(value.text()).toString()));
      }
    }
    return cells;
  }
}
