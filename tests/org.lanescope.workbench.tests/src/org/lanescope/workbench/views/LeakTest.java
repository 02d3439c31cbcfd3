package org.lanescope.workbench.views;

import static org.assertj.core.api.Assertions.assertThat;

import org.eclipse.core.runtime.CoreException;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.debug.core.ILaunch;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.lanescope.workbench.harness.CleanWorkbench;
import org.lanescope.workbench.harness.Debuggee;
import org.lanescope.workbench.harness.Ui;

/** Launches leave no thread, process, widget, font or image behind. */
@ExtendWith(CleanWorkbench.class)
class LeakTest {
  @Test
  void aFewLaunchesLeaveNothing() throws CoreException {
    Leaks.check(3);
  }

  @Test
  void aHostLaunchThatIsRemovedBeforeItHasShutDownLeavesNoThread() throws CoreException {
    long before = gdbTimers();
    try (Debuggee debuggee = Leaks.stopped(true)) {
      assertThat(gdbTimers()).isPositive();
      for (ILaunch launch : Leaks.launches()) {
        if (!launch.equals(debuggee.launch())) {
          DebugPlugin.getDefault().getLaunchManager().removeLaunch(launch);
        }
      }
    }
    Ui.waitFor("the end of GDB's timer", LeakTest::gdbTimers, left -> left <= before);
  }

  private static long gdbTimers() {
    return Leaks.threads().filter("GDB Command Timer Thread"::equals).count();
  }
}
