package org.lanescope.workbench.views;

import org.eclipse.core.runtime.CoreException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.lanescope.workbench.harness.CleanWorkbench;

/** Prints what is alive before and after 200 launches, which take some minutes. */
@ExtendWith(CleanWorkbench.class)
class LeakBenchmark {
  @Test
  void manyLaunchesLeaveNothing() throws CoreException {
    Leaks.check(Integer.getInteger("lanescope.launches", 200));
  }
}
