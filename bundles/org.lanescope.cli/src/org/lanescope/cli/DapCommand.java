package org.lanescope.cli;

import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.lanescope.server.Server;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code lanescope dap}. */
@Command(
    name = "dap",
    description = "Serve the Debug Adapter Protocol on standard input and output, for an editor.",
    footer = {
      "",
      "Example of a launch request's attributes:",
      "  {\"program\": \"./reduce\", \"args\": [], \"arch\": \"gfx90a\", \"stopOnEntry\": true}"
    })
final class DapCommand implements Callable<Integer> {
  @Mixin private LibraryOption library = new LibraryOption();

  @Override
  public Integer call() {
    return serve(
        System.in,
        new BufferedOutputStream(new FileOutputStream(FileDescriptor.out)),
        library.path());
  }

  static int serve(InputStream input, OutputStream output, @Nullable Path dbgapi) {
    // A stray line on standard output would break the framing.
    System.setOut(System.err);
    try {
      Server.serve(input, output, Backends.standard(dbgapi));
    } catch (InterruptedException _) {
      // The JVM is exiting on a signal, which also gives its status.
      Thread.currentThread().interrupt();
    }
    return 0;
  }
}
