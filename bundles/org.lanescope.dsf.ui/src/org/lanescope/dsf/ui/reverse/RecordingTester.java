package org.lanescope.dsf.ui.reverse;

import org.eclipse.core.expressions.PropertyTester;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.debug.core.ILaunch;
import org.jspecify.annotations.Nullable;
import org.lanescope.dsf.launch.GpuLaunch;

/** Tells CDT whether to show its reverse actions. Its own tester knows only GDB's sessions. */
public final class RecordingTester extends PropertyTester {
  @Override
  public boolean test(
      Object receiver, String property, Object[] arguments, @Nullable Object expected) {
    return Adapters.adapt(receiver, ILaunch.class) instanceof GpuLaunch launch
        && launch.model().recorder().isOn();
  }
}
