package org.lanescope.simulator.host;

import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Each thread's last error, and the names of errors. */
final class ErrorCalls {
  private record Kind(String function, HipError error) {}

  private final Connection connection;
  private final Map<Long, HipError> lastErrors = new HashMap<>();
  private final Set<Kind> seen = new HashSet<>();
  private final Map<String, Long> stringsInProgram = new HashMap<>();

  ErrorCalls(Connection connection) {
    this.connection = connection;
  }

  void addTo(CallTable table) {
    table.addReturning(
        call -> code(lastErrors.remove(call.thread())), "hipGetLastError", "hipExtGetLastError");
    table.addReturning(call -> code(lastErrors.get(call.thread())), "hipPeekAtLastError");
    table.addReturning(call -> text(call.integer(0), HipError::symbol), "hipGetErrorName");
    table.addReturning(call -> text(call.integer(0), HipError::description), "hipGetErrorString");
  }

  /** Returns whether the function has not failed in this way before. */
  boolean record(Call call, HipError error) {
    lastErrors.put(call.thread(), error);
    return seen.add(new Kind(call.name(), error));
  }

  private static int code(@Nullable HipError error) {
    return Objects.requireNonNullElse(error, HipError.SUCCESS).code();
  }

  private long text(int code, Function<HipError, String> wording) {
    String text = HipError.of(code).map(wording).orElse("HIP error " + code);
    return stringsInProgram.computeIfAbsent(text, this::store);
  }

  private long store(String text) {
    long address = connection.map(0, text.length() + 1);
    connection.write(address, text.getBytes(StandardCharsets.US_ASCII));
    return address;
  }
}
