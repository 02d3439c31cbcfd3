package org.lanescope.protocol;

import java.util.concurrent.CompletableFuture;
import org.eclipse.lsp4j.jsonrpc.services.JsonRequest;
import org.eclipse.lsp4j.jsonrpc.services.JsonSegment;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.BreakpointSite;

/** The part of {@link Engine} that lets a GDB debug the host code. */
@JsonSegment("lanescope")
public interface HostRequests {
  /** Requests with this prefix do not wait their turn: the debugger may be waiting for the host. */
  String UNQUEUED = "lanescope/gdb";

  /** Makes the next launch hold its host code for GDB. The others come after that launch. */
  @JsonRequest
  CompletableFuture<GdbAddress> expectGdb(GdbRoute route);

  /** What GDB has sent, for a tunnel. {@link EngineEvents#toGdb} is the way back. */
  @JsonRequest
  CompletableFuture<Void> gdbSent(GdbBytes bytes);

  /** Lets the host run without GDB from now on. */
  @JsonRequest
  CompletableFuture<Void> gdbLeft();

  /** Whether GDB is to have a breakpoint here: not if the site is in device code only. */
  @JsonRequest
  CompletableFuture<Boolean> gdbWants(Site site);

  /** Lets the host go on after {@link EngineEvents#hostLibraryLoaded}. */
  @JsonRequest
  CompletableFuture<Void> gdbIsReady();

  /** Whether GDB's protocol goes through this connection, and not through a socket. */
  record GdbRoute(boolean tunnelled) {}

  /** The path of a Unix socket that only the user can open, or null for a tunnel. */
  record GdbAddress(@Nullable String socket) {}

  /** A piece of GDB's remote protocol. */
  record GdbBytes(byte[] bytes) {}

  /** Where a breakpoint is. */
  record Site(BreakpointSite site) {}
}
