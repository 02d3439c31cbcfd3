package org.lanescope.server.ide;

import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.BreakpointSite;
import org.lanescope.core.HostDebugging;
import org.lanescope.core.LanescopeException;
import org.lanescope.core.PrivateSocket;
import org.lanescope.core.Program;
import org.lanescope.debugger.Debugger;
import org.lanescope.debugger.code.HostCode;
import org.lanescope.protocol.HostRequests;
import org.lanescope.server.session.EngineLoop;

/** Connects a GDB to the program's host side, by a socket or through the IDE's connection. */
final class HostService implements HostDebugging.Listener {
  private record Served(HostDebugging debugging, HostCode code) {}

  private final EngineLoop loop;
  private final Debugger debugger;
  private final EventRelay relay;
  private volatile @Nullable PrivateSocket socket;
  private volatile @Nullable Served served;
  private boolean expected;

  HostService(EngineLoop loop, Debugger debugger, EventRelay relay) {
    this.loop = loop;
    this.debugger = debugger;
    this.relay = relay;
  }

  HostRequests.GdbAddress expect(HostRequests.GdbRoute route) {
    if (expected) {
      throw new LanescopeException("A session can have only one GDB.");
    }
    PrivateSocket opened = route.tunnelled() ? null : PrivateSocket.open();
    socket = opened;
    expected = true;
    if (opened == null) {
      return new HostRequests.GdbAddress(null);
    }
    loop.onClose(opened::close);
    return new HostRequests.GdbAddress(opened.path().toString());
  }

  boolean isExpected() {
    return expected;
  }

  /** Does nothing unless the program was started for GDB. */
  void serve(Program program) {
    HostDebugging debugging = program.hostDebugging().orElse(null);
    if (debugging == null) {
      return;
    }
    debugging.serve(this, loop::post);
    debugger.breakpoints().shareWithHost();
    HostCode code = new HostCode(debugging);
    debugger.inspector().knowHost(code);
    served = new Served(debugging, code);
    PrivateSocket listening = socket;
    if (listening != null) {
      listening.listen(debugging::receive, debugging::dismiss);
    }
  }

  private Served served() {
    Served now = served;
    if (now == null) {
      throw new LanescopeException("The host code is not being debugged.");
    }
    return now;
  }

  CompletableFuture<Void> tell(Consumer<HostDebugging> action) {
    return EngineLoop.done(() -> action.accept(served().debugging()));
  }

  /** On a thread of its own, since a large program's debug information takes long to read. */
  CompletableFuture<Boolean> wants(BreakpointSite site) {
    HostCode code = served().code();
    return CompletableFuture.supplyAsync(() -> code.wants(site));
  }

  @Override
  public void send(byte[] bytes) {
    PrivateSocket direct = socket;
    if (direct == null) {
      relay.toGdb(bytes);
    } else {
      direct.send(bytes);
    }
  }

  @Override
  public void libraryLoaded() {
    relay.hostLibraryLoaded();
  }

  /** The debugger would not notice the end while a wave is stopped. */
  @Override
  public void killing() {
    loop.post(debugger::kill);
  }
}
