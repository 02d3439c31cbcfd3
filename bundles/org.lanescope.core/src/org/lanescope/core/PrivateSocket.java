package org.lanescope.core;

import java.io.IOException;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.Channel;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Arrays;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A Unix socket for one client, in a folder that only the user can enter. */
public final class PrivateSocket implements AutoCloseable {
  /** A socket's path has 107 bytes, and GDB takes neither a space nor a colon in it. */
  private static final Pattern USABLE_PARENT = Pattern.compile("[\\w/.-]{1,60}");

  private static final int BLOCK = 1 << 16;

  private final Path path;
  private final ServerSocketChannel listener;
  private volatile @Nullable SocketChannel client;

  private PrivateSocket(Path path, ServerSocketChannel listener) {
    this.path = path;
    this.listener = listener;
  }

  public static PrivateSocket open() {
    String preferred = Path.of(System.getProperty("java.io.tmpdir")).toAbsolutePath().toString();
    Path parent = Path.of(USABLE_PARENT.matcher(preferred).matches() ? preferred : "/tmp");
    PrivateSocket socket = null;
    try {
      // Only the owner has access to a temporary directory.
      Path path = Files.createTempDirectory(parent, "lanescope-gdb").resolve("socket");
      socket = new PrivateSocket(path, ServerSocketChannel.open(StandardProtocolFamily.UNIX));
      socket.listener.bind(UnixDomainSocketAddress.of(path));
      Files.setPosixFilePermissions(path, PosixFilePermissions.fromString("rw-------"));
      return socket;
    } catch (IOException | UnsupportedOperationException e) {
      if (socket != null) {
        socket.close();
      }
      throw new LanescopeException(
          "Cannot make a private socket for GDB in %s: %s.".formatted(parent, e.getMessage()), e);
    }
  }

  public Path path() {
    return path;
  }

  /**
   * Waits for the client on a thread of its own, and passes on what it sends. The socket's file is
   * gone as soon as the client is there.
   *
   * @param ended runs when the client has left, or this is closed
   */
  public void listen(Consumer<byte[]> received, Runnable ended) {
    Thread.ofPlatform()
        .name("Lanescope GDB socket")
        .daemon()
        .start(
            () -> {
              read(received);
              ended.run();
            });
  }

  private void read(Consumer<byte[]> received) {
    try (SocketChannel accepted = listener.accept()) {
      client = accepted;
      stopListening();
      ByteBuffer block = ByteBuffer.allocate(BLOCK);
      while (accepted.read(block.clear()) >= 0) {
        received.accept(Arrays.copyOf(block.array(), block.position()));
      }
    } catch (IOException _) {
      // One end has closed it.
    }
  }

  /** Bytes for a client that has left are dropped. */
  public void send(byte[] bytes) {
    SocketChannel channel = client;
    ByteBuffer rest = ByteBuffer.wrap(bytes);
    try {
      while (channel != null && rest.hasRemaining()) {
        channel.write(rest);
      }
    } catch (IOException _) {
      // The reader notices that too.
    }
  }

  private void stopListening() {
    closeQuietly(listener);
    path.toFile().delete();
    path.toFile().getParentFile().delete();
  }

  @Override
  public void close() {
    stopListening();
    SocketChannel channel = client;
    if (channel != null) {
      closeQuietly(channel);
    }
  }

  private static void closeQuietly(Channel channel) {
    try {
      channel.close();
    } catch (IOException _) {
      // Nothing was buffered.
    }
  }
}
