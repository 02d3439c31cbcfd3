package org.lanescope.workbench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.eclipse.cdt.debug.core.ICDTLaunchConfigurationConstants.ATTR_PROGRAM_ARGUMENTS;

import org.eclipse.core.runtime.CoreException;
import org.eclipse.debug.core.ILaunchConfigurationWorkingCopy;
import org.eclipse.debug.ui.IDebugUIConstants;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.lanescope.core.WaveId;
import org.lanescope.launch.LaunchAttributes;
import org.lanescope.testkit.Straggler;
import org.lanescope.workbench.harness.CleanWorkbench;
import org.lanescope.workbench.harness.Debuggee;
import org.lanescope.workbench.harness.RemoteMachine;
import org.lanescope.workbench.harness.RunMenu;
import org.lanescope.workbench.harness.Ui;
import org.lanescope.workbench.harness.ViewTree;

/** A whole GPU's waves and their host, on another machine, with GDB beside the workbench. */
@ExtendWith(CleanWorkbench.class)
@Tag("full")
class RemoteHostTest {
  private static final int STRAGGLER = 5000;

  @Test
  void oneLaunchLeadsFromMainToTheOneWaveThatIsElsewhere() throws CoreException {
    RemoteMachine machine = RemoteMachine.shared();
    ILaunchConfigurationWorkingCopy configuration =
        machine.host(Debuggee.configure(Straggler.BUILD.executable()));
    configuration.setAttribute(
        ATTR_PROGRAM_ARGUMENTS, Straggler.arguments(Straggler.FULL_GPU, STRAGGLER));
    configuration.setAttribute(LaunchAttributes.RESIDENT_WAVES, Straggler.FULL_GPU);
    configuration.setAttribute(LaunchAttributes.DEBUG_HOST, true);
    Debuggee.breakAt(Straggler.SOURCE, Straggler.line("callee"));

    try (Linked both = Linked.debug(configuration)) {
      both.view().awaitSelection("main() at straggler.hip");
      ViewTree.of(IDebugUIConstants.ID_VARIABLE_VIEW).awaitRow("argc | int | 3");
      assertThat(machine.ssh().processes())
          .extracting(process -> process.info().command().orElse(""))
          .anyMatch(command -> command.endsWith("/straggler"))
          .noneMatch(command -> command.endsWith("/gdb"));

      RunMenu.RESUME.pressAndStop(both.gpu());
      assertThat(both.view().awaitRow("9,728 resident waves"))
          .contains("launched at straggler.hip");
      both.view().awaitSelection("settle at " + Straggler.place("callee"));
      both.view().awaitRow("9,726 ");
      Ui.screenshot("host-remote");

      Ui.command("org.lanescope.dsf.ui.smallestGroup");
      both.view().awaitSelection("detour ");
      assertThat(RunMenu.STEP_OVER.pressAndStop(both.gpu()).focus().wave())
          .isEqualTo(new WaveId(STRAGGLER));
    }
    machine.awaitIdle();
  }
}
