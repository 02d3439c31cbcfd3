package org.lanescope.dsf.service;

import org.eclipse.cdt.dsf.concurrent.DataRequestMonitor;
import org.eclipse.cdt.dsf.debug.service.ISourceLookup;
import org.eclipse.core.runtime.jobs.Job;
import org.lanescope.dsf.EngineSession;
import org.lanescope.dsf.context.ProgramContext;
import org.lanescope.dsf.source.SourcePaths;

/** Translates between the paths that the compiler recorded and the files on this machine. */
public final class GpuSourceLookup extends GpuService implements ISourceLookup {
  private final SourcePaths sources;

  public GpuSourceLookup(EngineSession gpu, ProgramContext program, SourcePaths sources) {
    super(gpu, program, ISourceLookup.class);
    this.sources = sources;
  }

  /** Answers null for a missing file. The search may walk folders, so it runs in a job. */
  @Override
  public void getSource(
      ISourceLookupDMContext context, String recordedPath, DataRequestMonitor<Object> monitor) {
    Job.createSystem(
            "Find GPU source",
            progress -> {
              try {
                monitor.setData(sources.getSourceElement(recordedPath));
              } finally {
                monitor.done();
              }
            })
        .schedule();
  }

  @Override
  public void getDebuggerPath(
      ISourceLookupDMContext context, Object source, DataRequestMonitor<String> monitor) {
    monitor.done(sources.recordedPath(source.toString()));
  }
}
