package org.lanescope.cli;

import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** The few calls of the C library that the command line needs and Java lacks. */
final class Libc {
  private static final int SIGINT = 2;
  private static final long SIG_IGN = 1;
  private static final int SIG_SETMASK = 2;

  /**
   * More than any {@code sigset_t} or {@code struct sigaction}, whose first member is the handler.
   */
  private static final int STRUCT_BYTES = 256;

  private Libc() {}

  /**
   * A terminal sends Ctrl-C to the program too, and Java cannot give a child its own process group.
   * But a child inherits an ignored signal, so the program is started while SIGINT is ignored.
   */
  static <T> T ignoringInterrupts(Supplier<T> start) {
    try (Arena arena = Arena.ofConfined()) {
      MemorySegment ignore = arena.allocate(STRUCT_BYTES, Long.BYTES);
      MemorySegment previous = arena.allocate(STRUCT_BYTES, Long.BYTES);
      ignore.set(ValueLayout.JAVA_LONG, 0, SIG_IGN);
      call("sigaction", SIGINT, ignore, previous);
      try {
        return start.get();
      } finally {
        call("sigaction", SIGINT, previous, MemorySegment.NULL);
      }
    }
  }

  /**
   * Replaces this process by a command, which keeps its id, its signals and the descriptors that an
   * MPI launcher gave it. Returns only if the command cannot be run.
   */
  static void exec(List<String> command, Map<String, String> moreEnvironment) {
    try (Arena arena = Arena.ofConfined()) {
      moreEnvironment.forEach(
          (name, value) -> call("setenv", arena.allocateFrom(name), arena.allocateFrom(value), 1));
      MemorySegment arguments = arena.allocate(ValueLayout.ADDRESS, command.size() + 1L);
      for (int index = 0; index < command.size(); index++) {
        arguments.setAtIndex(ValueLayout.ADDRESS, index, arena.allocateFrom(command.get(index)));
      }
      // Java's threads block SIGQUIT, which is what asks the agent for a dump.
      call(
          "pthread_sigmask",
          SIG_SETMASK,
          arena.allocate(STRUCT_BYTES, Long.BYTES),
          MemorySegment.NULL);
      call("execvp", arena.allocateFrom(command.getFirst()), arguments);
    }
  }

  static String hostName() {
    try (Arena arena = Arena.ofConfined()) {
      MemorySegment name = arena.allocate(STRUCT_BYTES);
      call("gethostname", name, STRUCT_BYTES - 1L);
      return name.getString(0).replaceFirst("\\..*", "");
    }
  }

  static int call(String function, Object... arguments) {
    MemoryLayout[] layouts =
        Arrays.stream(arguments)
            .map(
                argument ->
                    switch (argument) {
                      case Integer _ -> ValueLayout.JAVA_INT;
                      case Long _ -> ValueLayout.JAVA_LONG;
                      default -> ValueLayout.ADDRESS;
                    })
            .toArray(MemoryLayout[]::new);
    Linker linker = Linker.nativeLinker();
    try {
      return (int)
          linker
              .downcallHandle(
                  linker.defaultLookup().findOrThrow(function),
                  FunctionDescriptor.of(ValueLayout.JAVA_INT, layouts))
              .invokeWithArguments(arguments);
    } catch (Throwable e) {
      throw new IllegalStateException(function + " could not be called", e);
    }
  }
}
