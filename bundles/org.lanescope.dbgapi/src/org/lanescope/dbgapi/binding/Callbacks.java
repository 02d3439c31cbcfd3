package org.lanescope.dbgapi.binding;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandles;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.LanescopeException;

/**
 * The functions through which the library calls back. They are static, as the library has one state
 * for the whole process. An exception that left one would end the JVM, so it is kept for the caller
 * of the library.
 */
final class Callbacks {
  private static final int MAX_MESSAGES = 20;
  private static final Map<Long, Client> CLIENTS = new HashMap<>();
  private static final Deque<String> MESSAGES = new ArrayDeque<>();
  private static long lastClient;
  private static @Nullable Throwable failure;

  static final MemorySegment TABLE = table();

  private Callbacks() {}

  private static MemorySegment table() {
    MethodHandles.Lookup here = MethodHandles.lookup();
    Class<?> word = long.class;
    MemorySegment table = Arena.global().allocate(Abi.CALLBACKS);
    Map.of(
            "allocate_memory", Native.MALLOC,
            "deallocate_memory", Native.FREE,
            "client_process_get_info", Native.upcall(here, "getInfo", word, int.class, word, word),
            "insert_breakpoint", Native.upcall(here, "insertBreakpoint", word, word, word),
            "remove_breakpoint", Native.upcall(here, "removeBreakpoint", word, word),
            "xfer_global_memory", Native.upcall(here, "transfer", word, word, word, word, word),
            "log_message", Native.upcall(here, "log", int.class, word))
        .forEach((name, function) -> table.set(ADDRESS, Abi.offset(Abi.CALLBACKS, name), function));
    return table;
  }

  static long register(Client client) {
    CLIENTS.put(++lastClient, client);
    return lastClient;
  }

  static void unregister(long client) {
    CLIENTS.remove(client);
  }

  /** The latest warnings and fatal errors since the last time. */
  static List<String> takeMessages() {
    List<String> messages = List.copyOf(MESSAGES);
    MESSAGES.clear();
    return messages;
  }

  static void rethrowFailure() {
    Throwable thrown = failure;
    if (thrown != null) {
      failure = null;
      throw thrown instanceof RuntimeException unchecked
          ? unchecked
          : new LanescopeException(
              "The process's memory cannot be read: " + thrown.getMessage() + ".", thrown);
    }
  }

  private static int serve(long id, Function<Client, Status> action) {
    try {
      Client client = CLIENTS.get(id);
      return (client == null ? Status.ERROR : action.apply(client)).code;
    } catch (RuntimeException | Error e) {
      failure = e;
      return Status.ERROR.code;
    }
  }

  private static int getInfo(long id, int query, long size, long value) {
    return serve(
        id,
        client -> {
          if (query == Abi.CLIENT_PROCESS_INFO_OS_PID && client instanceof Client.Live live) {
            Native.at(value, size).set(JAVA_INT, 0, live.pid());
          } else if (query == Abi.CLIENT_PROCESS_INFO_CORE_STATE
              && client instanceof Client.Core core) {
            handOver(core.note(), Native.at(value, size));
          } else {
            return Status.ERROR_NOT_AVAILABLE;
          }
          return Status.SUCCESS;
        });
  }

  /** The library frees the copy. */
  private static void handOver(byte[] note, MemorySegment state) {
    long copy = Native.call(Native.MALLOC, note.length);
    Native.at(copy, note.length).copyFrom(MemorySegment.ofArray(note));
    state.set(JAVA_INT, Abi.offset(Abi.CORE_STATE_DATA, "endianness"), Abi.ENDIAN_LITTLE);
    state.set(JAVA_LONG, Abi.offset(Abi.CORE_STATE_DATA, "size"), note.length);
    state.set(JAVA_LONG, Abi.offset(Abi.CORE_STATE_DATA, "data"), copy);
  }

  private static int insertBreakpoint(long id, long address, long breakpoint) {
    return serveLive(
        id, live -> live.insertBreakpoint(new Client.HostBreakpoint(breakpoint), address));
  }

  private static int removeBreakpoint(long id, long breakpoint) {
    return serveLive(id, live -> live.removeBreakpoint(new Client.HostBreakpoint(breakpoint)));
  }

  private static int serveLive(long id, Predicate<Client.Live> action) {
    return serve(
        id,
        client ->
            client instanceof Client.Live live && action.test(live)
                ? Status.SUCCESS
                : Status.ERROR);
  }

  private static int transfer(long id, long address, long sizeAddress, long into, long from) {
    return serve(
        id,
        client -> {
          MemorySegment size = Native.at(sizeAddress, Long.BYTES);
          long wanted = size.get(JAVA_LONG, 0);
          long done =
              into != 0
                  ? client.read(address, Native.at(into, wanted))
                  : client.write(address, Native.at(from, wanted));
          size.set(JAVA_LONG, 0, done);
          return done == 0 && wanted != 0 ? Status.ERROR_MEMORY_ACCESS : Status.SUCCESS;
        });
  }

  /** The level is not needed, as only warnings and worse are asked for. */
  private static int log(int level, long message) {
    if (MESSAGES.size() == MAX_MESSAGES) {
      MESSAGES.removeFirst();
    }
    // A fatal error is followed by a native backtrace.
    MESSAGES.add(Native.string(message).lines().findFirst().orElse("").strip());
    return Status.SUCCESS.code;
  }
}
