package org.lanescope.workbench.views;

import org.eclipse.core.runtime.CoreException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.lanescope.workbench.harness.CleanWorkbench;

/** Launches leave no thread, process, widget, font or image behind. */
@ExtendWith(CleanWorkbench.class)
class LeakTest {
  @Test
  void aFewLaunchesLeaveNothing() throws CoreException {
    Leaks.check(3);
  }
}
