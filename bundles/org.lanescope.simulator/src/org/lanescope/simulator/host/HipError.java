package org.lanescope.simulator.host;

import java.util.Optional;
import java.util.stream.Stream;
import org.lanescope.simulator.device.DeviceException;

/** The values of {@code hipError_t} that the stand-in returns. */
enum HipError {
  SUCCESS(0, "hipSuccess", "no error"),
  INVALID_VALUE(1, "hipErrorInvalidValue", "invalid argument"),
  OUT_OF_MEMORY(2, "hipErrorOutOfMemory", "out of memory"),
  INVALID_CONFIGURATION(9, "hipErrorInvalidConfiguration", "invalid configuration argument"),
  INVALID_PITCH(12, "hipErrorInvalidPitchValue", "invalid pitch argument"),
  INVALID_SYMBOL(13, "hipErrorInvalidSymbol", "invalid device symbol"),
  INVALID_DEVICE_FUNCTION(98, "hipErrorInvalidDeviceFunction", "invalid device function"),
  INVALID_DEVICE(101, "hipErrorInvalidDevice", "invalid device ordinal"),
  INVALID_IMAGE(200, "hipErrorInvalidImage", "device kernel image is invalid"),
  INVALID_HANDLE(400, "hipErrorInvalidHandle", "invalid resource handle"),
  OUT_OF_RESOURCES(701, "hipErrorLaunchOutOfResources", "too many resources requested for launch");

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
  private final String symbol;
  private final String description;

  HipError(int code, String symbol, String description) {
    this.code = code;
    this.symbol = symbol;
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
      case OUT_OF_RESOURCES -> OUT_OF_RESOURCES;
    };
  }

  int code() {
    return code;
  }

  String symbol() {
    return symbol;
  }

  String description() {
    return description;
  }

  /** The failure to throw. The reason is in whole sentences. */
  Failure because(String reason) {
    return new Failure(this, reason);
  }
}
