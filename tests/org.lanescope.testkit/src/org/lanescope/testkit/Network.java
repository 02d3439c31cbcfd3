package org.lanescope.testkit;

import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.time.Duration;
import java.util.Arrays;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.locks.LockSupport;

/** A relay on loopback that plays the way to a server: with latency, held up, or cut. */
public final class Network implements AutoCloseable {
  private static final int CHUNK_BYTES = 1 << 16;
  private static final Duration POLL = Duration.ofMillis(1);

  private final InetAddress loopback = InetAddress.getLoopbackAddress();
  private final ServerSocket entrance = new ServerSocket(0, 0, loopback);
  private final Set<Socket> sockets = ConcurrentHashMap.newKeySet();
  private final Direction requests = new Direction();
  private final Direction answers = new Direction();
  private final int serverPort;
  private volatile long oneWayNanos;

  private static final class Direction {
    volatile boolean held;
    volatile long lastSent = System.nanoTime();

    /** While it is held, what was sent before this moment still passes. */
    volatile long released;

    void hold() {
      released = System.nanoTime();
      held = true;
    }
  }

  Network(int serverPort) throws IOException {
    this.serverPort = serverPort;
    Thread.ofVirtual().start(this::accept);
  }

  int port() {
    return entrance.getLocalPort();
  }

  /** The time of a round trip. */
  public void setLatency(Duration latency) {
    oneWayNanos = latency.toNanos() / 2;
  }

  /** Delivers what the server has sent so far, and holds what it sends from now on. */
  public void holdAnswers() {
    answers.hold();
  }

  /** Whether the server has sent something since {@link #holdAnswers}. */
  public boolean holdsAnswers() {
    return answers.held && answers.lastSent - answers.released > 0;
  }

  /** Passes nothing and closes nothing, as when a laptop leaves its network. */
  public void goSilent() {
    requests.hold();
    answers.hold();
  }

  /** Back to a network that passes everything at once. */
  public void mend() {
    oneWayNanos = 0;
    requests.held = false;
    answers.held = false;
  }

  /** How long ago either side last sent something. */
  public Duration quietFor() {
    return Duration.ofNanos(System.nanoTime() - Math.max(requests.lastSent, answers.lastSent));
  }

  /** Breaks the connections that are open. */
  public void cut() {
    sockets.forEach(this::drop);
  }

  private void accept() {
    try {
      while (true) {
        Socket client = entrance.accept();
        var server = new Socket(loopback, serverPort);
        for (Socket socket : Set.of(client, server)) {
          socket.setTcpNoDelay(true);
          sockets.add(socket);
        }
        Thread.ofVirtual().start(() -> carry(client, server, requests));
        Thread.ofVirtual().start(() -> carry(server, client, answers));
      }
    } catch (IOException _) {
      // The network has been closed.
    }
  }

  private void carry(Socket from, Socket to, Direction direction) {
    try (ExecutorService inOrder =
        Executors.newSingleThreadExecutor(Thread.ofVirtual().factory())) {
      InputStream in = from.getInputStream();
      byte[] buffer = new byte[CHUNK_BYTES];
      for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
        byte[] chunk = Arrays.copyOf(buffer, count);
        long sent = System.nanoTime();
        direction.lastSent = sent;
        inOrder.execute(() -> deliver(chunk, sent, to, direction));
      }
    } catch (IOException _) {
      // A reset ends the connection as its end does.
    }
    awaitPassage(System.nanoTime(), to, direction);
    drop(from);
    drop(to);
  }

  private void deliver(byte[] chunk, long sent, Socket to, Direction direction) {
    awaitPassage(sent, to, direction);
    try {
      to.getOutputStream().write(chunk);
    } catch (IOException _) {
      drop(to);
    }
  }

  private void awaitPassage(long sent, Socket to, Direction direction) {
    while (!to.isClosed()
        && (System.nanoTime() - sent < oneWayNanos
            || direction.held && sent - direction.released > 0)) {
      LockSupport.parkNanos(POLL.toNanos());
    }
  }

  private void drop(Socket socket) {
    sockets.remove(socket);
    try {
      socket.close();
    } catch (IOException _) {
      // It is of no more use either way.
    }
  }

  @Override
  public void close() {
    try {
      entrance.close();
    } catch (IOException _) {
      // As above.
    }
    cut();
  }
}
