package org.lanescope.simulator.host;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.lanescope.codeobject.MangledNames;
import org.lanescope.core.LanescopeException;
import org.lanescope.simulator.device.FaultReport;
import org.lanescope.simulator.device.Platform;

/** Listens on the private socket, and serves the calls of all connected processes one at a time. */
final class CallServer {
  private final Gpu gpu;
  private final Selector selector;
  private final ServerSocketChannel listener;
  private final Map<SelectionKey, HipSession> sessions = new LinkedHashMap<>();
  private final Deque<SelectionKey> ready = new ArrayDeque<>();

  /** The session that waits for the running kernel. */
  private @Nullable HipSession launcher;

  private @Nullable String forcedEnding;

  CallServer(Path socket, Gpu gpu) throws IOException {
    this.gpu = gpu;
    selector = Selector.open();
    listener = ServerSocketChannel.open(StandardProtocolFamily.UNIX);
    listener.bind(UnixDomainSocketAddress.of(socket));
    listener.configureBlocking(false).register(selector, SelectionKey.OP_ACCEPT);
  }

  /** Serves at most one call. No kernel runs when this is called. */
  void serve(Platform platform, Duration patience) {
    withLauncher(HipSession::finishLaunch);
    if (launcher != null && launcher.awaitsKernel()) {
      return;
    }
    launcher = null;
    try {
      SelectionKey key = nextReady(patience);
      HipSession session = sessions.get(key);
      if (session != null) {
        use(session, this::serveCall);
      } else if (key != null && key.isValid()) {
        accept(platform);
      }
    } catch (IOException e) {
      throw new LanescopeException("Cannot talk to the program: " + e.getMessage(), e);
    }
  }

  /** Drops the running kernel if its process has gone, which a wrapper script may outlive. */
  void checkLauncher() {
    withLauncher(session -> session.connection().checkOpen());
  }

  void print(DevicePrintf.Output output) {
    HipSession session = launcher;
    try {
      if (session != null) {
        session.connection().print(output.toError(), output.bytes());
      }
    } catch (UncheckedIOException processGone) {
      // A wave is in the middle of an instruction, so checkLauncher drops the kernel later.
    }
  }

  void abort(FaultReport report) {
    String kernel = MangledNames.plainName(report.kernel());
    withLauncher(
        session -> {
          forcedEnding =
              session.survivesFaults()
                  ? "The kernel %s faulted, and every later HIP call failed.".formatted(kernel)
                  : "The program was aborted because the kernel %s faulted.".formatted(kernel);
          session.deliver(report);
        });
    launcher = null;
  }

  /** Why the engine ended one of the program's processes, or took its GPU away, if it did. */
  Optional<String> forcedEnding() {
    return Optional.ofNullable(forcedEnding);
  }

  /** Ends a waiting {@link #serve}. Any thread may call it. */
  void wakeUp() {
    selector.wakeup();
  }

  void close() {
    try (selector;
        listener) {
      sessions.values().forEach(HipSession::disconnect);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private @Nullable SelectionKey nextReady(Duration patience) throws IOException {
    if (ready.isEmpty()) {
      if (patience.toMillis() > 0) {
        selector.select(ready::add, patience.toMillis());
      } else {
        selector.selectNow(ready::add);
      }
    }
    return ready.poll();
  }

  private void accept(Platform platform) throws IOException {
    SocketChannel channel = listener.accept();
    if (channel != null) {
      SelectionKey key = channel.configureBlocking(false).register(selector, SelectionKey.OP_READ);
      sessions.put(key, new HipSession(new Connection(channel), gpu, platform));
    }
  }

  private void serveCall(HipSession session) {
    Call call = session.connection().receive();
    if (session.isNew()) {
      sessions.values().stream()
          .filter(other -> other.isProcess(call.forkedFrom()))
          .findFirst()
          .ifPresent(session::inheritFrom);
    }
    try {
      session.serve(call);
      launcher = session.awaitsKernel() ? session : null;
    } catch (LanescopeException e) {
      forcedEnding =
          "The program was ended at a call of "
              + MangledNames.plainName(call.name())
              + " that the simulator could not carry out.";
      session.connection().exit(e.getMessage());
    }
  }

  private void withLauncher(Consumer<HipSession> action) {
    if (launcher != null) {
      use(launcher, action);
    }
  }

  private void use(HipSession session, Consumer<HipSession> action) {
    try {
      action.accept(session);
    } catch (UncheckedIOException processGone) {
      sessions.values().remove(session);
      launcher = null;
      session.close();
    }
  }
}
