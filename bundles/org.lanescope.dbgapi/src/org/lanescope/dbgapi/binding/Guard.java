package org.lanescope.dbgapi.binding;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandles;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;

/**
 * Admits one call into the library at a time, and ends the engine with an explanation if a call
 * crashes or never returns. Neither can be recovered from inside the process.
 */
final class Guard {
  /** The engine's exit status then: EX_SOFTWARE. */
  static final int EXIT_STATUS = 70;

  private static final int PATIENCE_SECONDS = Integer.getInteger("lanescope.dbgapi.patience", 60);
  private static final int SIGABRT = 6;
  private static final int SIGTERM_STATUS = 128 + 15;
  private static final int STANDARD_ERROR = 2;
  private static final ReentrantLock LOCK = new ReentrantLock();
  private static final MemorySegment WRITE = Native.libc("write");
  private static final MemorySegment EXIT = Native.libc("_exit");

  private static volatile @Nullable Call current;
  private static volatile boolean returned;

  static {
    // The JVM keeps SIGSEGV for itself, but ends its report of one with abort().
    MemorySegment handler = Native.upcall(MethodHandles.lookup(), "aborted", int.class);
    Native.call(Native.libc("signal"), SIGABRT, handler.address());
    Thread.ofPlatform().daemon().name("ROCdbgapi watchdog").start(Guard::watch);
  }

  private Guard() {}

  static int call(Call call, MemorySegment function, long... arguments) {
    LOCK.lock();
    try {
      current = call;
      return (int) Native.call(function, arguments);
    } finally {
      current = null;
      returned = true;
      LOCK.unlock();
    }
  }

  /**
   * Keeps all other threads out of the library for good. If one stays inside, the process ends at
   * once, as the library's destructors would abort it.
   */
  static void seize(Duration patience) throws InterruptedException {
    if (!LOCK.tryLock(patience.toMillis(), TimeUnit.MILLISECONDS)) {
      Native.call(EXIT, SIGTERM_STATUS);
    }
  }

  /** Counts its own looks and not the time, so that a suspended engine is not taken for hung. */
  private static void watch() {
    int stuck = 0;
    while (true) {
      try {
        Thread.sleep(Duration.ofSeconds(1));
      } catch (InterruptedException _) {
        return;
      }
      Call call = current;
      stuck = call == null || returned ? 0 : stuck + 1;
      returned = false;
      if (call != null && stuck >= PATIENCE_SECONDS) {
        giveUp("has not returned from %s for %d seconds".formatted(call.symbol(), stuck));
      }
    }
  }

  private static int aborted(int signal) {
    Call call = current;
    if (call != null && LOCK.isHeldByCurrentThread()) {
      giveUp("crashed in " + call.symbol());
    }
    return signal;
  }

  private static void giveUp(String what) {
    String message =
        "lanescope: ROCdbgapi "
            + what
            + ", so the session ends. The GPU's state or the core file may be damaged;"
            + " if not, try another version of the library with --dbgapi or "
            + LibraryLocator.SETTING
            + ".\n";
    MemorySegment text = Arena.global().allocateFrom(message);
    Native.call(WRITE, STANDARD_ERROR, text.address(), text.byteSize() - 1);
    Native.call(EXIT, EXIT_STATUS);
  }
}
