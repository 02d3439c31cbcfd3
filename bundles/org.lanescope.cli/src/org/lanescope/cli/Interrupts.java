package org.lanescope.cli;

import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.lang.invoke.MethodHandle;
import java.util.function.Supplier;

/**
 * A terminal sends Ctrl-C to the program too, and Java cannot give a child its own process group.
 * But a child inherits an ignored signal, so the program is started while SIGINT is ignored.
 */
final class Interrupts {
  private static final int SIGINT = 2;
  private static final long SIG_IGN = 1;

  /** More than any C library's {@code struct sigaction}, whose first member is the handler. */
  private static final int SIGACTION_BYTES = 256;

  private Interrupts() {}

  static <T> T ignoredDuring(Supplier<T> start) {
    try (Arena arena = Arena.ofConfined()) {
      MemorySegment ignore = arena.allocate(SIGACTION_BYTES, Long.BYTES);
      MemorySegment previous = arena.allocate(SIGACTION_BYTES, Long.BYTES);
      ignore.set(ValueLayout.JAVA_LONG, 0, SIG_IGN);
      sigaction(ignore, previous);
      try {
        return start.get();
      } finally {
        sigaction(previous, MemorySegment.NULL);
      }
    }
  }

  private static void sigaction(MemorySegment action, MemorySegment previous) {
    Linker linker = Linker.nativeLinker();
    MethodHandle sigaction =
        linker.downcallHandle(
            linker.defaultLookup().findOrThrow("sigaction"),
            FunctionDescriptor.ofVoid(
                ValueLayout.JAVA_INT, ValueLayout.ADDRESS, ValueLayout.ADDRESS));
    try {
      sigaction.invokeExact(SIGINT, action, previous);
    } catch (Throwable e) {
      throw new IllegalStateException("sigaction could not be called", e);
    }
  }
}
