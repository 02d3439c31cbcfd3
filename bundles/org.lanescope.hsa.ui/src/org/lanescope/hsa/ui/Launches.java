package org.lanescope.hsa.ui;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.debug.core.ILaunch;
import org.eclipse.debug.ui.DebugUITools;

/** Finds the launch that a command is meant for. */
public final class Launches {
  private Launches() {}

  /** The one that is selected in the Debug view if it is suitable, or else the newest that is. */
  public static Optional<ILaunch> meant(Predicate<ILaunch> suitable) {
    return Stream.concat(
            Stream.ofNullable(Adapters.adapt(DebugUITools.getDebugContext(), ILaunch.class)),
            List.of(DebugPlugin.getDefault().getLaunchManager().getLaunches()).reversed().stream())
        .filter(suitable)
        .findFirst();
  }
}
