package org.lanescope.protocol;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.eclipse.lsp4j.jsonrpc.services.JsonRequest;
import org.eclipse.lsp4j.jsonrpc.services.JsonSegment;
import org.lanescope.core.Finding;

/**
 * The part of {@link Engine} that tells what the checks found. A check is on while there is a
 * breakpoint at {@link org.lanescope.core.BreakpointSite.AtFinding}.
 */
@JsonSegment("lanescope")
public interface CheckRequests {

  /** Those of the present or the last run, oldest first. */
  @JsonRequest
  CompletableFuture<List<Finding>> findings();
}
