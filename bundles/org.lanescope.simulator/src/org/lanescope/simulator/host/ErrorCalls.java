package org.lanescope.simulator.host;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.lanescope.core.StopReason;

/** Each thread's last error, the error that a fault leaves behind, and the names of errors. */
final class ErrorCalls {
  private final Connection connection;
  private final Supplier<HipRelease> release;
  private final Map<Long, HipError> lastResults = new HashMap<>();
  private final Map<Long, HipError> lastFailures = new HashMap<>();
  private final Map<String, Long> stringsInProgram = new HashMap<>();
  private @Nullable HipError fault;

  ErrorCalls(Connection connection, Supplier<HipRelease> release) {
    this.connection = connection;
    this.release = release;
  }

  void addTo(CallTable table) {
    table.addReturning(call -> lastError(call).code(), "hipPeekAtLastError");
    table.addReturning(this::takeLastError, "hipGetLastError");
    table.addReturning(
        call -> faultOr(lastResults.remove(call.thread())).code(), "hipExtGetLastError");
    table.addReturning(call -> text(call, HipError::symbol), "hipGetErrorName");
    table.addReturning(call -> text(call, HipError::description), "hipGetErrorString");
    table.addReturning(call -> giveText(call, HipError::symbol), "hipDrvGetErrorName");
    table.addReturning(call -> giveText(call, HipError::description), "hipDrvGetErrorString");
  }

  void record(Call call, HipError result) {
    lastResults.put(call.thread(), result);
    if (result != HipError.SUCCESS) {
      lastFailures.put(call.thread(), result);
    }
  }

  /** From now on every call of every thread fails. */
  void recordFault(StopReason reason) {
    boolean ofMemory = reason == StopReason.MEMORY_VIOLATION || reason == StopReason.ADDRESS_ERROR;
    fault = ofMemory ? HipError.ILLEGAL_ADDRESS : HipError.LAUNCH_FAILURE;
  }

  void requireNoFault() {
    if (fault != null) {
      throw fault.because("A kernel has faulted, so the GPU cannot be used any more.");
    }
  }

  /** Before ROCm 7, a call that succeeds clears the error of an earlier one. */
  private HipError lastError(Call call) {
    HipError result = faultOr(lastResults.get(call.thread()));
    HipError failure = faultOr(lastFailures.get(call.thread()));
    return result == failure || release.get() != HipRelease.ROCM_7 ? result : failure;
  }

  private long takeLastError(Call call) {
    HipError error = lastError(call);
    lastResults.remove(call.thread());
    lastFailures.remove(call.thread());
    return error.code();
  }

  private HipError faultOr(@Nullable HipError error) {
    return fault != null ? fault : Objects.requireNonNullElse(error, HipError.SUCCESS);
  }

  private long giveText(Call call, Function<HipError, String> wording) {
    if (call.word(1) == 0 || HipError.of(call.integer(0)).isEmpty()) {
      return HipError.INVALID_VALUE.code();
    }
    connection.writeLong(call.word(1), text(call, wording));
    return HipError.SUCCESS.code();
  }

  private long text(Call call, Function<HipError, String> wording) {
    String text = wording.apply(HipError.of(call.integer(0)).orElse(HipError.UNKNOWN));
    return stringsInProgram.computeIfAbsent(text, this::store);
  }

  private long store(String text) {
    long address = connection.map(0, text.length() + 1);
    connection.writeString(address, text, text.length() + 1);
    return address;
  }
}
