package org.lanescope.cli;

import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.util.concurrent.Callable;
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
    // A stray line on standard output would break the framing.
    System.setOut(System.err);
    try {
      Server.serve(
          System.in,
          new BufferedOutputStream(new FileOutputStream(FileDescriptor.out)),
          Backends.standard(library.path()));
    } catch (InterruptedException _) {
      // The JVM is exiting on a signal, which also gives its status.
      Thread.currentThread().interrupt();
    }
    return 0;
  }
}
