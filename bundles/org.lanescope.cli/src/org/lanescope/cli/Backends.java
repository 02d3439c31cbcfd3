package org.lanescope.cli;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.Architecture;
import org.lanescope.core.KernelOutline;
import org.lanescope.core.KernelSource;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.Program;
import org.lanescope.core.ProgramLaunch;
import org.lanescope.core.Recording;
import org.lanescope.dbgapi.live.LiveGpus;
import org.lanescope.dbgapi.postmortem.CoreOpener;
import org.lanescope.debugger.Backend;
import org.lanescope.isa.IsaDisassembler;
import org.lanescope.report.read.LogReader;
import org.lanescope.simulator.alone.KernelFile;
import org.lanescope.simulator.alone.LoneKernel;
import org.lanescope.snapshot.SnapshotHeader;
import org.lanescope.snapshot.Snapshots;

/** The targets that programs can run on, and that recordings open as. */
final class Backends {
  private Backends() {}

  /** The library is looked for only when something needs it. */
  static Backend standard(@Nullable Path dbgapi) {
    return new Backend(
        Backends::start,
        Backends::kernels,
        (recording, progress) -> open(recording, progress, dbgapi),
        IsaDisassembler::of,
        new LiveGpus(dbgapi));
  }

  static List<KernelOutline> kernels(KernelSource source, @Nullable Architecture architecture) {
    return KernelFile.open(
            source, new KernelFile.Setting(Path.of(""), System.getenv(), architecture))
        .outlines();
  }

  private static Program start(ProgramLaunch launch) {
    return launch.kernel() == null
        ? SimulatedAgent.start(launch)
        : LoneKernel.start(launch.kernel(), launch);
  }

  private static Recording.Opened snapshot(List<Path> files) {
    if (files.size() > 1) {
      throw new LanescopeException(
          "A snapshot is opened alone. For two, use \"lanescope compare\".");
    }
    return Snapshots.open(files.getFirst());
  }

  private static Recording.Opened open(
      Recording recording, Recording.Progress progress, @Nullable Path dbgapi) {
    return switch (recording) {
      case Recording.Core core -> CoreOpener.open(core, dbgapi);
      case Recording.Log log when log.files().stream().anyMatch(SnapshotHeader::recognizes) ->
          snapshot(log.files());
      case Recording.Log log -> LogReader.open(log, IsaDisassembler::of, progress);
    };
  }
}
