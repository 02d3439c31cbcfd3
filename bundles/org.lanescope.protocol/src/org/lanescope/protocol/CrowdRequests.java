package org.lanescope.protocol;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.eclipse.lsp4j.jsonrpc.services.JsonRequest;
import org.eclipse.lsp4j.jsonrpc.services.JsonSegment;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.Dim3;
import org.lanescope.core.DispatchId;
import org.lanescope.core.Focus;
import org.lanescope.core.WaveId;
import org.lanescope.core.WorkgroupMap;

/** The part of {@link Engine} that makes thousands of waves surveyable. */
@JsonSegment("lanescope")
public interface CrowdRequests {
  /** Applies to every later overview and page of waves. An edit event precedes the answer. */
  @JsonRequest
  CompletableFuture<Void> arrange(Arrangement arrangement);

  /** One answer, or none if no dispatch is under way. */
  @JsonRequest
  CompletableFuture<List<Mapped>> workgroups(MapQuery query);

  /** What to show of a workgroup. Refused unless it is resident. */
  @JsonRequest
  CompletableFuture<Focus> findWorkgroup(WorkgroupRef workgroup);

  /** Asks for the dispatch of a wave, or without one for the first dispatch. */
  record MapQuery(@Nullable WaveId wave) {}

  /** A map, and the workgroup of the wave that was asked about. */
  record Mapped(WorkgroupMap map, @Nullable Dim3 home) {}

  /** Names a workgroup. */
  record WorkgroupRef(DispatchId dispatch, Dim3 position) {}
}
