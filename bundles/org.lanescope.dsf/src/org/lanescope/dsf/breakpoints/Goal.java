package org.lanescope.dsf.breakpoints;

import java.util.concurrent.CompletableFuture;
import org.lanescope.core.BreakpointSite;
import org.lanescope.dsf.GpuSession;
import org.lanescope.protocol.Engine;

/** What a breakpoint asks of the engine. Equal goals need no new request. */
sealed interface Goal permits Goal.Code, Watch {
  CompletableFuture<Engine.BreakpointRequest> request(GpuSession session);

  /** A place in the code. Its request is ready at once, so it is sent before any later Resume. */
  record Code(BreakpointSite site, boolean temporary) implements Goal {
    @Override
    public CompletableFuture<Engine.BreakpointRequest> request(GpuSession session) {
      return CompletableFuture.completedFuture(new Engine.BreakpointRequest(site, temporary));
    }
  }
}
