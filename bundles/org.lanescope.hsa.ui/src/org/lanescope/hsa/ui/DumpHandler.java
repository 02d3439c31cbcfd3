package org.lanescope.hsa.ui;

import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.jspecify.annotations.Nullable;

/** The Dump Wavefronts command. */
public final class DumpHandler extends AbstractHandler {
  @Override
  public @Nullable Object execute(ExecutionEvent event) {
    Launches.meant(launch -> !launch.isTerminated() && ConfiguredTools.of(launch).isPresent())
        .ifPresentOrElse(
            WaveDump::request,
            () ->
                Refusals.show(
                    WaveDump.TITLE,
                    "No program is running. Tick ROCdebug-agent on its HSA Tools tab, and run"
                        + " it."));
    return null;
  }
}
