package org.lanescope.workbench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.eclipse.cdt.debug.core.ICDTLaunchConfigurationConstants.ATTR_PROGRAM_NAME;
import static org.eclipse.cdt.debug.core.ICDTLaunchConfigurationConstants.ATTR_WORKING_DIRECTORY;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.debug.core.ILaunchConfigurationWorkingCopy;
import org.eclipse.debug.core.ILaunchManager;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.lanescope.launch.LaunchAttributes;
import org.lanescope.workbench.harness.CleanWorkbench;
import org.lanescope.workbench.harness.Debuggee;
import org.lanescope.workbench.harness.ViewTree;

/** What a configuration hands to a program, and what the user is told when it cannot start. */
@ExtendWith(CleanWorkbench.class)
class LaunchTest {
  @BeforeAll
  static void showPerspective() {
    Probe.showPerspective();
  }

  @Test
  void passesArgumentsEnvironmentDirectoryAndInput(@TempDir Path parent)
      throws CoreException, IOException {
    Path folder = Files.createDirectory(parent.resolve("où ça"));
    ILaunchConfigurationWorkingCopy configuration =
        Probe.configure("echo \"a b; $HOME\" é ${system:OS}");
    configuration.setAttribute(ATTR_WORKING_DIRECTORY, folder.toString());
    configuration.setAttribute(
        ILaunchManager.ATTR_ENVIRONMENT_VARIABLES, Map.of("PROBE", "x=ü", "LC_ALL", "C"));
    Debuggee debuggee = Debuggee.debug(configuration);
    debuggee.awaitOutput("waiting");

    debuggee.process().getStreamsProxy().write("typed\n");

    assertThat(debuggee.awaitExit()).isEqualTo(7);
    assertThat(debuggee.awaitOutput("input <typed>"))
        .contains("<a b; $HOME>", "<é>", "<linux>", "<x=ü>", "<" + folder.toRealPath() + ">");
  }

  @Test
  void runModeIgnoresBreakpoints() throws CoreException {
    Probe.breakAt("loaded");

    Debuggee debuggee = Debuggee.run(Probe.configure(""));

    assertThat(debuggee.awaitExit()).isZero();
    debuggee.awaitOutput("first = 3000");
  }

  @Test
  void takesTheArchitectureAndTheResidentWaves() throws CoreException {
    ILaunchConfigurationWorkingCopy configuration = Probe.configure("many");
    configuration.setAttribute(
        ATTR_PROGRAM_NAME, Probe.BUILD.arch("gfx90a", "gfx1030").executable().toString());
    configuration.setAttribute(LaunchAttributes.ARCHITECTURE, "gfx1030");
    configuration.setAttribute(LaunchAttributes.RESIDENT_WAVES, 8);
    Probe.breakAt("loaded");

    Debuggee.debug(configuration).awaitStop(1);

    assertThat(ViewTree.debugView().awaitRow("GPU 1")).contains("gfx1030");
    ViewTree.debugView().awaitRow(", 8 resident waves");
  }

  @Test
  void refusesAConfigurationThatCannotStart(@TempDir Path folder)
      throws CoreException, IOException {
    Path text = Files.writeString(folder.resolve("notes.txt"), "no program");

    assertRefused(ATTR_PROGRAM_NAME, "", "No program is chosen");
    assertRefused(ATTR_PROGRAM_NAME, folder + "/absent", "absent does not exist");
    assertRefused(ATTR_PROGRAM_NAME, "relative", "no open project");
    assertRefused(ATTR_PROGRAM_NAME, text.toString(), "notes.txt");
    assertRefused(ATTR_WORKING_DIRECTORY, folder + "/absent", "Arguments tab");
    assertRefused(LaunchAttributes.ARCHITECTURE, "gfx803", "gfx803");
  }

  private static void assertRefused(String key, String value, String message) throws CoreException {
    ILaunchConfigurationWorkingCopy configuration = Probe.configure("");
    configuration.setAttribute(key, value);

    assertThatThrownBy(() -> Debuggee.debug(configuration))
        .isInstanceOf(CoreException.class)
        .hasMessageContaining(message);

    assertThat(DebugPlugin.getDefault().getLaunchManager().getLaunches()).isEmpty();
    assertThat(Footprint.engines()).isEmpty();
  }
}
