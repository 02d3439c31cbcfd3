package org.lanescope.dbgapi.live;

import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static java.lang.foreign.ValueLayout.JAVA_SHORT;

import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;
import java.time.Duration;
import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Calls functions of the C library whose arguments are all integers or pointers. */
final class Libc {
  static final int EPERM = 1;
  static final int ECHILD = 10;
  static final int SIGKILL = 9;

  private static final int MAX_ARGUMENTS = 6;
  private static final short POLLIN = 1;
  private static final Linker LINKER = Linker.nativeLinker();
  private static final Map<String, MemorySegment> FUNCTIONS = new ConcurrentHashMap<>();
  private static final MethodHandle INVOKER =
      LINKER.downcallHandle(
          FunctionDescriptor.of(
              JAVA_LONG, JAVA_LONG, JAVA_LONG, JAVA_LONG, JAVA_LONG, JAVA_LONG, JAVA_LONG),
          Linker.Option.captureCallState("errno"));

  private Libc() {}

  /** The function's {@code int} result, with minus {@code errno} in place of -1. */
  static int call(String function, long... arguments) {
    try (Arena arena = Arena.ofConfined()) {
      MemorySegment errno = arena.allocate(Linker.Option.captureStateLayout());
      int result = (int) invoke(function, errno, arguments);
      return result == -1 ? -errno.get(JAVA_INT, 0) : result;
    }
  }

  static String describeError(int errno) {
    return text("strerror", errno);
  }

  static String describeSignal(int signal) {
    return text("strsignal", signal);
  }

  private static String text(String function, int number) {
    try (Arena arena = Arena.ofConfined()) {
      long text = invoke(function, arena.allocate(Linker.Option.captureStateLayout()), number);
      return MemorySegment.ofAddress(text).reinterpret(Integer.MAX_VALUE).getString(0);
    }
  }

  private static long invoke(String name, MemorySegment errno, long... arguments) {
    MemorySegment function = FUNCTIONS.computeIfAbsent(name, LINKER.defaultLookup()::findOrThrow);
    long[] all = Arrays.copyOf(arguments, MAX_ARGUMENTS);
    try {
      return (long)
          INVOKER.invokeExact(function, errno, all[0], all[1], all[2], all[3], all[4], all[5]);
    } catch (Throwable e) {
      throw new IllegalStateException(name + " could not be called", e);
    }
  }

  /** Waits for bytes on a descriptor, drops them, and returns whether there were any. */
  static boolean awaitBytes(int descriptor, Duration limit) {
    try (Arena arena = Arena.ofConfined()) {
      MemorySegment wanted = arena.allocate(JAVA_LONG);
      wanted.set(JAVA_INT, 0, descriptor);
      wanted.set(JAVA_SHORT, Integer.BYTES, POLLIN);
      MemorySegment timeout = arena.allocateFrom(JAVA_LONG, limit.getSeconds(), limit.getNano());
      MemorySegment bytes = arena.allocate(4096);
      return call("ppoll", wanted.address(), 1, timeout.address(), 0) > 0
          && call("read", descriptor, bytes.address(), bytes.byteSize()) > 0;
    }
  }

  /** Unlike Java's, this sleep is the same for a thread that has been interrupted. */
  static void sleep(Duration time) {
    awaitBytes(-1, time);
  }
}
