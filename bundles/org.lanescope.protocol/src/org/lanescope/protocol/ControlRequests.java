package org.lanescope.protocol;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.eclipse.lsp4j.jsonrpc.services.JsonRequest;
import org.eclipse.lsp4j.jsonrpc.services.JsonSegment;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.BreakpointSite;
import org.lanescope.core.Focus;
import org.lanescope.core.LineOccupancy;
import org.lanescope.core.Scheduling;
import org.lanescope.core.Whereabouts;
import org.lanescope.core.WorkItem;

/** The part of {@link Engine} that runs single waves, and finds work-items. */
@JsonSegment("lanescope")
public interface ControlRequests {
  /** Resumes everything, or only the focused wave if the scheduling says so. */
  @JsonRequest
  CompletableFuture<Void> resumeFrom(ResumeRequest request);

  /** An event tells of the new scheduling. */
  @JsonRequest
  CompletableFuture<Void> schedule(Scheduling scheduling);

  @JsonRequest
  CompletableFuture<Whereabouts> findWorkItem(WorkItem item);

  /** Runs, passing breakpoints, until the work-item enters a kernel. */
  @JsonRequest
  CompletableFuture<Void> runToWorkItem(WorkItem item);

  /** Who is at the wave's line: one answer, or none if it is at no line. */
  @JsonRequest
  CompletableFuture<List<LineOccupancy>> occupancy(Engine.WaveRef wave);

  /** A resume, which ends at the destination if nothing stops the program earlier. */
  record ResumeRequest(@Nullable Focus focus, @Nullable BreakpointSite destination) {}
}
