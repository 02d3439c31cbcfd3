package org.lanescope.cli;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.Recording;
import org.lanescope.dbgapi.live.LiveGpus;
import org.lanescope.dbgapi.postmortem.CoreOpener;
import org.lanescope.debugger.Backend;
import org.lanescope.isa.IsaDisassembler;
import org.lanescope.report.read.LogReader;

/** The targets that programs can run on, and that recordings open as. */
final class Backends {
  private Backends() {}

  /** The library is looked for only when something needs it. */
  static Backend standard(@Nullable Path dbgapi) {
    return new Backend(
        SimulatedAgent::start,
        (recording, progress) -> open(recording, progress, dbgapi),
        IsaDisassembler::of,
        new LiveGpus(dbgapi));
  }

  private static Recording.Opened open(
      Recording recording, Recording.Progress progress, @Nullable Path dbgapi) {
    return switch (recording) {
      case Recording.Core core -> CoreOpener.open(core, dbgapi);
      case Recording.Log log -> LogReader.open(log, IsaDisassembler::of, progress);
    };
  }
}
