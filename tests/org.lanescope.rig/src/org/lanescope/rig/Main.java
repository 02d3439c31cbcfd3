package org.lanescope.rig;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.stream.Stream;
import org.lanescope.core.Architecture;
import org.lanescope.simulator.launch.Chip;

/** Runs the rig until its standard input ends. The arguments are FOLDER ARCHITECTURE GPUS. */
public final class Main {
  private interface Service {
    void serve(SocketChannel client) throws IOException;
  }

  private Main() {}

  public static void main(String[] arguments) throws IOException {
    Thread.setDefaultUncaughtExceptionHandler(
        (_, failure) -> {
          failure.printStackTrace();
          Runtime.getRuntime().halt(1);
        });
    Path folder = Path.of(arguments[0]);
    Machine machine =
        new Machine(Chip.of(new Architecture(arguments[1])), Integer.parseInt(arguments[2]));
    Files.createFile(folder.resolve("kfd"));
    listen(folder.resolve("driver"), client -> new DebugCalls(machine, new Ioctl(client)).serve());
    listen(folder.resolve("socket"), client -> new HipRuntime(machine, client).serve());
    Thread.ofPlatform().daemon().start(machine::run);
    System.out.println("ready");
    System.in.readAllBytes();
    // The test's JVM has died without closing the rig.
    try (Stream<Path> files = Files.list(folder)) {
      files.forEach(file -> file.toFile().delete());
    }
    folder.toFile().delete();
  }

  private static void listen(Path socket, Service service) throws IOException {
    ServerSocketChannel listener =
        ServerSocketChannel.open(StandardProtocolFamily.UNIX)
            .bind(UnixDomainSocketAddress.of(socket));
    // Each thread takes one client, and leaves the listening to a successor.
    Executor threads = Executors.newCachedThreadPool(Thread.ofPlatform().daemon().factory());
    threads.execute(() -> serveNext(listener, service, threads));
  }

  private static void serveNext(ServerSocketChannel listener, Service service, Executor threads) {
    try (SocketChannel client = listener.accept()) {
      threads.execute(() -> serveNext(listener, service, threads));
      service.serve(client);
    } catch (IOException | UncheckedIOException clientGone) {
      // Debuggers and programs may be killed at any moment.
    }
  }
}
