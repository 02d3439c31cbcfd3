package org.lanescope.simulator.host;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SymbolLookup;
import java.lang.foreign.ValueLayout;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.lanescope.core.ProgramLaunch;

/**
 * Hears SIGQUIT, sent to the engine or to its program. The JVM keeps that signal from Java code, so
 * a native handler sets a flag, and the stand-in passes the program's signal on to the engine.
 */
public final class QuitSignal {
  private static final MemorySegment FLAG = install();

  private QuitSignal() {}

  /** The launch, changed so that its program's SIGQUIT is heard here. */
  public static ProgramLaunch listenTo(ProgramLaunch launch) {
    Map<String, String> environment = new HashMap<>(launch.environment());
    environment.put("LANESCOPE_QUIT_LISTENER", Long.toString(ProcessHandle.current().pid()));
    return launch.withEnvironment(environment);
  }

  /** Whether a signal has come since the last call. */
  public static boolean take() {
    return (int) ValueLayout.JAVA_INT.varHandle().getAndSet(FLAG, 0L, 0) != 0;
  }

  /** Loading the library installs its handler. */
  private static MemorySegment install() {
    try (InputStream resource =
        Objects.requireNonNull(QuitSignal.class.getResourceAsStream("/lanescope-hip/libquit.so"))) {
      Path library = Files.createTempFile("lanescope-quit", ".so");
      try {
        Files.copy(resource, library, StandardCopyOption.REPLACE_EXISTING);
        return SymbolLookup.libraryLookup(library, Arena.global())
            .findOrThrow("lanescope_quit_heard")
            .reinterpret(Integer.BYTES);
      } finally {
        Files.delete(library);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
