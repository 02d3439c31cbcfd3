package org.lanescope.simulator.host;

import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.lanescope.simulator.device.DeviceException;

/** The values of {@code hipError_t}, with the texts of {@code hipGetErrorString}. */
enum HipError {
  SUCCESS(0, "no error"),
  INVALID_VALUE(1, "invalid argument"),
  OUT_OF_MEMORY(2, "out of memory"),
  NOT_INITIALIZED(3, "initialization error"),
  DEINITIALIZED(4, "driver shutting down"),
  PROFILER_DISABLED(5, "profiler disabled while using external profiling tool"),
  PROFILER_NOT_INITIALIZED(6, "profiler is not initialized"),
  PROFILER_ALREADY_STARTED(7, "profiler already started"),
  PROFILER_ALREADY_STOPPED(8, "profiler already stopped"),
  INVALID_CONFIGURATION(9, "invalid configuration argument"),
  INVALID_PITCH_VALUE(12, "invalid pitch argument"),
  INVALID_SYMBOL(13, "invalid device symbol"),
  INVALID_DEVICE_POINTER(17, "invalid device pointer"),
  INVALID_MEMCPY_DIRECTION(21, "invalid copy direction for memcpy"),
  INSUFFICIENT_DRIVER(35, "driver version is insufficient for runtime version"),
  MISSING_CONFIGURATION(52, "__global__ function call is not configured"),
  PRIOR_LAUNCH_FAILURE(53, "unspecified launch failure in prior launch"),
  INVALID_DEVICE_FUNCTION(98, "invalid device function"),
  NO_DEVICE(100, "no ROCm-capable device is detected"),
  INVALID_DEVICE(101, "invalid device ordinal"),
  INVALID_IMAGE(200, "device kernel image is invalid"),
  INVALID_CONTEXT(201, "invalid device context"),
  CONTEXT_ALREADY_CURRENT(202, "context is already current context"),
  MAP_FAILED(205, "mapping of buffer object failed"),
  UNMAP_FAILED(206, "unmapping of buffer object failed"),
  ARRAY_IS_MAPPED(207, "array is mapped"),
  ALREADY_MAPPED(208, "resource already mapped"),
  NO_BINARY_FOR_GPU(209, "no kernel image is available for execution on the device"),
  ALREADY_ACQUIRED(210, "resource already acquired"),
  NOT_MAPPED(211, "resource not mapped"),
  NOT_MAPPED_AS_ARRAY(212, "resource not mapped as array"),
  NOT_MAPPED_AS_POINTER(213, "resource not mapped as pointer"),
  ECC_NOT_CORRECTABLE(214, "uncorrectable ECC error encountered"),
  UNSUPPORTED_LIMIT(215, "limit is not supported on this architecture"),
  CONTEXT_ALREADY_IN_USE(216, "exclusive-thread device already in use by a different thread"),
  PEER_ACCESS_UNSUPPORTED(217, "peer access is not supported between these two devices"),
  INVALID_KERNEL_FILE(218, "invalid kernel file"),
  INVALID_GRAPHICS_CONTEXT(219, "invalid OpenGL or DirectX context"),
  INVALID_SOURCE(300, "device kernel image is invalid"),
  FILE_NOT_FOUND(301, "file not found"),
  SHARED_OBJECT_SYMBOL_NOT_FOUND(302, "shared object symbol not found"),
  SHARED_OBJECT_INIT_FAILED(303, "shared object initialization failed"),
  OPERATING_SYSTEM(304, "OS call failed or operation not supported on this OS"),
  INVALID_HANDLE(400, "invalid resource handle"),
  ILLEGAL_STATE(401, "the operation cannot be performed in the present state"),
  NOT_FOUND(500, "named symbol not found"),
  NOT_READY(600, "device not ready"),
  ILLEGAL_ADDRESS(700, "an illegal memory access was encountered"),
  LAUNCH_OUT_OF_RESOURCES(701, "too many resources requested for launch"),
  LAUNCH_TIME_OUT(702, "the launch timed out and was terminated"),
  PEER_ACCESS_ALREADY_ENABLED(704, "peer access is already enabled"),
  PEER_ACCESS_NOT_ENABLED(705, "peer access has not been enabled"),
  SET_ON_ACTIVE_PROCESS(708, "cannot set while device is active in this process"),
  CONTEXT_IS_DESTROYED(709, "context is destroyed"),
  ASSERT(710, "device-side assert triggered"),
  HOST_MEMORY_ALREADY_REGISTERED(
      712, "part or all of the requested memory range is already mapped"),
  HOST_MEMORY_NOT_REGISTERED(713, "pointer does not correspond to a registered memory region"),
  LAUNCH_FAILURE(719, "unspecified launch failure"),
  COOPERATIVE_LAUNCH_TOO_LARGE(720, "too many blocks in cooperative launch"),
  NOT_SUPPORTED(801, "operation not supported"),
  STREAM_CAPTURE_UNSUPPORTED(900, "operation not permitted when stream is capturing"),
  STREAM_CAPTURE_INVALIDATED(901, "operation failed due to a previous error during capture"),
  STREAM_CAPTURE_MERGE(902, "operation would result in a merge of separate capture sequences"),
  STREAM_CAPTURE_UNMATCHED(903, "capture was not ended in the same stream as it began"),
  STREAM_CAPTURE_UNJOINED(904, "capturing stream has unjoined work"),
  STREAM_CAPTURE_ISOLATION(905, "dependency created on uncaptured work in another stream"),
  STREAM_CAPTURE_IMPLICIT(
      906, "operation would make the legacy stream depend on a capturing blocking stream"),
  CAPTURED_EVENT(907, "operation not permitted on an event last recorded in a capturing stream"),
  STREAM_CAPTURE_WRONG_THREAD(
      908, "attempt to terminate a thread-local capture sequence from another thread"),
  GRAPH_EXEC_UPDATE_FAILURE(
      910,
      "the graph update was not performed because it included changes which violated constraints"
          + " specific to instantiated graph update"),
  UNKNOWN(999, "unknown error"),
  RUNTIME_MEMORY(1052, "runtime memory call returned error"),
  RUNTIME_OTHER(1053, "runtime call other than memory returned error");

  /** A call that fails with an error code, after which the program goes on. */
  static final class Failure extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final HipError error;

    private Failure(HipError error, String reason) {
      super(reason);
      this.error = error;
    }

    HipError error() {
      return error;
    }
  }

  private final int code;
  private final String description;

  HipError(int code, String description) {
    this.code = code;
    this.description = description;
  }

  static Optional<HipError> of(int code) {
    return Stream.of(values()).filter(error -> error.code == code).findFirst();
  }

  static HipError of(DeviceException.Kind kind) {
    return switch (kind) {
      case OUT_OF_MEMORY -> OUT_OF_MEMORY;
      case INVALID_ADDRESS -> INVALID_VALUE;
      case INVALID_CODE_OBJECT -> INVALID_IMAGE;
      case NO_SUCH_KERNEL -> INVALID_DEVICE_FUNCTION;
      case INVALID_CONFIGURATION -> INVALID_CONFIGURATION;
      case OUT_OF_RESOURCES -> LAUNCH_OUT_OF_RESOURCES;
    };
  }

  int code() {
    return code;
  }

  /** The name in HIP's header. */
  String symbol() {
    String words =
        Stream.of(name().split("_"))
            .map(word -> word.charAt(0) + word.substring(1).toLowerCase(Locale.ROOT))
            .collect(Collectors.joining());
    return (this == SUCCESS ? "hip" : "hipError") + words.replace("Ecc", "ECC");
  }

  String description() {
    return description;
  }

  /** The failure to throw. The reason is in whole sentences. */
  Failure because(String reason) {
    return new Failure(this, reason);
  }
}
