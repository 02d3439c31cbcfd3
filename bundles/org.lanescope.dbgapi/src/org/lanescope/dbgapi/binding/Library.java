package org.lanescope.dbgapi.binding;

import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SymbolLookup;
import java.nio.file.Path;
import java.time.Duration;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.Dim3;
import org.lanescope.core.LanescopeException;

/**
 * The loaded and initialized library. It has one state for the whole process, and the driver
 * accepts only the thread that traces the program, so the platform thread that opens it is the only
 * one that may use it until it is closed.
 */
public final class Library implements AutoCloseable {
  private static final Duration EXIT_PATIENCE = Duration.ofSeconds(5);
  private static final int ANSWER_BYTES = 32;
  private static @Nullable Library open;

  private final String name;
  private final Map<Call, MemorySegment> functions = new EnumMap<>(Call.class);
  private final Thread owner = Thread.currentThread();
  private final Thread exitHook = new Thread(this::finalizeAtExit, "ROCdbgapi exit");
  private final List<Runnable> exitActions = new CopyOnWriteArrayList<>();
  private final MemorySegment answer = Arena.ofAuto().allocate(ANSWER_BYTES, Long.BYTES);
  private final ApiVersion version;
  private volatile int users = 1;
  private @Nullable String fatalError;

  private Library(String name) {
    this.name = name;
    SymbolLookup symbols = LibraryLocator.load(name);
    bind(symbols, Call.GET_VERSION);
    invoke(Call.GET_VERSION, out(0), out(1), out(2));
    version = new ApiVersion((int) result(0), (int) result(1), (int) result(2));
    version.requireSupported(name);
    for (Call call : Call.values()) {
      if (call != Call.SET_ALU_EXCEPTIONS_PRECISION || version.hasPreciseAlu()) {
        bind(symbols, call);
      }
    }
    call(Call.INITIALIZE, Callbacks.TABLE.address());
    invoke(Call.SET_LOG_LEVEL, Abi.LOG_LEVEL_WARNING);
    Runtime.getRuntime().addShutdownHook(exitHook);
  }

  /**
   * Finds, loads and initializes the library, or shares the one that this thread has open. Each
   * opening needs its own {@link #close}.
   *
   * @param setting the library or a ROCm folder that the user named, or null to search
   */
  public static synchronized Library open(@Nullable Path setting) {
    if (Thread.currentThread().isVirtual()) {
      throw new IllegalStateException("ROCdbgapi needs a platform thread");
    }
    if (open == null) {
      open = new Library(LibraryLocator.ofSystem().find(setting));
    } else {
      open.requireOwner();
      open.users++;
    }
    return open;
  }

  private void bind(SymbolLookup symbols, Call call) {
    functions.put(
        call,
        symbols
            .find(call.symbol())
            .orElseThrow(
                () ->
                    new LanescopeException(
                        "%s is not ROCdbgapi: it lacks %s. Name librocm-dbgapi.so instead."
                            .formatted(name, call.symbol()))));
  }

  /** The path, or the bare file name if the system's linker found it. */
  public String name() {
    return name;
  }

  public ApiVersion version() {
    return version;
  }

  /** Succeeds even without a driver, or for a damaged note: there are then no agents. */
  public AttachedProcess attach(Client client) {
    long id = Callbacks.register(client);
    try {
      call(Call.PROCESS_ATTACH, id, out(0));
      return new AttachedProcess(this, result(0), id);
    } catch (RuntimeException e) {
      Callbacks.unregister(id);
      throw e;
    }
  }

  /** What the library has warned of since the last time. */
  public List<String> takeWarnings() {
    requireOwner();
    return Callbacks.takeMessages();
  }

  /**
   * Runs an action if the JVM exits, as on SIGTERM, while the library is open. It runs on another
   * thread before the library is finalized, and so can ask the owner to detach and wait for that.
   */
  public void beforeExit(Runnable action) {
    exitActions.add(action);
  }

  /** The address of a cleared word for the library to answer in. There are four. */
  long out(int slot) {
    requireOwner();
    answer.setAtIndex(JAVA_LONG, slot, 0);
    return answer.address() + (long) slot * Long.BYTES;
  }

  /** The address of a word that the library reads, and then answers in. */
  long inOut(int slot, long value) {
    long address = out(slot);
    answer.setAtIndex(JAVA_LONG, slot, value);
    return address;
  }

  long result(int slot) {
    return answer.getAtIndex(JAVA_LONG, slot);
  }

  /** The answer, which lasts until the next call. */
  MemorySegment structure(Query query, long handle) {
    call(query.call, handle, query.number(version), query.size, out(0));
    return answer;
  }

  long number(Query query, long handle) {
    return structure(query, handle).get(JAVA_LONG, 0);
  }

  String text(Query query, long handle) {
    return Native.takeString(number(query, handle));
  }

  Dim3 triple(Query query, long handle) {
    MemorySegment values = structure(query, handle);
    return new Dim3(
        values.getAtIndex(JAVA_INT, 0),
        values.getAtIndex(JAVA_INT, 1),
        values.getAtIndex(JAVA_INT, 2));
  }

  void call(Call call, long... arguments) {
    if (fatalError != null) {
      throw new DbgapiException(call, Status.FATAL, fatalError);
    }
    int code = invoke(call, arguments);
    if (code == Status.FATAL.code) {
      List<String> messages = Callbacks.takeMessages();
      fatalError =
          messages.isEmpty()
              ? describe(code)
              : messages.getLast().replaceFirst("^fatal error: ", "");
    }
    Callbacks.rethrowFailure();
    if (code != Status.SUCCESS.code) {
      throw new DbgapiException(
          call, Status.of(code), fatalError != null ? fatalError : describe(code));
    }
  }

  private String describe(int code) {
    return invoke(Call.GET_STATUS_STRING, code, out(0)) == Status.SUCCESS.code
        ? Native.string(result(0)).replaceFirst("\\.$", "")
        : "status " + code;
  }

  private int invoke(Call call, long... arguments) {
    requireOwner();
    if (users == 0 || arguments.length != call.parameters) {
      throw new IllegalStateException(call.symbol() + " was called wrongly, or after closing");
    }
    return Guard.call(call, function(call), arguments);
  }

  private MemorySegment function(Call call) {
    MemorySegment function = functions.get(call);
    if (function == null) {
      throw new DbgapiException(
          call, Status.ERROR_NOT_SUPPORTED, "version " + version + " lacks it");
    }
    return function;
  }

  private void requireOwner() {
    if (Thread.currentThread() != owner) {
      throw new IllegalStateException(
          "ROCdbgapi belongs to the thread \"" + owner.getName() + "\"");
    }
  }

  /** The last closing finalizes the library, which detaches it from every process. */
  @Override
  public void close() {
    synchronized (Library.class) {
      requireOwner();
      if (users == 0 || --users > 0) {
        return;
      }
      open = null;
      Guard.call(Call.FINALIZE, function(Call.FINALIZE));
      Callbacks.takeMessages();
      try {
        Runtime.getRuntime().removeShutdownHook(exitHook);
      } catch (IllegalStateException _) {
        // The JVM is exiting, and the hook will find nothing to do.
      }
    }
  }

  /** Left to its destructors, the library would call back into a JVM that is gone. */
  private void finalizeAtExit() {
    exitActions.forEach(Runnable::run);
    try {
      Guard.seize(EXIT_PATIENCE);
      Guard.call(Call.FINALIZE, function(Call.FINALIZE));
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
    }
  }
}
